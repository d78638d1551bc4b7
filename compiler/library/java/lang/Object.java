// The root of all classes.
package java.lang;

@Native(type = "void", descriptor = "drl_object_type") @Extensible
public class Object {
    public Object() {}
    @Native("drl_equals") @Calls("equals hashCode")
    public native boolean equals(Object other);
    @Native("drl_hash") @Calls("equals hashCode")
    public native int hashCode();
    @Native("drl_to_string") @NeverNull @Calls("toString")
    public native String toString();
    @Native("drl_get_class") @NeverNull
    public native Class<?> getClass();
}
