// A map in the order of an enum's constants.
package java.util;

@Native(type = "drl_map", descriptor = "drl_enum_map_type")
public class EnumMap<K extends Enum<K>, V> implements Map<K, V>, java.io.Serializable {
    @Native("drl_new_enum_map_for") @Faults @Allocates
    public EnumMap(Class<K> keys) {}
    @Native("drl_new_enum_map_of") @Calls("compareTo")
    public EnumMap(Map<K, ? extends V> entries) {}
}
