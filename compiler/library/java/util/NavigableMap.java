// A sorted map that finds a key's neighbours.
package java.util;

@Native(type = "drl_map", descriptor = "drl_navigable_map_type")
public interface NavigableMap<K, V> extends SortedMap<K, V> {
    @Native("drl_sorted_lower") @Calls("compareTo")
    public native K lowerKey(K key);
    @Native("drl_sorted_floor") @Calls("compareTo")
    public native K floorKey(K key);
    @Native("drl_sorted_ceiling") @Calls("compareTo")
    public native K ceilingKey(K key);
    @Native("drl_sorted_higher") @Calls("compareTo")
    public native K higherKey(K key);

    default Map.Entry<K, V> lowerEntry(K key) { return entryFor(lowerKey(key)); }
    default Map.Entry<K, V> floorEntry(K key) { return entryFor(floorKey(key)); }
    default Map.Entry<K, V> ceilingEntry(K key) { return entryFor(ceilingKey(key)); }
    default Map.Entry<K, V> higherEntry(K key) { return entryFor(higherKey(key)); }
    default Map.Entry<K, V> firstEntry() { return isEmpty() ? null : entryFor(firstKey()); }
    default Map.Entry<K, V> lastEntry() { return isEmpty() ? null : entryFor(lastKey()); }

    private Map.Entry<K, V> entryFor(K key) {
        return key == null ? null : new AbstractMap.SimpleImmutableEntry<K, V>(key, get(key));
    }
}
