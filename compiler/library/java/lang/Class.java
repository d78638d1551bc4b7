// A class's name, and tests against it. There is no reflection.
package java.lang;

@Native(type = "drl_class", descriptor = "drl_class_type")
public final class Class<T> {
    @Native("drl_class_name") @Allocates @NeverNull
    public native String getName();
    @Native("drl_class_name") @Allocates @NeverNull
    public native String getTypeName();
    @Native("drl_class_simple_name") @Allocates @NeverNull
    public native String getSimpleName();
    @Native("drl_class_canonical_name") @Allocates @NeverNull
    public native String getCanonicalName();
    @Native("drl_class_is_array")
    public native boolean isArray();
    @Native("drl_class_has_instance")
    public native boolean isInstance(Object object);
    @Native("drl_class_is_assignable") @Faults
    public native boolean isAssignableFrom(Class<?> other);
    @Native("drl_class_cast") @Faults
    public native T cast(Object object);
}
