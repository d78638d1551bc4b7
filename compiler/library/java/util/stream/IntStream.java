// A stream of ints, which travel as boxes.
package java.util.stream;

import java.util.*;
import java.util.function.*;

public final class IntStream {
    private final Stream<Integer> boxes;

    IntStream(Stream<Integer> boxes) { this.boxes = boxes; }

    public static IntStream of(int... values) {
        List<Integer> boxes = new ArrayList<Integer>();
        for (int value : values) boxes.add(value);
        return new IntStream(Stream.over(boxes));
    }

    public static IntStream range(int from, int to) {
        return counting(from, to > from ? (long) to - from : 0);
    }
    public static IntStream rangeClosed(int from, int to) {
        return counting(from, to >= from ? 1L + to - from : 0);
    }

    private static IntStream counting(Integer first, long count) {
        UnaryOperator<Integer> next = value -> value + 1;
        return new IntStream(Stream.iterate(first, next).limit(count < 0 ? Long.MAX_VALUE : count));
    }

    public Stream<Integer> boxed() { return boxes; }
    public IntStream distinct() { return new IntStream(boxes.distinct()); }
    public IntStream sorted() { return new IntStream(boxes.sorted()); }
    public IntStream limit(long count) { return new IntStream(boxes.limit(count)); }
    public IntStream skip(long count) { return new IntStream(boxes.skip(count)); }
    public IntStream filter(IntPredicate test) { return new IntStream(boxes.filter(test::test)); }
    public IntStream map(IntUnaryOperator operator) { return boxes.mapToInt(operator::applyAsInt); }
    public <R> Stream<R> mapToObj(IntFunction<? extends R> function) {
        return boxes.map(function::apply);
    }

    public DoubleStream asDoubleStream() { return boxes.mapToDouble(value -> value); }

    public long count() { return boxes.count(); }
    public void forEach(IntConsumer action) { boxes.forEach(action::accept); }
    public boolean anyMatch(IntPredicate test) { return boxes.anyMatch(test::test); }
    public boolean allMatch(IntPredicate test) { return boxes.allMatch(test::test); }
    public boolean noneMatch(IntPredicate test) { return !anyMatch(test); }
    public int reduce(int start, IntBinaryOperator operator) {
        return boxes.reduce(start, operator::applyAsInt);
    }
    public OptionalInt reduce(IntBinaryOperator operator) {
        return unbox(boxes.reduce(operator::applyAsInt));
    }
    public OptionalInt findFirst() { return unbox(boxes.findFirst()); }
    public OptionalInt min() { return reduce((left, right) -> Math.min(left, right)); }
    public OptionalInt max() { return reduce((left, right) -> Math.max(left, right)); }

    private static OptionalInt unbox(Optional<Integer> box) {
        return box.isPresent() ? OptionalInt.of(box.get()) : OptionalInt.empty();
    }

    public int[] toArray() {
        List<Integer> all = boxes.toList();
        int[] values = new int[all.size()];
        for (int i = 0; i < values.length; i++) values[i] = all.get(i);
        return values;
    }

    public int sum() {
        int sum = 0;
        for (boxes.use(); boxes.advance();) sum += boxes.current;
        return sum;
    }

    public OptionalDouble average() {
        long sum = 0, count = 0;
        for (boxes.use(); boxes.advance(); count++) sum += boxes.current;
        return count > 0 ? OptionalDouble.of((double) sum / count) : OptionalDouble.empty();
    }
}
