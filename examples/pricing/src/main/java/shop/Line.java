package shop;

import java.math.BigDecimal;

/** Some units of one product, in an order. */
public class Line {
    private final Order order;
    private final String product;
    private final BigDecimal unitPrice;
    private int quantity;

    public Line(Order order, String product, BigDecimal unitPrice, int quantity) {
        this.order = order;
        this.product = product;
        this.unitPrice = unitPrice;
        this.quantity = quantity;
    }

    public Order getOrder() { return order; }
    public String getProduct() { return product; }
    public int getQuantity() { return quantity; }
    public void setQuantity(int quantity) { this.quantity = quantity; }

    public BigDecimal getAmount() {
        return unitPrice.multiply(BigDecimal.valueOf(quantity));
    }
}
