// An order other than the natural one.
package java.util;

import java.util.function.*;

@Native(type = "void", descriptor = "drl_comparator_type") @Extensible
public interface Comparator<T> {
    int compare(T left, T right);

    default Comparator<T> reversed() { return (left, right) -> compare(right, left); }

    default Comparator<T> thenComparing(Comparator<? super T> next) {
        return (left, right) -> {
            int order = compare(left, right);
            return order != 0 ? order : next.compare(left, right);
        };
    }

    default <U extends Comparable<? super U>> Comparator<T> thenComparing(
            Function<? super T, ? extends U> key) {
        Comparator<T> next = (left, right) -> key.apply(left).compareTo(key.apply(right));
        return thenComparing(next);
    }

    default <U> Comparator<T> thenComparing(Function<? super T, ? extends U> key,
                                            Comparator<? super U> order) {
        Comparator<T> next = comparing(key, order);
        return thenComparing(next);
    }

    default Comparator<T> thenComparingInt(ToIntFunction<? super T> key) {
        Comparator<T> next = comparingInt(key);
        return thenComparing(next);
    }

    static <T> Comparator<T> comparingInt(ToIntFunction<? super T> key) {
        return (left, right) -> Integer.compare(key.applyAsInt(left), key.applyAsInt(right));
    }

    default Comparator<T> thenComparingLong(ToLongFunction<? super T> key) {
        Comparator<T> next = comparingLong(key);
        return thenComparing(next);
    }

    static <T> Comparator<T> comparingLong(ToLongFunction<? super T> key) {
        return (left, right) -> Long.compare(key.applyAsLong(left), key.applyAsLong(right));
    }

    default Comparator<T> thenComparingDouble(ToDoubleFunction<? super T> key) {
        Comparator<T> next = comparingDouble(key);
        return thenComparing(next);
    }

    static <T> Comparator<T> comparingDouble(ToDoubleFunction<? super T> key) {
        return (left, right) -> Double.compare(key.applyAsDouble(left), key.applyAsDouble(right));
    }

    static <T, U extends Comparable<? super U>> Comparator<T> comparing(
            Function<? super T, ? extends U> key) {
        return (left, right) -> key.apply(left).compareTo(key.apply(right));
    }

    static <T, U> Comparator<T> comparing(Function<? super T, ? extends U> key,
                                          Comparator<? super U> order) {
        return (left, right) -> order.compare(key.apply(left), key.apply(right));
    }

    static <T extends Comparable<? super T>> Comparator<T> naturalOrder() {
        return (left, right) -> left.compareTo(right);
    }

    static <T extends Comparable<? super T>> Comparator<T> reverseOrder() {
        return (left, right) -> right.compareTo(left);
    }

    static <T> Comparator<T> nullsFirst(Comparator<? super T> order) {
        return (left, right) -> left == null || right == null
                ? Boolean.compare(left != null, right != null) : order.compare(left, right);
    }

    static <T> Comparator<T> nullsLast(Comparator<? super T> order) {
        return (left, right) -> left == null || right == null
                ? Boolean.compare(left == null, right == null) : order.compare(left, right);
    }
}
