// The box of a boolean.
package java.lang;

@Native(type = "drl_boolean", descriptor = "drl_boolean_type") @Boxes("boolean")
public final class Boolean implements Comparable<Boolean>, java.io.Serializable {
    public static final Boolean TRUE = true;
    public static final Boolean FALSE = false;

    @Native("drl_boolean_of") @NeverNull
    public static native Boolean valueOf(boolean value);
    @Native("drl_boolean_to_string") @Allocates @NeverNull
    public native String toString();
    @Native("drl_boolean_to_string") @Allocates @NeverNull
    public static native String toString(boolean value);
    @Native("drl_boolean_hash")
    public native int hashCode();
    @Native("drl_boolean_hash")
    public static native int hashCode(boolean value);
    @Native("drl_int_compare")
    public static native int compare(boolean left, boolean right);
    public int compareTo(Boolean other) { return compare(this, other); }
    @Native("(bool)")
    public native boolean booleanValue();
    @Native("drl_parse_boolean")
    public static native boolean parseBoolean(String text);
    @Native("drl_boolean_parsed") @NeverNull
    public static native Boolean valueOf(String text);
    public static boolean logicalAnd(boolean left, boolean right) { return left && right; }
    public static boolean logicalOr(boolean left, boolean right) { return left || right; }
    public static boolean logicalXor(boolean left, boolean right) { return left ^ right; }
}
