// A sorted set that finds an element's neighbours.
package java.util;

@Native(type = "drl_set", descriptor = "drl_navigable_set_type")
public interface NavigableSet<E> extends SortedSet<E> {
    @Native("drl_sorted_lower") @Calls("compareTo")
    public native E lower(E element);
    @Native("drl_sorted_floor") @Calls("compareTo")
    public native E floor(E element);
    @Native("drl_sorted_ceiling") @Calls("compareTo")
    public native E ceiling(E element);
    @Native("drl_sorted_higher") @Calls("compareTo")
    public native E higher(E element);
    @Native("drl_collection_poll_first") @Faults @Writes
    public native E pollFirst();
    @Native("drl_collection_poll_last") @Faults @Writes
    public native E pollLast();
}
