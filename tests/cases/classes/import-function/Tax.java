package shop;

public class Tax {
    public static int gross(int price) { return price * 5 / 4; }
}
