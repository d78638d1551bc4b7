// A value of type int, or none.
package java.util;

public final class OptionalInt {
    private final Integer value;

    private OptionalInt(Integer value) { this.value = value; }

    public static OptionalInt empty() { return new OptionalInt(null); }
    public static OptionalInt of(int value) { return new OptionalInt(value); }

    public boolean isPresent() { return value != null; }
    public boolean isEmpty() { return value == null; }
    public int getAsInt() { return Optional.ofNullable(value).get(); }
    public int orElseThrow() { return getAsInt(); }
    public int orElse(int otherwise) { return value != null ? value : otherwise; }
    public int hashCode() { return Objects.hashCode(value); }
    public String toString() {
        return "OptionalInt" + (value != null ? "[" + value + "]" : ".empty");
    }

    public boolean equals(Object other) {
        return other instanceof OptionalInt && Objects.equals(value, ((OptionalInt) other).value);
    }

    public void ifPresent(java.util.function.IntConsumer action) {
        if (value != null) action.accept(value);
    }
}
