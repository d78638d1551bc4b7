// The box of a short.
package java.lang;

@Native(type = "drl_short", descriptor = "drl_short_type") @Boxes("short")
public final class Short extends Number implements Comparable<Short> {
    public static final short MIN_VALUE = -32768;
    public static final short MAX_VALUE = 32767;

    @Native("drl_short_of") @NeverNull
    public static native Short valueOf(short value);
    @Native("drl_long_to_string") @Allocates @NeverNull
    public native String toString();
    @Native("drl_long_to_string") @Allocates @NeverNull
    public static native String toString(short value);
    @Native("(int32_t)")
    public native int hashCode();
    @Native("(int32_t)")
    public static native int hashCode(short value);
    @Native("drl_int_subtract")
    public static native int compare(short left, short right);
    public int compareTo(Short other) { return compare(this, other); }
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
    @Native("drl_parse_short") @Faults
    public static native short parseShort(String text);
    @Native("drl_parse_short_radix") @Faults
    public static native short parseShort(String text, int radix);
    @Native("drl_short_parsed") @Faults @NeverNull
    public static native Short valueOf(String text);
    public static Short valueOf(String text, int radix) { return parseShort(text, radix); }
}
