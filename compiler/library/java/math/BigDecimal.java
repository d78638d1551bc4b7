// Exact decimal numbers of up to 150 digits.
package java.math;

@Native(type = "drl_decimal", descriptor = "drl_decimal_type")
public final class BigDecimal extends Number implements Comparable<BigDecimal> {
    public static final BigDecimal ZERO = valueOf(0);
    public static final BigDecimal ONE = valueOf(1);
    public static final BigDecimal TEN = valueOf(10);
    public static final int ROUND_UP = 0;
    public static final int ROUND_DOWN = 1;
    public static final int ROUND_CEILING = 2;
    public static final int ROUND_FLOOR = 3;
    public static final int ROUND_HALF_UP = 4;
    public static final int ROUND_HALF_DOWN = 5;
    public static final int ROUND_HALF_EVEN = 6;
    public static final int ROUND_UNNECESSARY = 7;

    @Native("drl_decimal_parse") @Faults @Allocates @NeverNull
    public BigDecimal(String text) {}
    @Native("drl_decimal_of_long") @Faults @Allocates @NeverNull
    public BigDecimal(int value) {}
    @Native("drl_decimal_of_long") @Faults @Allocates @NeverNull
    public BigDecimal(long value) {}
    @Native("drl_decimal_of_exact_double") @Faults @Allocates @NeverNull
    public BigDecimal(double value) {}
    @Native("drl_decimal_of_big_integer") @Faults @Allocates @NeverNull
    public BigDecimal(BigInteger value) {}
    @Native("drl_decimal_of_long") @Faults @Allocates @NeverNull
    public static native BigDecimal valueOf(long value);
    @Native("drl_decimal_of_scaled") @Faults @Allocates @NeverNull
    public static native BigDecimal valueOf(long unscaled, int scale);
    @Native("drl_decimal_of_double") @Faults @Allocates @NeverNull
    public static native BigDecimal valueOf(double value);

    @Native("drl_decimal_scale")
    public native int scale();
    @Native("drl_decimal_precision")
    public native int precision();
    @Native("drl_decimal_signum")
    public native int signum();
    @Native("drl_decimal_compare") @Faults
    public native int compareTo(BigDecimal other);
    public BigDecimal min(BigDecimal other) { return compareTo(other) <= 0 ? this : other; }
    public BigDecimal max(BigDecimal other) { return compareTo(other) >= 0 ? this : other; }

    @Native("drl_decimal_negate") @Faults @Allocates @NeverNull
    public native BigDecimal negate();
    public BigDecimal plus() { return this; }
    public BigDecimal abs() { return signum() < 0 ? negate() : this; }
    @Native("drl_decimal_add") @Faults @Allocates @NeverNull
    public native BigDecimal add(BigDecimal other);
    @Native("drl_decimal_subtract") @Faults @Allocates @NeverNull
    public native BigDecimal subtract(BigDecimal other);
    @Native("drl_decimal_multiply") @Faults @Allocates @NeverNull
    public native BigDecimal multiply(BigDecimal other);
    @Native("drl_decimal_pow") @Faults @Allocates @NeverNull
    public native BigDecimal pow(int exponent);
    @Native("drl_decimal_divide") @Faults @Allocates @NeverNull
    public native BigDecimal divide(BigDecimal divisor);
    @Native("drl_decimal_divide_to_scale") @Faults @Allocates @NeverNull
    public native BigDecimal divide(BigDecimal divisor, int scale, RoundingMode mode);
    public BigDecimal divide(BigDecimal divisor, RoundingMode mode) {
        return divide(divisor, scale(), mode);
    }
    public BigDecimal divide(BigDecimal divisor, int scale, int mode) {
        return divide(divisor, scale, RoundingMode.valueOf(mode));
    }
    public BigDecimal divide(BigDecimal divisor, int mode) { return divide(divisor, scale(), mode); }
    @Native("drl_decimal_divide_to_integer") @Faults @Allocates @NeverNull
    public native BigDecimal divideToIntegralValue(BigDecimal divisor);
    public BigDecimal remainder(BigDecimal divisor) {
        return subtract(divideToIntegralValue(divisor).multiply(divisor));
    }
    public BigDecimal[] divideAndRemainder(BigDecimal divisor) {
        return new BigDecimal[] { divideToIntegralValue(divisor), remainder(divisor) };
    }

