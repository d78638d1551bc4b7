// Elements that are taken from the front.
package java.util;

@Native(type = "drl_collection", descriptor = "drl_queue_type")
public interface Queue<E> extends Collection<E> {
    @Native("drl_collection_add") @Writes @Calls("compareTo")
    public native boolean offer(E element);
    @Native("drl_collection_first") @Faults
    public native E element();
    @Native("drl_collection_peek_first") @Faults
    public native E peek();
    @Native("drl_collection_take_first") @Writes @Calls("compareTo")
    public native E remove();
    @Native("drl_collection_poll_first") @Writes @Calls("compareTo")
    public native E poll();
}
