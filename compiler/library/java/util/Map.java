// Values by key.
package java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

@Native(type = "drl_map", descriptor = "drl_map_type")
public interface Map<K, V> {
    @Native(type = "drl_map_entry", descriptor = "drl_entry_type")
    interface Entry<K, V> {
        @Native("drl_entry_key")
        public native K getKey();
        @Native("drl_entry_value")
        public native V getValue();
        @Native("drl_entry_set_value") @Writes @Calls("equals hashCode compareTo")
        public native V setValue(V value);

        static <K extends Comparable<? super K>, V> Comparator<Entry<K, V>> comparingByKey() {
            return (left, right) -> left.getKey().compareTo(right.getKey());
        }

        static <K, V extends Comparable<? super V>> Comparator<Entry<K, V>> comparingByValue() {
            return (left, right) -> left.getValue().compareTo(right.getValue());
        }
    }

    @Native("drl_map_count")
    public native int size();
    @Native("drl_map_is_empty")
    public native boolean isEmpty();
    @Native("drl_map_has_key") @Calls("equals hashCode compareTo")
    public native boolean containsKey(Object key);
    @Native("drl_map_has_value") @Calls("equals hashCode")
    public native boolean containsValue(Object value);
    @Native("drl_map_lookup") @Calls("equals hashCode compareTo")
    public native V get(Object key);
    @Native("drl_map_lookup_or") @Calls("equals hashCode compareTo")
    public native V getOrDefault(Object key, V otherwise);
    @Native("drl_map_store") @Writes @Calls("equals hashCode compareTo")
    public native V put(K key, V value);
    @Native("drl_map_store_all") @Writes @Calls("equals hashCode compareTo")
    public native void putAll(Map<? extends K, ? extends V> entries);
    @Native("drl_map_take") @Writes @Calls("equals hashCode compareTo")
    public native V remove(Object key);
    @Native("drl_map_empty") @Faults @Writes
    public native void clear();
    @Native("drl_map_keys") @Allocates @NeverNull
    public native Set<K> keySet();
    @Native("drl_map_values") @Allocates @NeverNull
    public native Collection<V> values();
    @Native("drl_map_entries") @Allocates @NeverNull
    public native Set<Entry<K, V>> entrySet();

    default V putIfAbsent(K key, V value) {
        V old = get(key);
        return old != null ? old : put(key, value);
    }

    default V replace(K key, V value) { return containsKey(key) ? put(key, value) : null; }

    default boolean remove(Object key, Object value) {
        if (!containsKey(key) || !Objects.equals(get(key), value)) return false;
        remove(key);
        return true;
    }

    default V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        V value = get(key);
        if (value == null) {
            value = function.apply(key);
            if (value != null) put(key, value);
        }
        return value;
    }

    default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return get(key) != null ? compute(key, function) : null;
    }

    default V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return settle(key, function.apply(key, get(key)));
    }

    default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        Objects.requireNonNull(value);
        V old = get(key);
        if (old == null) return settle(key, value);
        return settle(key, function.apply(old, value));
    }

    private V settle(K key, V value) {
        if (value == null) remove(key);
        else put(key, value);
        return value;
    }

    default void forEach(BiConsumer<? super K, ? super V> action) {
        for (Entry<K, V> entry : entrySet()) action.accept(entry.getKey(), entry.getValue());
    }

    default void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        for (Entry<K, V> entry : entrySet())
            entry.setValue(function.apply(entry.getKey(), entry.getValue()));
    }

    @Native("drl_entry_of") @Faults @Allocates
    public static native <K, V> Entry<K, V> entry(K key, V value);
    @Native("drl_map_of_entries") @NeverNull @Calls("equals hashCode")
    public static native <K, V> Map<K, V> ofEntries(Entry<? extends K, ? extends V>... entries);
    @Native("drl_map_copy") @NeverNull @Calls("equals hashCode")
    public static native <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> entries);
    @Native("drl_map_of") @Calls("equals hashCode")
    static native <K, V> Map<K, V> ofPairs(Object... keysAndValues);
    static <K, V> Map<K, V> of() { return ofPairs(); }
    static <K, V> Map<K, V> of(K k1, V v1) {
        return ofPairs(k1, v1);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2) {
        return ofPairs(k1, v1, k2, v2);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3) {
        return ofPairs(k1, v1, k2, v2, k3, v3);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4) {
        return ofPairs(k1, v1, k2, v2, k3, v3, k4, v4);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5) {
        return ofPairs(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5,
            K k6, V v6) {
        return ofPairs(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5,
            K k6, V v6, K k7, V v7) {
        return ofPairs(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5,
            K k6, V v6, K k7, V v7, K k8, V v8) {
        return ofPairs(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5,
            K k6, V v6, K k7, V v7, K k8, V v8, K k9, V v9) {
        return ofPairs(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5,
            K k6, V v6, K k7, V v7, K k8, V v8, K k9, V v9, K k10, V v10) {
        return ofPairs(
                k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9, k10, v10);
    }
}
