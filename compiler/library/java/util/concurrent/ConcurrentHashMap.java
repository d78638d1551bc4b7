// The usual ConcurrentMap, in the order of insertion.
package java.util.concurrent;

import java.util.Map;

@Native(type = "drl_map", descriptor = "drl_concurrent_hash_map_type")
public class ConcurrentHashMap<K, V> implements ConcurrentMap<K, V>, java.io.Serializable {
    @Native("drl_new_concurrent_hash_map") @Allocates
    public ConcurrentHashMap() {}
    @Native("drl_new_concurrent_hash_map_sized") @Faults @Allocates
    public ConcurrentHashMap(int capacity) {}
    @Native("drl_new_concurrent_hash_map_of") @Calls("equals hashCode")
    public ConcurrentHashMap(Map<? extends K, ? extends V> entries) {}
}