    @Native("drl_decimal_round") @Faults @Allocates @NeverNull
    private native BigDecimal roundTo(int precision, RoundingMode mode);
    @Native("drl_decimal_divide_to_precision") @Faults @Allocates @NeverNull
    private native BigDecimal divideTo(BigDecimal divisor, int precision, RoundingMode mode);
    public BigDecimal round(MathContext context) {
        return roundTo(context.getPrecision(), context.getRoundingMode());
    }
    public BigDecimal plus(MathContext context) { return round(context); }
    public BigDecimal negate(MathContext context) { return negate().round(context); }
    public BigDecimal abs(MathContext context) { return abs().round(context); }
    public BigDecimal add(BigDecimal other, MathContext context) {
        return add(other).round(context);
    }
    public BigDecimal subtract(BigDecimal other, MathContext context) {
        return subtract(other).round(context);
    }
    public BigDecimal multiply(BigDecimal other, MathContext context) {
        return multiply(other).round(context);
    }
    public BigDecimal divide(BigDecimal divisor, MathContext context) {
        return divideTo(divisor, context.getPrecision(), context.getRoundingMode());
    }
    // Java rounds at each squaring, with a few digits to spare, so the last digit depends on it.
    public BigDecimal pow(int exponent, MathContext context) {
        if (context.getPrecision() == 0 || exponent == 0) return pow(exponent);
        int size = Math.abs(exponent);
        int spare = String.valueOf(size).length();
        if (size < 0 || spare > 9 || spare > context.getPrecision())
            throw new ArithmeticException("Invalid operation");
        MathContext work =
            new MathContext(context.getPrecision() + spare + 1, context.getRoundingMode());
        BigDecimal power = valueOf(1);
        for (int bit = 1 << 30; bit > 0; bit >>= 1) {
            power = power.multiply(power, work);
            if ((size & bit) != 0) power = power.multiply(this, work);
        }
        return (exponent < 0 ? valueOf(1).divide(power, work) : power).round(context);
    }

    @Native("drl_decimal_set_scale") @Faults @Allocates @NeverNull
    public native BigDecimal setScale(int scale, RoundingMode mode);
    public BigDecimal setScale(int scale) { return setScale(scale, RoundingMode.UNNECESSARY); }
    public BigDecimal setScale(int scale, int mode) {
        return setScale(scale, RoundingMode.valueOf(mode));
    }
    @Native("drl_decimal_strip_zeros") @Faults @Allocates @NeverNull
    public native BigDecimal stripTrailingZeros();
    @Native("drl_decimal_shift") @Faults @Allocates @NeverNull
    private native BigDecimal shift(long tens);
    private BigDecimal movePoint(long places) {
        BigDecimal moved = shift(places);
        return moved.scale() < 0 && places != 0 ? moved.setScale(0) : moved;
    }
    public BigDecimal scaleByPowerOfTen(int tens) { return shift(tens); }
    public BigDecimal movePointRight(int places) { return movePoint(places); }
    public BigDecimal movePointLeft(int places) { return movePoint(-(long) places); }
    public BigDecimal ulp() { return valueOf(1, scale()); }

    @Native("drl_decimal_to_string") @Faults @Allocates @NeverNull
    public native String toString();
    @Native("drl_decimal_to_plain_string") @Faults @Allocates @NeverNull
    public native String toPlainString();
    @Native("drl_decimal_to_big_integer") @Faults @Allocates @NeverNull
    public native BigInteger toBigInteger();
    public BigInteger toBigIntegerExact() { return setScale(0).toBigInteger(); }
    public BigInteger unscaledValue() { return shift(scale()).toBigInteger(); }
    public long longValueExact() {
        if (setScale(0).compareTo(valueOf(longValue())) != 0)
            throw new ArithmeticException("Overflow");
        return longValue();
    }
    public int intValueExact() {
        if (longValueExact() != intValue()) throw new ArithmeticException("Overflow");
        return intValue();
    }
}
