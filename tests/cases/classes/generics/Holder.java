package shop;

public class Holder<T> {
    private final T value;
    public Holder(T value) { this.value = value; }
    public T get() { return value; }
    public static <C extends Comparable<C>> C larger(C a, C b) {
        return a.compareTo(b) > 0 ? a : b;
    }
}
