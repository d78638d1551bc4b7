// The usual set. Unlike Java's, it keeps the order of insertion.
package java.util;

@Native(type = "drl_set", descriptor = "drl_hash_set_type")
public class HashSet<E> implements Set<E>, java.io.Serializable {
    @Native("drl_new_hash_set") @Allocates
    public HashSet() {}
    @Native("drl_new_hash_set_sized") @Faults @Allocates
    public HashSet(int capacity) {}
    @Native("drl_new_hash_set_of") @Calls("equals hashCode")
    public HashSet(Collection<? extends E> elements) {}
}
