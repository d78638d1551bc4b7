package shop;

public enum Tier {
    PLAIN(0), GOLD(15);

    private final int rate;

    Tier(int rate) { this.rate = rate; }

    public int getRate() { return rate; }
}
