package shop;

public class Product {
    private final String name;
    private final int price;
    public Product(String name, int price) {
        this.name = name;
        this.price = price;
    }
    public Product(String name) { this(name, 1); }
    public Product(int price) { this("item " + price, price); }
}
