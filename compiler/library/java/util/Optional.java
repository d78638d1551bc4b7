// A value, or none.
package java.util;

import java.util.function.*;

public final class Optional<T> {
    private final T value;

    private Optional(T value) { this.value = value; }

    public static <T> Optional<T> empty() { return new Optional<T>(null); }
    public static <T> Optional<T> of(T value) { return ofNullable(Objects.requireNonNull(value)); }
    public static <T> Optional<T> ofNullable(T value) { return new Optional<T>(value); }

    public boolean isPresent() { return value != null; }
    public boolean isEmpty() { return value == null; }
    public T orElse(T otherwise) { return value != null ? value : otherwise; }
    public T orElseThrow() { return get(); }
    public java.util.stream.Stream<T> stream() { return java.util.stream.Stream.ofNullable(value); }

    public T get() {
        if (value == null) throw new NoSuchElementException("No value present");
        return value;
    }

    public T orElseGet(Supplier<? extends T> otherwise) {
        if (value != null) return value;
        return otherwise.get();
    }

    public <X extends Throwable> T orElseThrow(Supplier<? extends X> exception) {
        if (value == null) throw exception.get();
        return value;
    }

    public void ifPresent(Consumer<? super T> action) {
        if (value != null) action.accept(value);
    }

    public void ifPresentOrElse(Consumer<? super T> action, Runnable otherwise) {
        if (value != null) action.accept(value);
        else otherwise.run();
    }

    public Optional<T> filter(Predicate<? super T> filter) {
        return value == null || filter.test(value) ? this : new Optional<T>(null);
    }

    public <U> Optional<U> map(Function<? super T, ? extends U> function) {
        return value == null ? new Optional<U>(null) : new Optional<U>(function.apply(value));
    }

    public <U> Optional<U> flatMap(Function<? super T, Optional<U>> function) {
        return value == null ? new Optional<U>(null) : function.apply(value);
    }

    public Optional<T> or(Supplier<Optional<T>> otherwise) {
        return value != null ? this : otherwise.get();
    }

    public boolean equals(Object other) {
        return other instanceof Optional && Objects.equals(value, ((Optional<?>) other).value);
    }

    public int hashCode() { return Objects.hashCode(value); }
    public String toString() {
        return value != null ? "Optional[" + value + "]" : "Optional.empty";
    }
}
