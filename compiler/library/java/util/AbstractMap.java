// Only its entry classes: a map of your own cannot be compiled.
package java.util;

public final class AbstractMap {
    @Native(type = "drl_map_entry", descriptor = "drl_simple_entry_type")
    public static class SimpleEntry<K, V> implements Map.Entry<K, V> {
        @Native("drl_new_simple_entry") @Allocates
        public SimpleEntry(K key, V value) {}
    }

    @Native(type = "drl_map_entry", descriptor = "drl_fixed_entry_type")
    public static class SimpleImmutableEntry<K, V> implements Map.Entry<K, V> {
        @Native("drl_new_fixed_entry") @Allocates
        public SimpleImmutableEntry(K key, V value) {}
    }
}
