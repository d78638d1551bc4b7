// The box of a float.
package java.lang;

@Native(type = "drl_float", descriptor = "drl_float_type") @Boxes("float")
public final class Float extends Number implements Comparable<Float> {
    public static final float MIN_VALUE = 1.4e-45f;
    public static final float MIN_NORMAL = 1.17549435e-38f;
    public static final float MAX_VALUE = 3.4028235e38f;
    public static final float POSITIVE_INFINITY = 1.0f / 0.0f;
    public static final float NEGATIVE_INFINITY = -1.0f / 0.0f;
    public static final float NaN = 0.0f / 0.0f;

    @Native("drl_double_to_int")
    public native int intValue();
    @Native("drl_double_to_long")
    public native long longValue();
    @Native("(float)")
    public native float floatValue();
    @Native("(double)")
    public native double doubleValue();
    @Native("drl_parse_float") @Faults
    public static native float parseFloat(String text);
    @Native("drl_float_parsed") @Faults @NeverNull
    public static native Float valueOf(String text);
    @Native("drl_is_nan")
    public native boolean isNaN();
    @Native("drl_is_nan")
    public static native boolean isNaN(float value);
    @Native("drl_is_infinite")
    public native boolean isInfinite();
    @Native("drl_is_infinite")
    public static native boolean isInfinite(float value);
    @Native("drl_is_finite")
    public static native boolean isFinite(float value);
    @Native("drl_float_max")
    public static native float max(float left, float right);
    @Native("drl_float_min")
    public static native float min(float left, float right);
    public static float sum(float left, float right) { return left + right; }
    @Native("drl_float_bits")
    public static native int floatToIntBits(float value);
    @Native("drl_float_from_bits")
    public static native float intBitsToFloat(int bits);
    @Native("drl_float_of") @NeverNull
    public static native Float valueOf(float value);
    @Native("drl_float_to_string") @Allocates @NeverNull
    public native String toString();
    @Native("drl_float_to_string") @Allocates @NeverNull
    public static native String toString(float value);
    @Native("drl_float_hash")
    public native int hashCode();
    @Native("drl_float_hash")
    public static native int hashCode(float value);
    @Native("drl_double_compare")
    public static native int compare(float left, float right);
    public int compareTo(Float other) { return compare(this, other); }
    // For `new Float(1.5)`: a box's constructors stand for valueOf().
    @Native("drl_float_of_double") @NeverNull
    public static native Float valueOf(double value);
}
