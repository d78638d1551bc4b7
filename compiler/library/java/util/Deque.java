// A queue with two ends.
package java.util;

@Native(type = "drl_collection", descriptor = "drl_deque_type")
public interface Deque<E> extends Queue<E> {
    @Native("drl_deque_add_first") @Faults @Allocates @Writes
    public native void addFirst(E element);
    @Native("drl_deque_add_first") @Faults @Allocates @Writes
    public native void push(E element);
    @Native("drl_deque_add_first") @Faults @Allocates @Writes
    public native boolean offerFirst(E element);
    @Native("drl_collection_add") @Faults @Allocates @Writes
    public native void addLast(E element);
    @Native("drl_collection_add") @Faults @Allocates @Writes
    public native boolean offerLast(E element);
    @Native("drl_collection_first") @Faults
    public native E getFirst();
    @Native("drl_collection_last") @Faults
    public native E getLast();
    @Native("drl_collection_peek_first") @Faults
    public native E peekFirst();
    @Native("drl_collection_peek_last") @Faults
    public native E peekLast();
    @Native("drl_collection_take_first") @Faults @Writes
    public native E pop();
    @Native("drl_collection_take_first") @Faults @Writes
    public native E removeFirst();
    @Native("drl_collection_take_last") @Faults @Writes
    public native E removeLast();
    @Native("drl_collection_poll_first") @Faults @Writes
    public native E pollFirst();
    @Native("drl_collection_poll_last") @Faults @Writes
    public native E pollLast();
}
