// A function from ints to objects.
package java.util.function;

public interface IntFunction<R> {
    R apply(int value);
}
