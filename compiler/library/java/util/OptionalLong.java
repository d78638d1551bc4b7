// A value of type long, or none.
package java.util;

public final class OptionalLong {
    private final Long value;

    private OptionalLong(Long value) { this.value = value; }

    public static OptionalLong empty() { return new OptionalLong(null); }
    public static OptionalLong of(long value) { return new OptionalLong(value); }

    public boolean isPresent() { return value != null; }
    public boolean isEmpty() { return value == null; }
    public long getAsLong() { return Optional.ofNullable(value).get(); }
    public long orElseThrow() { return getAsLong(); }
    public long orElse(long otherwise) { return value != null ? value : otherwise; }
    public int hashCode() { return Objects.hashCode(value); }
    public String toString() {
        return "OptionalLong" + (value != null ? "[" + value + "]" : ".empty");
    }

    public boolean equals(Object other) {
        return other instanceof OptionalLong && Objects.equals(value, ((OptionalLong) other).value);
    }

    public void ifPresent(java.util.function.LongConsumer action) {
        if (value != null) action.accept(value);
    }
}
