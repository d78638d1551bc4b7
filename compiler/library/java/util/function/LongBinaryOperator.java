// A function that combines two longs.
package java.util.function;

public interface LongBinaryOperator {
    long applyAsLong(long left, long right);
}
