// A function from doubles to objects.
package java.util.function;

public interface DoubleFunction<R> {
    R apply(double value);
}
