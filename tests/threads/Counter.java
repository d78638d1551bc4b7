package shop;

public class Counter {
    private static int count;

    public static int next() {
        return ++count;
    }
}
