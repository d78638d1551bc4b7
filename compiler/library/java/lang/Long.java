// The box of a long.
package java.lang;

@Native(type = "drl_long", descriptor = "drl_long_type") @Boxes("long")
public final class Long extends Number implements Comparable<Long> {
    public static final long MIN_VALUE = 0x8000000000000000L;
    public static final long MAX_VALUE = 0x7fffffffffffffffL;
    public static final int SIZE = 64;
    public static final int BYTES = 8;

    @Native("drl_long_of") @NeverNull
    public static native Long valueOf(long value);
    @Native("drl_long_to_string") @Allocates @NeverNull
    public native String toString();
    @Native("drl_long_to_string") @Allocates @NeverNull
    public static native String toString(long value);
    @Native("drl_long_hash")
    public native int hashCode();
    @Native("drl_long_hash")
    public static native int hashCode(long value);
    @Native("drl_long_compare")
    public static native int compare(long left, long right);
    public int compareTo(Long other) { return compare(this, other); }
    @Native("(int8_t)")
    public native byte byteValue();
    @Native("(int16_t)")
    public native short shortValue();
    @Native("(int32_t)")
    public native int intValue();
    @Native("(int64_t)")
    public native long longValue();
    @Native("(float)")
    public native float floatValue();
    @Native("(double)")
    public native double doubleValue();
    @Native("drl_parse_long") @Faults
    public static native long parseLong(String text);
    @Native("drl_parse_long_radix") @Faults
    public static native long parseLong(String text, int radix);
    @Native("drl_long_parsed") @Faults @NeverNull
    public static native Long valueOf(String text);
    public static Long valueOf(String text, int radix) { return parseLong(text, radix); }
    @Native("drl_long_to_radix") @Allocates @NeverNull
    public static native String toString(long value, int radix);
    @Native("drl_long_to_hex") @Allocates @NeverNull
    public static native String toHexString(long value);
    @Native("drl_long_to_octal") @Allocates @NeverNull
    public static native String toOctalString(long value);
    @Native("drl_long_to_binary") @Allocates @NeverNull
    public static native String toBinaryString(long value);
    @Native("drl_long_add")
    public static native long sum(long left, long right);
    @Native("drl_long_max")
    public static native long max(long left, long right);
    @Native("drl_long_min")
    public static native long min(long left, long right);
    @Native("drl_long_sign")
    public static native int signum(long value);
    @Native("drl_long_bit_count")
    public static native int bitCount(long value);
}
