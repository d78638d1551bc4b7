// The everyday collectors.
package java.util.stream;

import java.util.*;
import java.util.function.*;

public final class Collectors {
    public static <T> Collector<T, ?, List<T>> toList() {
        return elements -> elements.into(new ArrayList<T>());
    }

    public static <T> Collector<T, ?, Set<T>> toSet() {
        return elements -> elements.into(new HashSet<T>());
    }

    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
        return elements -> List.copyOf(elements.into(new ArrayList<T>()));
    }

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> maker) {
        return elements -> elements.into(maker.get());
    }

    public static <T> Collector<T, ?, Long> counting() { return elements -> elements.count(); }

    public static Collector<CharSequence, ?, String> joining() { return joining(""); }

    public static Collector<CharSequence, ?, String> joining(CharSequence separator) {
        return joining(separator, "", "");
    }

    public static Collector<CharSequence, ?, String> joining(CharSequence separator,
            CharSequence prefix, CharSequence suffix) {
        return elements
                -> prefix + String.join(separator, elements.into(new ArrayList<CharSequence>()))
                + suffix;
    }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> function) {
        return elements -> elements.mapToInt(function).sum();
    }

    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> function) {
        return elements -> elements.mapToInt(function).average().orElse(0);
    }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> function) {
        return elements -> elements.mapToLong(function).sum();
    }

    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> function) {
        return elements -> elements.mapToLong(function).average().orElse(0);
    }

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> function) {
        return elements -> elements.mapToDouble(function).sum();
    }

    public static <T> Collector<T, ?, Double> averagingDouble(
            ToDoubleFunction<? super T> function) {
        return elements -> elements.mapToDouble(function).average().orElse(0);
    }

    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) {
        return elements -> elements.min(order);
    }

    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) {
        return elements -> elements.max(order);
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(Function<? super T, ? extends U> function,
                                                          Collector<? super U, A, R> next) {
        return elements -> elements.map(function).collect(next);
    }

    public static <T, A, R, S> Collector<T, A, S> collectingAndThen(Collector<T, A, R> first,
                                                                    Function<R, S> finish) {
        return elements -> finish.apply(first.collect(elements));
    }

    public static <T, K, V> Collector<T, ?, Map<K, V>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends V> value) {
        return elements -> {
            Map<K, V> map = new HashMap<K, V>();
            while (elements.advance()) {
                K own = key.apply(elements.current);
                V next = Objects.requireNonNull(value.apply(elements.current));
                V old = map.put(own, next);
                if (old != null)
                    throw new IllegalStateException("Duplicate key " + own
                            + " (attempted merging values " + old + " and " + next + ")");
            }
            return map;
        };
    }

    public static <T, K, V> Collector<T, ?, Map<K, V>> toMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends V> value, BinaryOperator<V> merge) {
        Supplier<Map<K, V>> maker = () -> new HashMap<K, V>();
        return toMap(key, value, merge, maker);
    }

    public static <T, K, V, M extends Map<K, V>> Collector<T, ?, M> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends V> value,
            BinaryOperator<V> merge, Supplier<M> maker) {
        return elements -> {
            M map = maker.get();
            while (elements.advance())
                map.merge(key.apply(elements.current), value.apply(elements.current), merge);
            return map;
        };
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(
            Function<? super T, ? extends K> key) {
        return elements -> group(elements, key, new HashMap<K, List<T>>());
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(
            Function<? super T, ? extends K> key, Collector<? super T, A, D> next) {
        return elements -> collectEach(group(elements, key, new HashMap<K, List<T>>()), next);
    }

    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
            Function<? super T, ? extends K> key, Supplier<M> maker,
            Collector<? super T, A, D> next) {
        return elements
                -> (M) collectEach(group(elements, key, (Map<K, List<T>>) (Map) maker.get()), next);
    }

    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(
            Predicate<? super T> test) {
        return elements -> {
            Map<Boolean, List<T>> halves = new HashMap<Boolean, List<T>>();
            halves.put(false, new ArrayList<T>());
            halves.put(true, new ArrayList<T>());
            while (elements.advance())
                halves.get(test.test(elements.current)).add(elements.current);
            return halves;
        };
    }

    private static <T, K> Map<K, List<T>> group(Stream<T> elements,
            Function<? super T, ? extends K> key, Map<K, List<T>> groups) {
        while (elements.advance()) {
            K own = key.apply(elements.current);
            if (own == null)
                throw new NullPointerException("element cannot be mapped to a null key");
            if (!groups.containsKey(own)) groups.put(own, new ArrayList<T>());
            groups.get(own).add(elements.current);
        }
        return groups;
    }

    private static <T, K, A, D> Map<K, D> collectEach(Map<K, List<T>> groups,
                                                      Collector<? super T, A, D> next) {
        Map<K, D> results = (Map<K, D>) (Map) groups;
        for (K key : groups.keySet()) results.put(key, Stream.over(groups.get(key)).collect(next));
        return results;
    }
}
