// A test of an object.
package java.util.function;

public interface Predicate<T> {
    boolean test(T value);

    static <T> Predicate<T> not(Predicate<? super T> other) { return value -> !other.test(value); }
    default Predicate<T> negate() { return value -> !test(value); }

    default Predicate<T> and(Predicate<? super T> other) {
        return value -> test(value) && other.test(value);
    }

    default Predicate<T> or(Predicate<? super T> other) {
        return value -> test(value) || other.test(value);
    }
}
