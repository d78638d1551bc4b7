package shop;

import java.math.BigDecimal;
import java.time.LocalDate;

public class Order {
    private final String id;
    private final Tier tier;
    private final LocalDate placed;
    private final String coupon;
    private BigDecimal subtotal;
    private BigDecimal total;

    public Order(String id, Tier tier, LocalDate placed, String coupon) {
        this.id = id;
        this.tier = tier;
        this.placed = placed;
        this.coupon = coupon;
    }

    public String getId() { return id; }
    public Tier getTier() { return tier; }
    public LocalDate getPlaced() { return placed; }
    public String getCoupon() { return coupon; }
    public BigDecimal getSubtotal() { return subtotal; }
    public void setSubtotal(BigDecimal subtotal) { this.subtotal = subtotal; }
    public BigDecimal getTotal() { return total; }
    public void setTotal(BigDecimal total) { this.total = total; }
}
