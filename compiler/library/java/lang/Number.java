// The parent of the numeric boxes and of the big numbers.
package java.lang;

@Native(type = "void", descriptor = "drl_number_type")
public abstract class Number implements java.io.Serializable {
    @Native("drl_number_int")
    public native int intValue();
    @Native("drl_number_long")
    public native long longValue();
    @Native("drl_number_float")
    public native float floatValue();
    @Native("drl_number_double")
    public native double doubleValue();
    public short shortValue() { return (short) intValue(); }
    public byte byteValue() { return (byte) intValue(); }
}
