// A queue that gives its least element first.
package java.util;

@Native(type = "drl_collection", descriptor = "drl_priority_queue_type")
public class PriorityQueue<E> implements Queue<E>, java.io.Serializable {
    @Native("drl_new_priority_queue") @Allocates
    public PriorityQueue() {}
    @Native("drl_new_priority_queue_sized") @Faults @Allocates
    public PriorityQueue(int capacity) {}
    @Native("drl_new_priority_queue_of") @Calls("compareTo")
    public PriorityQueue(Collection<? extends E> elements) {}
    @Native("drl_new_priority_queue_by") @Allocates @Calls("compare")
    public PriorityQueue(Comparator<? super E> comparator) {}
}
