package shop;

public class Product implements Priced {
    private int price;
    public int getPrice() { return price; }
    public void setPrice(int price) { this.price = price; }
}
