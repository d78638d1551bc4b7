// The box of a byte.
package java.lang;

@Native(type = "drl_byte", descriptor = "drl_byte_type") @Boxes("byte")
public final class Byte extends Number implements Comparable<Byte> {
    public static final byte MIN_VALUE = -128;
    public static final byte MAX_VALUE = 127;

    @Native("drl_byte_of") @NeverNull
    public static native Byte valueOf(byte value);
    @Native("drl_long_to_string") @Allocates @NeverNull
    public native String toString();
    @Native("drl_long_to_string") @Allocates @NeverNull
    public static native String toString(byte value);
    @Native("(int32_t)")
    public native int hashCode();
    @Native("(int32_t)")
    public static native int hashCode(byte value);
    @Native("drl_int_subtract")
    public static native int compare(byte left, byte right);
    public int compareTo(Byte other) { return compare(this, other); }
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
    @Native("drl_parse_byte") @Faults
    public static native byte parseByte(String text);
    @Native("drl_parse_byte_radix") @Faults
    public static native byte parseByte(String text, int radix);
    @Native("drl_byte_parsed") @Faults @NeverNull
    public static native Byte valueOf(String text);
    public static Byte valueOf(String text, int radix) { return parseByte(text, radix); }
}
