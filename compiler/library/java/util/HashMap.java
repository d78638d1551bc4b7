// The usual map. Unlike Java's, it keeps the order of insertion.
package java.util;

@Native(type = "drl_map", descriptor = "drl_hash_map_type")
public class HashMap<K, V> implements Map<K, V>, java.io.Serializable {
    @Native("drl_new_hash_map") @Allocates
    public HashMap() {}
    @Native("drl_new_hash_map_sized") @Faults @Allocates
    public HashMap(int capacity) {}
    @Native("drl_new_hash_map_of") @Calls("equals hashCode")
    public HashMap(Map<? extends K, ? extends V> entries) {}
}
