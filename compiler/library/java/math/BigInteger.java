// Integers of up to 150 digits.
package java.math;

@Native(type = "drl_decimal", descriptor = "drl_big_integer_type")
public final class BigInteger extends Number implements Comparable<BigInteger> {
    public static final BigInteger ZERO = valueOf(0);
    public static final BigInteger ONE = valueOf(1);
    public static final BigInteger TWO = valueOf(2);
    public static final BigInteger TEN = valueOf(10);

    @Native("drl_big_integer_parse") @Faults @Allocates @NeverNull
    public BigInteger(String text) {}
    @Native("drl_big_integer_of_long") @Faults @Allocates @NeverNull
    public static native BigInteger valueOf(long value);

    @Native("drl_decimal_signum")
    public native int signum();
    @Native("drl_decimal_compare") @Faults
    public native int compareTo(BigInteger other);
    public BigInteger min(BigInteger other) { return compareTo(other) < 0 ? this : other; }
    public BigInteger max(BigInteger other) { return compareTo(other) > 0 ? this : other; }

    @Native("drl_decimal_negate") @Faults @Allocates @NeverNull
    public native BigInteger negate();
    public BigInteger abs() { return signum() < 0 ? negate() : this; }
    @Native("drl_decimal_add") @Faults @Allocates @NeverNull
    public native BigInteger add(BigInteger other);
    @Native("drl_decimal_subtract") @Faults @Allocates @NeverNull
    public native BigInteger subtract(BigInteger other);
    @Native("drl_decimal_multiply") @Faults @Allocates @NeverNull
    public native BigInteger multiply(BigInteger other);
    @Native("drl_decimal_divide_to_integer") @Faults @Allocates @NeverNull
    public native BigInteger divide(BigInteger divisor);
    @Native("drl_decimal_pow") @Faults @Allocates @NeverNull
    public native BigInteger pow(int exponent);
    public BigInteger remainder(BigInteger divisor) {
        return subtract(divide(divisor).multiply(divisor));
    }
    public BigInteger mod(BigInteger modulus) {
        if (modulus.signum() <= 0) throw new ArithmeticException("BigInteger: modulus not positive");
        BigInteger rest = remainder(modulus);
        return rest.signum() < 0 ? rest.add(modulus) : rest;
    }
    public BigInteger gcd(BigInteger other) {
        BigInteger common = abs();
        while (other.signum() != 0) {
            BigInteger rest = common.remainder(other);
            common = other.abs();
            other = rest;
        }
        return common;
    }

    @Native("drl_decimal_to_string") @Faults @Allocates @NeverNull
    public native String toString();
    public long longValueExact() {
        if (compareTo(valueOf(longValue())) != 0)
            throw new ArithmeticException("BigInteger out of long range");
        return longValue();
    }
    public int intValueExact() {
        if (compareTo(valueOf(intValue())) != 0)
            throw new ArithmeticException("BigInteger out of int range");
        return intValue();
    }
}
