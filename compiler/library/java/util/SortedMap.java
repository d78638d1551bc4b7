// A map in the order of its keys.
package java.util;

@Native(type = "drl_map", descriptor = "drl_sorted_map_type")
public interface SortedMap<K, V> extends Map<K, V> {
    @Native("drl_map_first_key") @Faults
    public native K firstKey();
    @Native("drl_map_last_key") @Faults
    public native K lastKey();
}
