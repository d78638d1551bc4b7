// A stream of longs, which travel as boxes.
package java.util.stream;

import java.util.*;
import java.util.function.*;

public final class LongStream {
    private final Stream<Long> boxes;

    LongStream(Stream<Long> boxes) { this.boxes = boxes; }

    public static LongStream of(long... values) {
        List<Long> boxes = new ArrayList<Long>();
        for (long value : values) boxes.add(value);
        return new LongStream(Stream.over(boxes));
    }

    public static LongStream range(long from, long to) {
        return counting(from, to > from ? (long) to - from : 0);
    }
    public static LongStream rangeClosed(long from, long to) {
        return counting(from, to >= from ? 1L + to - from : 0);
    }

    private static LongStream counting(Long first, long count) {
        UnaryOperator<Long> next = value -> value + 1;
        return new LongStream(
                Stream.iterate(first, next).limit(count < 0 ? Long.MAX_VALUE : count));
    }

    public Stream<Long> boxed() { return boxes; }
    public LongStream distinct() { return new LongStream(boxes.distinct()); }
    public LongStream sorted() { return new LongStream(boxes.sorted()); }
    public LongStream limit(long count) { return new LongStream(boxes.limit(count)); }
    public LongStream skip(long count) { return new LongStream(boxes.skip(count)); }
    public LongStream filter(LongPredicate test) {
        return new LongStream(boxes.filter(test::test));
    }
    public LongStream map(LongUnaryOperator operator) {
        return boxes.mapToLong(operator::applyAsLong);
    }
    public <R> Stream<R> mapToObj(LongFunction<? extends R> function) {
        return boxes.map(function::apply);
    }

    public DoubleStream asDoubleStream() { return boxes.mapToDouble(value -> value); }

    public long count() { return boxes.count(); }
    public void forEach(LongConsumer action) { boxes.forEach(action::accept); }
    public boolean anyMatch(LongPredicate test) { return boxes.anyMatch(test::test); }
    public boolean allMatch(LongPredicate test) { return boxes.allMatch(test::test); }
    public boolean noneMatch(LongPredicate test) { return !anyMatch(test); }
    public long reduce(long start, LongBinaryOperator operator) {
        return boxes.reduce(start, operator::applyAsLong);
    }
    public OptionalLong reduce(LongBinaryOperator operator) {
        return unbox(boxes.reduce(operator::applyAsLong));
    }
    public OptionalLong findFirst() { return unbox(boxes.findFirst()); }
    public OptionalLong min() { return reduce((left, right) -> Math.min(left, right)); }
    public OptionalLong max() { return reduce((left, right) -> Math.max(left, right)); }

    private static OptionalLong unbox(Optional<Long> box) {
        return box.isPresent() ? OptionalLong.of(box.get()) : OptionalLong.empty();
    }

    public long[] toArray() {
        List<Long> all = boxes.toList();
        long[] values = new long[all.size()];
        for (int i = 0; i < values.length; i++) values[i] = all.get(i);
        return values;
    }

    public long sum() {
        long sum = 0;
        for (boxes.use(); boxes.advance();) sum += boxes.current;
        return sum;
    }

    public OptionalDouble average() {
        long sum = 0, count = 0;
        for (boxes.use(); boxes.advance(); count++) sum += boxes.current;
        return count > 0 ? OptionalDouble.of((double) sum / count) : OptionalDouble.empty();
    }
}
