// A stream of doubles, which travel as boxes.
package java.util.stream;

import java.util.*;
import java.util.function.*;

public final class DoubleStream {
    private final Stream<Double> boxes;

    DoubleStream(Stream<Double> boxes) { this.boxes = boxes; }

    public static DoubleStream of(double... values) {
        List<Double> boxes = new ArrayList<Double>();
        for (double value : values) boxes.add(value);
        return new DoubleStream(Stream.over(boxes));
    }

    public Stream<Double> boxed() { return boxes; }
    public DoubleStream distinct() { return new DoubleStream(boxes.distinct()); }
    public DoubleStream sorted() { return new DoubleStream(boxes.sorted()); }
    public DoubleStream limit(long count) { return new DoubleStream(boxes.limit(count)); }
    public DoubleStream skip(long count) { return new DoubleStream(boxes.skip(count)); }
    public DoubleStream filter(DoublePredicate test) {
        return new DoubleStream(boxes.filter(test::test));
    }
    public DoubleStream map(DoubleUnaryOperator operator) {
        return boxes.mapToDouble(operator::applyAsDouble);
    }
    public <R> Stream<R> mapToObj(DoubleFunction<? extends R> function) {
        return boxes.map(function::apply);
    }

    public long count() { return boxes.count(); }
    public void forEach(DoubleConsumer action) { boxes.forEach(action::accept); }
    public boolean anyMatch(DoublePredicate test) { return boxes.anyMatch(test::test); }
    public boolean allMatch(DoublePredicate test) { return boxes.allMatch(test::test); }
    public boolean noneMatch(DoublePredicate test) { return !anyMatch(test); }
    public double reduce(double start, DoubleBinaryOperator operator) {
        return boxes.reduce(start, operator::applyAsDouble);
    }
    public OptionalDouble reduce(DoubleBinaryOperator operator) {
        return unbox(boxes.reduce(operator::applyAsDouble));
    }
    public OptionalDouble findFirst() { return unbox(boxes.findFirst()); }
    public OptionalDouble min() { return reduce((left, right) -> Math.min(left, right)); }
    public OptionalDouble max() { return reduce((left, right) -> Math.max(left, right)); }

    private static OptionalDouble unbox(Optional<Double> box) {
        return box.isPresent() ? OptionalDouble.of(box.get()) : OptionalDouble.empty();
    }

    public double[] toArray() {
        List<Double> all = boxes.toList();
        double[] values = new double[all.size()];
        for (int i = 0; i < values.length; i++) values[i] = all.get(i);
        return values;
    }

    public double sum() { return sumOf(toArray()); }

    public OptionalDouble average() {
        double[] values = toArray();
        return values.length > 0 ? OptionalDouble.of(sumOf(values) / values.length)
                                 : OptionalDouble.empty();
    }

    // Java adds with Kahan's compensation, which turns an infinite sum into NaN.
    private static double sumOf(double[] values) {
        double sum = 0, excess = 0, plain = 0;
        for (double value : values) {
            double corrected = value - excess;
            double next = sum + corrected;
            excess = (next - sum) - corrected;
            sum = next;
            plain += value;
        }
        return Double.isNaN(sum - excess) && Double.isInfinite(plain) ? plain : sum - excess;
    }
}
