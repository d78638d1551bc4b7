// The box of a double.
package java.lang;

@Native(type = "drl_double", descriptor = "drl_double_type") @Boxes("double")
public final class Double extends Number implements Comparable<Double> {
    public static final double MIN_VALUE = 4.9e-324;
    public static final double MIN_NORMAL = 2.2250738585072014e-308;
    public static final double MAX_VALUE = 1.7976931348623157e308;
    public static final double POSITIVE_INFINITY = 1.0 / 0.0;
    public static final double NEGATIVE_INFINITY = -1.0 / 0.0;
    public static final double NaN = 0.0 / 0.0;

    @Native("drl_double_to_int")
    public native int intValue();
    @Native("drl_double_to_long")
    public native long longValue();
    @Native("(float)")
    public native float floatValue();
    @Native("(double)")
    public native double doubleValue();
    @Native("drl_parse_double") @Faults
    public static native double parseDouble(String text);
    @Native("drl_double_parsed") @Faults @NeverNull
    public static native Double valueOf(String text);
    @Native("drl_is_nan")
    public native boolean isNaN();
    @Native("drl_is_nan")
    public static native boolean isNaN(double value);
    @Native("drl_is_infinite")
    public native boolean isInfinite();
    @Native("drl_is_infinite")
    public static native boolean isInfinite(double value);
    @Native("drl_is_finite")
    public static native boolean isFinite(double value);
    @Native("drl_double_max")
    public static native double max(double left, double right);
    @Native("drl_double_min")
    public static native double min(double left, double right);
    public static double sum(double left, double right) { return left + right; }
    @Native("drl_double_bits")
    public static native long doubleToLongBits(double value);
    @Native("drl_double_from_bits")
    public static native double longBitsToDouble(long bits);
    @Native("drl_double_of") @NeverNull
    public static native Double valueOf(double value);
    @Native("drl_double_to_string") @Allocates @NeverNull
    public native String toString();
    @Native("drl_double_to_string") @Allocates @NeverNull
    public static native String toString(double value);
    @Native("drl_double_hash")
    public native int hashCode();
    @Native("drl_double_hash")
    public static native int hashCode(double value);
    @Native("drl_double_compare")
    public static native int compare(double left, double right);
    public int compareTo(Double other) { return compare(this, other); }
}
