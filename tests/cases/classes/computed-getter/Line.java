package shop;

public class Line {
    private int price;
    private int count;
    public int getPrice() { return price; }
    public void setPrice(int price) { this.price = price; }
    public int getCount() { return count; }
    public void setCount(int count) {
        this.count = count;
    } public int getTotal() {
        return price * count;
    }
}
