// A function from objects to longs.
package java.util.function;

public interface ToLongFunction<T> {
    long applyAsLong(T value);
}
