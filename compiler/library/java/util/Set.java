// Distinct elements.
package java.util;

@Native(type = "drl_set", descriptor = "drl_set_type")
public interface Set<E> extends Collection<E> {
    @Native("drl_set_of") @NeverNull @Calls("equals hashCode")
    public static native <E> Set<E> of(E... elements);
    @Native("drl_set_copy") @NeverNull @Calls("equals hashCode")
    public static native <E> Set<E> copyOf(Collection<? extends E> elements);
}
