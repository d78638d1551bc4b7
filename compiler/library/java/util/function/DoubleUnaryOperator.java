// A function from doubles to doubles.
package java.util.function;

public interface DoubleUnaryOperator {
    double applyAsDouble(double value);
}
