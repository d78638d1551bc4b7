package shop;

public class Customer {
    public enum Tier {
        NONE, SILVER, GOLD
    }
    private Tier tier;
    public Tier getTier() { return tier; }
    public void setTier(Tier tier) { this.tier = tier; }
}
