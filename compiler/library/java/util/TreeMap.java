// A map in the order of its keys.
package java.util;

@Native(type = "drl_map", descriptor = "drl_tree_map_type")
public class TreeMap<K, V> implements NavigableMap<K, V>, java.io.Serializable {
    @Native("drl_new_tree_map") @Allocates
    public TreeMap() {}
    @Native("drl_new_tree_map_of") @Calls("compareTo")
    public TreeMap(Map<? extends K, ? extends V> entries) {}
    @Native("drl_new_tree_map_by") @Allocates @Calls("compare")
    public TreeMap(Comparator<? super K> comparator) {}
}
