// A list whose top is its end.
package java.util;

@Native(type = "drl_list", descriptor = "drl_stack_type")
public class Stack<E> extends Vector<E> {
    @Native("drl_new_stack") @Allocates
    public Stack() {}
    @Native("drl_collection_is_empty")
    public native boolean empty();

    public E push(E element) {
        add(element);
        return element;
    }

    public E peek() {
        if (isEmpty()) throw new EmptyStackException();
        return lastElement();
    }

    public E pop() {
        if (isEmpty()) throw new EmptyStackException();
        return remove(size() - 1);
    }
}
