// A class's natural order.
package java.lang;

@Native(type = "void", descriptor = "drl_comparable_type") @Extensible
public interface Comparable<T> {
    @Native("drl_compare") @Calls("compareTo")
    public native int compareTo(T other);
}
