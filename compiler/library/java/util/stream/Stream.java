// A sequence whose elements are pulled one at a time, and only as needed.
package java.util.stream;

import java.util.*;
import java.util.function.*;

public abstract class Stream<T> {
    T current;
    private boolean isUsed;

    /** Moves `current` to the next element, if there is one. */
    abstract boolean advance();

    final Stream<T> use() {
        if (isUsed)
            throw new IllegalStateException("stream has already been operated upon or closed");
        isUsed = true;
        return this;
    }

    final boolean give(T element) {
        current = element;
        return true;
    }

    public static <T> Stream<T> over(Collection<T> elements) {
        return new Stages.Over<T>(elements);
    }
    public static <T> Stream<T> of(T... elements) { return over(Arrays.asList(elements)); }
    public static <T> Stream<T> empty() { return over(new ArrayList<T>()); }

    public static <T> Stream<T> ofNullable(T element) {
        List<T> elements = new ArrayList<T>();
        if (element != null) elements.add(element);
        return over(elements);
    }

    public static <T> Stream<T> iterate(T first, UnaryOperator<T> next) {
        return new Stages.Iterate<T>(first, next);
    }

    public static <T> Stream<T> concat(Stream<? extends T> first, Stream<? extends T> second) {
        List<Stream<T>> both = new ArrayList<Stream<T>>();
        both.add((Stream<T>) first);
        both.add((Stream<T>) second);
        return new Stages.Flatten<T>(over(both));
    }

    public final Stream<T> filter(Predicate<? super T> filter) {
        return new Stages.Filter<T>(use(), filter);
    }

    public final <R> Stream<R> map(Function<? super T, ? extends R> function) {
        return new Stages.Mapped<T, R>(use(), function);
    }

    public final <R> Stream<R> flatMap(
            Function<? super T, ? extends Stream<? extends R>> function) {
        return new Stages.Flatten<R>((Stream<Stream<R>>) (Stream) map(function));
    }

    public final IntStream mapToInt(ToIntFunction<? super T> function) {
        Function<T, Integer> boxing = element -> function.applyAsInt(element);
        return new IntStream(map(boxing));
    }

    public final LongStream mapToLong(ToLongFunction<? super T> function) {
        Function<T, Long> boxing = element -> function.applyAsLong(element);
        return new LongStream(map(boxing));
    }

    public final DoubleStream mapToDouble(ToDoubleFunction<? super T> function) {
        Function<T, Double> boxing = element -> function.applyAsDouble(element);
        return new DoubleStream(map(boxing));
    }

    public final Stream<T> peek(Consumer<? super T> action) {
        return filter(element -> {
            action.accept(element);
            return true;
        });
    }

    public final Stream<T> distinct() {
        Set<T> seen = new HashSet<T>();
        return filter(element -> seen.add(element));
    }

    public final Stream<T> sorted() { return sorted(null); }
    public final Stream<T> sorted(Comparator<? super T> order) {
        return new Stages.Sorted<T>(use(), order);
    }
    public final Stream<T> limit(long count) { return new Stages.Slice<T>(use(), 0, count); }
    public final Stream<T> skip(long count) {
        return new Stages.Slice<T>(use(), count, Long.MAX_VALUE);
    }
    public final Stream<T> parallel() { return this; }

    public final void forEach(Consumer<? super T> action) {
        for (use(); advance();) action.accept(current);
    }

    public final void forEachOrdered(Consumer<? super T> action) { forEach(action); }

    final <C extends Collection<T>> C into(C elements) {
        while (advance()) elements.add(current);
        return elements;
    }

    public final List<T> toList() {
        return Collections.unmodifiableList(use().into(new ArrayList<T>()));
    }
    public final Object[] toArray() { return toList().toArray(); }
    public final <A> A[] toArray(IntFunction<A[]> maker) { return toList().toArray(maker); }

    public final <R, A> R collect(Collector<? super T, A, R> collector) {
        use().isUsed = false; // the collector may use it once
        R result = ((Collector<T, A, R>) collector).collect(this);
        isUsed = true;
        return result;
    }

    public final long count() {
        long count = 0;
        for (use(); advance();) count++;
        return count;
    }

    public final boolean anyMatch(Predicate<? super T> test) {
        for (use(); advance();)
            if (test.test(current)) return true;
        return false;
    }

    public final boolean allMatch(Predicate<? super T> test) {
        for (use(); advance();)
            if (!test.test(current)) return false;
        return true;
    }

    public final boolean noneMatch(Predicate<? super T> test) { return !anyMatch(test); }
    public final Optional<T> findAny() { return findFirst(); }

    public final Optional<T> findFirst() {
        if (use().advance()) return Optional.of(current);
        return Optional.empty();
    }

    public final T reduce(T start, BinaryOperator<T> operator) {
        for (use(); advance();) start = operator.apply(start, current);
        return start;
    }

    public final <U> U reduce(U start, BiFunction<U, ? super T, U> add, BinaryOperator<U> unused) {
        for (use(); advance();) start = add.apply(start, current);
        return start;
    }

    public final Optional<T> reduce(BinaryOperator<T> operator) {
        if (!use().advance()) return Optional.empty();
        T result = current;
        while (advance()) result = operator.apply(result, current);
        return Optional.of(result);
    }

    public final Optional<T> min(Comparator<? super T> order) {
        return reduce((best, next) -> order.compare(best, next) <= 0 ? best : next);
    }

    public final Optional<T> max(Comparator<? super T> order) {
        return reduce((best, next) -> order.compare(best, next) >= 0 ? best : next);
    }
}
