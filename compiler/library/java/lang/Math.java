// Numeric functions. Those from libm may differ from Java's in the last place.
package java.lang;

public final class Math {
    public static final double PI = 3.141592653589793;
    public static final double E = 2.718281828459045;

    @Native("drl_int_abs")
    public static native int abs(int value);
    @Native("drl_int_max")
    public static native int max(int left, int right);
    @Native("drl_int_min")
    public static native int min(int left, int right);
    @Native("drl_long_abs")
    public static native long abs(long value);
    @Native("drl_long_max")
    public static native long max(long left, long right);
    @Native("drl_long_min")
    public static native long min(long left, long right);
    @Native("drl_float_abs")
    public static native float abs(float value);
    @Native("drl_float_max")
    public static native float max(float left, float right);
    @Native("drl_float_min")
    public static native float min(float left, float right);
    @Native("drl_double_abs")
    public static native double abs(double value);
    @Native("drl_double_max")
    public static native double max(double left, double right);
    @Native("drl_double_min")
    public static native double min(double left, double right);

    @Native("drl_int_add_exact") @Faults
    public static native int addExact(int left, int right);
    @Native("drl_int_subtract_exact") @Faults
    public static native int subtractExact(int left, int right);
    @Native("drl_int_multiply_exact") @Faults
    public static native int multiplyExact(int left, int right);
    @Native("drl_int_floor_divide") @Faults
    public static native int floorDiv(int left, int right);
    @Native("drl_int_floor_remainder") @Faults
    public static native int floorMod(int left, int right);
    @Native("drl_long_add_exact") @Faults
    public static native long addExact(long left, long right);
    @Native("drl_long_subtract_exact") @Faults
    public static native long subtractExact(long left, long right);
    @Native("drl_long_multiply_exact") @Faults
    public static native long multiplyExact(long left, long right);
    @Native("drl_long_floor_divide") @Faults
    public static native long floorDiv(long left, long right);
    @Native("drl_long_floor_remainder") @Faults
    public static native long floorMod(long left, long right);
    public static int floorMod(long left, int right) { return (int) floorMod(left, (long) right); }
    @Native("drl_long_to_int_exact") @Faults
    public static native int toIntExact(long value);

    @Native("drl_float_round")
    public static native int round(float value);
    @Native("drl_double_round")
    public static native long round(double value);
    public static float signum(float value) { return value > 0 ? 1f : value < 0 ? -1f : value; }
    public static double signum(double value) { return value > 0 ? 1d : value < 0 ? -1d : value; }
    public static double toRadians(double degrees) { return degrees * 0.017453292519943295; }
    public static double toDegrees(double radians) { return radians * 57.29577951308232; }

    @Native("floor")
    public static native double floor(double value);
    @Native("ceil")
    public static native double ceil(double value);
    @Native("rint")
    public static native double rint(double value);
    @Native("sqrt")
    public static native double sqrt(double value);
    @Native("cbrt")
    public static native double cbrt(double value);
    @Native("exp")
    public static native double exp(double value);
    @Native("expm1")
    public static native double expm1(double value);
    @Native("log")
    public static native double log(double value);
    @Native("log10")
    public static native double log10(double value);
    @Native("log1p")
    public static native double log1p(double value);
    @Native("sin")
    public static native double sin(double value);
    @Native("cos")
    public static native double cos(double value);
    @Native("tan")
    public static native double tan(double value);
    @Native("asin")
    public static native double asin(double value);
    @Native("acos")
    public static native double acos(double value);
    @Native("atan")
    public static native double atan(double value);
    @Native("sinh")
    public static native double sinh(double value);
    @Native("cosh")
    public static native double cosh(double value);
    @Native("tanh")
    public static native double tanh(double value);
    @Native("pow")
    public static native double pow(double base, double exponent);
    @Native("atan2")
    public static native double atan2(double y, double x);
    @Native("hypot")
    public static native double hypot(double x, double y);
    @Native("copysign")
    public static native double copySign(double magnitude, double sign);
}
