// The box of an int.
package java.lang;

@Native(type = "drl_integer", descriptor = "drl_integer_type") @Boxes("int")
public final class Integer extends Number implements Comparable<Integer> {
    public static final int MIN_VALUE = 0x80000000;
    public static final int MAX_VALUE = 0x7fffffff;
    public static final int SIZE = 32;
    public static final int BYTES = 4;

    @Native("drl_integer_of") @NeverNull
    public static native Integer valueOf(int value);
    @Native("drl_long_to_string") @Allocates @NeverNull
    public native String toString();
    @Native("drl_long_to_string") @Allocates @NeverNull
    public static native String toString(int value);
    @Native("(int32_t)")
    public native int hashCode();
    @Native("(int32_t)")
    public static native int hashCode(int value);
    @Native("drl_int_compare")
    public static native int compare(int left, int right);
    public int compareTo(Integer other) { return compare(this, other); }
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
    @Native("drl_parse_int") @Faults
    public static native int parseInt(String text);
    @Native("drl_parse_int_radix") @Faults
    public static native int parseInt(String text, int radix);
    @Native("drl_integer_parsed") @Faults @NeverNull
    public static native Integer valueOf(String text);
    public static Integer valueOf(String text, int radix) { return parseInt(text, radix); }
    @Native("drl_long_to_radix") @Allocates @NeverNull
    public static native String toString(int value, int radix);
    @Native("drl_int_to_hex") @Allocates @NeverNull
    public static native String toHexString(int value);
    @Native("drl_int_to_octal") @Allocates @NeverNull
    public static native String toOctalString(int value);
    @Native("drl_int_to_binary") @Allocates @NeverNull
    public static native String toBinaryString(int value);
    @Native("drl_int_add")
    public static native int sum(int left, int right);
    @Native("drl_int_max")
    public static native int max(int left, int right);
    @Native("drl_int_min")
    public static native int min(int left, int right);
    @Native("drl_long_sign")
    public static native int signum(int value);
    @Native("drl_int_bit_count")
    public static native int bitCount(int value);
}
