// A set in the order of an enum's constants.
package java.util;

@Native(type = "drl_set", descriptor = "drl_enum_set_type")
public class EnumSet<E extends Enum<E>> implements Set<E>, java.io.Serializable {
    @Native("drl_new_enum_set") @Allocates
    private EnumSet() {}

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) { return new EnumSet<E>(); }
    @Native("drl_enum_set_all") @Calls("compareTo")
    public static native <E extends Enum<E>> EnumSet<E> allOf(Class<E> type);
    @Native("drl_new_enum_set_of") @Calls("compareTo")
    public static native <E extends Enum<E>> EnumSet<E> of(E... elements);
    @Native("drl_new_enum_set_of") @Calls("compareTo")
    public static native <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> elements);
}
