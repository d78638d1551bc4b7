package shop;

public class Item {
    public static int price(int weight) {
        return weight * 4;
    }
}
