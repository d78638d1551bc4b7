// A function that combines two objects of one type.
package java.util.function;

public interface BinaryOperator<T> extends BiFunction<T, T, T> {}
