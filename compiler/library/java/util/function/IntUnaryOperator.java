// A function from ints to ints.
package java.util.function;

public interface IntUnaryOperator {
    int applyAsInt(int value);
}
