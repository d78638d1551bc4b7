// A value of type double, or none.
package java.util;

public final class OptionalDouble {
    private final Double value;

    private OptionalDouble(Double value) { this.value = value; }

    public static OptionalDouble empty() { return new OptionalDouble(null); }
    public static OptionalDouble of(double value) { return new OptionalDouble(value); }

    public boolean isPresent() { return value != null; }
    public boolean isEmpty() { return value == null; }
    public double getAsDouble() { return Optional.ofNullable(value).get(); }
    public double orElseThrow() { return getAsDouble(); }
    public double orElse(double otherwise) { return value != null ? value : otherwise; }
    public int hashCode() { return Objects.hashCode(value); }
    public String toString() {
        return "OptionalDouble" + (value != null ? "[" + value + "]" : ".empty");
    }

    public boolean equals(Object other) {
        return other instanceof OptionalDouble
                && Objects.equals(value, ((OptionalDouble) other).value);
    }

    public void ifPresent(java.util.function.DoubleConsumer action) {
        if (value != null) action.accept(value);
    }
}
