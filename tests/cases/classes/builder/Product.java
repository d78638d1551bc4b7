package shop;

public class Product {
    private String name;
    private int price;
    private Product() {}
    public static Builder builder() { return new Builder(); }
    public static class Builder {
        private final Product product = new Product();
        public Builder name(String name) {
            product.name = name;
            return this;
        }
        public Builder price(int price) {
            product.price = price;
            return this;
        }
        public Product build() { return product; }
    }
}
