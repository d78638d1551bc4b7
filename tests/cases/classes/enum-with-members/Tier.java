package shop;

public enum Tier {
    NONE(0), SILVER(5), GOLD(10);
    private final int discount;
    Tier(int discount) {
        this.discount = discount;
    }
    public int getDiscount() { return discount; }
    public int apply(int price) { return price - price * discount / 100; }
    public static Tier of(int discount) {
        for (Tier tier : values()) {
            if (tier.discount == discount) {
                return tier;
            }
        }
        return null;
    }
    public String toString() { return name().toLowerCase(); }
}
