package shop;

public class Customer {
    private Tier tier;
    public Tier getTier() { return tier; }
    public void setTier(Tier tier) { this.tier = tier; }
}
