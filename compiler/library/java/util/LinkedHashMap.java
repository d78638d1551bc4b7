// A map in the order of insertion.
package java.util;

@Native(type = "drl_map", descriptor = "drl_linked_hash_map_type")
public class LinkedHashMap<K, V> extends HashMap<K, V> {
    @Native("drl_new_linked_hash_map") @Allocates
    public LinkedHashMap() {}
    @Native("drl_new_linked_hash_map_sized") @Faults @Allocates
    public LinkedHashMap(int capacity) {}
    @Native("drl_new_linked_hash_map_of") @Calls("equals hashCode")
    public LinkedHashMap(Map<? extends K, ? extends V> entries) {}
}
