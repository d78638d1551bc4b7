// A source of objects.
package java.util.function;

public interface Supplier<T> {
    T get();
}
