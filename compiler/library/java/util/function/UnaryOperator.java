// A function from a type to itself.
package java.util.function;

public interface UnaryOperator<T> extends Function<T, T> {}
