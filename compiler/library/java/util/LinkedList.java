// A list that is also a deque. It is kept in an array, which is quick at both ends.
package java.util;

@Native(type = "drl_list", descriptor = "drl_linked_list_type")
public class LinkedList<E> implements List<E>, Deque<E>, java.io.Serializable {
    @Native("drl_new_linked_list") @Allocates
    public LinkedList() {}
    @Native("drl_new_linked_list_of") @Faults @Allocates
    public LinkedList(Collection<? extends E> elements) {}
}
