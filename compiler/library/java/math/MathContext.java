// A number of significant digits, where 0 means all, and how to round to it.
package java.math;

public final class MathContext {
    public static final MathContext UNLIMITED = new MathContext(0);
    public static final MathContext DECIMAL32 = new MathContext(7, RoundingMode.HALF_EVEN);
    public static final MathContext DECIMAL64 = new MathContext(16, RoundingMode.HALF_EVEN);
    public static final MathContext DECIMAL128 = new MathContext(34, RoundingMode.HALF_EVEN);

    private final int precision;
    private final RoundingMode roundingMode;

    public MathContext(int precision) { this(precision, RoundingMode.HALF_UP); }
    public MathContext(int precision, RoundingMode roundingMode) {
        if (precision < 0) throw new IllegalArgumentException("Digits < 0");
        if (roundingMode == null) throw new NullPointerException("null RoundingMode");
        this.precision = precision;
        this.roundingMode = roundingMode;
    }

    public int getPrecision() { return precision; }
    public RoundingMode getRoundingMode() { return roundingMode; }

    public boolean equals(Object other) {
        return other instanceof MathContext && ((MathContext) other).precision == precision
            && ((MathContext) other).roundingMode == roundingMode;
    }
    public int hashCode() { return precision + roundingMode.ordinal() * 59; }
    public String toString() { return "precision=" + precision + " roundingMode=" + roundingMode; }
}
