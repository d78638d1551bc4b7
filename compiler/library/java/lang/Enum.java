// The parent of every enum. The compiler adds values() and valueOf().
package java.lang;

@Native(type = "drl_enum", descriptor = "drl_enum_type") @Extensible
public abstract class Enum<E extends Enum<E>> implements Comparable<E>, java.io.Serializable {
    @Native("drl_enum_name") @NeverNull
    public native String name();
    @Native("drl_enum_ordinal")
    public native int ordinal();
    @Native("drl_enum_hash_code")
    public native int hashCode();
    @Native("drl_enum_compare") @Faults
    public native int compareTo(E other);
}
