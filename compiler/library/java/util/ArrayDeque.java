// The usual queue and stack.
package java.util;

@Native(type = "drl_collection", descriptor = "drl_array_deque_type")
public class ArrayDeque<E> implements Deque<E>, java.io.Serializable {
    @Native("drl_new_array_deque") @Allocates
    public ArrayDeque() {}
    @Native("drl_new_array_deque_sized") @Faults @Allocates
    public ArrayDeque(int capacity) {}
    @Native("drl_new_array_deque_of") @Faults @Allocates
    public ArrayDeque(Collection<? extends E> elements) {}
}
