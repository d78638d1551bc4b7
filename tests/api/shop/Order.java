package shop;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

public class Order {
    private final String id;
    private Tier tier = Tier.PLAIN;
    private BigDecimal discount;
    private final List<Integer> prices = new ArrayList<>();

    public Order() { this("none"); }

    public Order(String id) { this.id = id; }

    public Order(String id, int price) {
        this(id);
        add(price);
    }

    public void add(int price) {
        if (price < 0)
            throw new IllegalArgumentException("a negative price");
        prices.add(price);
    }

    public void add(int price, int count) {
        for (int i = 0; i < count; i++)
            add(price);
    }

    public int getTotal() {
        int total = 0;
        for (int price : prices)
            total += price;
        return total;
    }

    public String describe() { return id + ": " + getTotal(); }

    public static long largest(long a, long b) { return Math.max(a, b); }

    public String getId() { return id; }
    public Tier getTier() { return tier; }
    public BigDecimal getDiscount() { return discount; }
    public void setDiscount(BigDecimal discount) { this.discount = discount; }
}
