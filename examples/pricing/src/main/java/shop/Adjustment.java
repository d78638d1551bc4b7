package shop;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Objects;

/** A charge on an order, or if negative a discount. */
public class Adjustment implements Comparable<Adjustment> {
    private final Order order;
    private final String reason;
    private final BigDecimal amount;

    public Adjustment(Order order, String reason, BigDecimal amount) {
        this.order = order;
        this.reason = reason;
        this.amount = amount;
    }

    public static Adjustment discount(Order order, String reason, BigDecimal base, BigDecimal percent) {
        BigDecimal saving = base.multiply(percent).movePointLeft(2).setScale(2, RoundingMode.HALF_EVEN);
        return new Adjustment(order, reason, saving.negate());
    }

    public Order getOrder() { return order; }
    public BigDecimal getAmount() { return amount; }

    @Override
    public int compareTo(Adjustment other) {
        return reason.compareTo(other.reason);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Adjustment that && order == that.order
            && reason.equals(that.reason) && amount.equals(that.amount);
    }

    @Override
    public int hashCode() {
        return Objects.hash(order.getId(), reason, amount);
    }

    @Override
    public String toString() {
        return String.format("%-28s %,10.2f", reason, amount);
    }
}
