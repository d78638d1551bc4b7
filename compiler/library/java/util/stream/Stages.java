// The sources and stages of streams.
package java.util.stream;

import java.util.*;
import java.util.function.*;

final class Stages {
    static final class Over<T> extends Stream<T> {
        private final Collection<T> elements;
        private Iterator<T> each;

        Over(Collection<T> elements) { this.elements = elements; }

        boolean advance() {
            if (each == null) each = elements.iterator();
            return each.hasNext() && give(each.next());
        }
    }

    static final class Iterate<T> extends Stream<T> {
        private final UnaryOperator<T> next;
        private boolean isStarted;

        Iterate(T first, UnaryOperator<T> next) {
            this.next = next;
            current = first;
        }

        boolean advance() {
            if (isStarted) current = next.apply(current);
            isStarted = true;
            return true;
        }
    }

    static final class Filter<T> extends Stream<T> {
        private final Stream<T> source;
        private final Predicate<? super T> filter;

        Filter(Stream<T> source, Predicate<? super T> filter) {
            this.source = source;
            this.filter = filter;
        }

        boolean advance() {
            while (source.advance())
                if (filter.test(source.current)) return give(source.current);
            return false;
        }
    }

    static final class Mapped<T, R> extends Stream<R> {
        private final Stream<T> source;
        private final Function<? super T, ? extends R> function;

        Mapped(Stream<T> source, Function<? super T, ? extends R> function) {
            this.source = source;
            this.function = function;
        }

        boolean advance() { return source.advance() && give(function.apply(source.current)); }
    }

    static final class Flatten<T> extends Stream<T> {
        private final Stream<Stream<T>> source;
        private Stream<T> inner;

        Flatten(Stream<Stream<T>> source) { this.source = source; }

        boolean advance() {
            while (inner == null || !inner.advance()) {
                if (!source.advance()) return false;
                inner = source.current;
            }
            return give(inner.current);
        }
    }

    static final class Sorted<T> extends Stream<T> {
        private final Stream<T> source;
        private final Comparator<? super T> order;
        private Iterator<T> each;

        Sorted(Stream<T> source, Comparator<? super T> order) {
            this.source = source;
            this.order = order;
        }

        boolean advance() {
            if (each == null) {
                List<T> elements = source.into(new ArrayList<T>());
                elements.sort(order);
                each = elements.iterator();
            }
            return each.hasNext() && give(each.next());
        }
    }

    static final class Slice<T> extends Stream<T> {
        private final Stream<T> source;
        private long skipped, kept;

        Slice(Stream<T> source, long skipped, long kept) {
            if (skipped < 0 || kept < 0)
                throw new IllegalArgumentException(Long.toString(Math.min(skipped, kept)));
            this.source = source;
            this.skipped = skipped;
            this.kept = kept;
        }

        boolean advance() {
            if (kept == 0) return false;
            for (kept--; skipped > 0; skipped--)
                if (!source.advance()) return false;
            return source.advance() && give(source.current);
        }
    }
}
