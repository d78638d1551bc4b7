package shop;

import java.math.BigDecimal;

/** How loyal a customer is, and the discount that this earns. */
public enum Tier {
    BASIC(0), SILVER(3), GOLD(7);

    private final int percent;

    Tier(int percent) {
        this.percent = percent;
    }

    public BigDecimal getPercent() {
        return BigDecimal.valueOf(percent);
    }
}
