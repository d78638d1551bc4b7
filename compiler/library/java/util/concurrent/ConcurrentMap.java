// A map that refuses null, and may be changed during a loop.
package java.util.concurrent;

@Native(type = "drl_map", descriptor = "drl_concurrent_map_type")
public interface ConcurrentMap<K, V> extends java.util.Map<K, V> {}
