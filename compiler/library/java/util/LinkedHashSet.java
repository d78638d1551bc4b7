// A set in the order of insertion.
package java.util;

@Native(type = "drl_set", descriptor = "drl_linked_hash_set_type")
public class LinkedHashSet<E> extends HashSet<E> {
    @Native("drl_new_linked_hash_set") @Allocates
    public LinkedHashSet() {}
    @Native("drl_new_linked_hash_set_sized") @Faults @Allocates
    public LinkedHashSet(int capacity) {}
    @Native("drl_new_linked_hash_set_of") @Calls("equals hashCode")
    public LinkedHashSet(Collection<? extends E> elements) {}
}
