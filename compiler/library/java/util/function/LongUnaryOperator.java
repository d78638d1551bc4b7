// A function from longs to longs.
package java.util.function;

public interface LongUnaryOperator {
    long applyAsLong(long value);
}
