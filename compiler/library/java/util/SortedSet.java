// A set in the order of its elements.
package java.util;

@Native(type = "drl_set", descriptor = "drl_sorted_set_type")
public interface SortedSet<E> extends Set<E> {
    @Native("drl_collection_first") @Faults
    public native E first();
    @Native("drl_collection_last") @Faults
    public native E last();
}
