// A place in a list, which can move both ways.
package java.util;

@Native(type = "void", descriptor = "drl_list_iterator_type")
public interface ListIterator<E> extends Iterator<E> {
    @Native("drl_iterator_index")
    public native int nextIndex();
    default int previousIndex() { return nextIndex() - 1; }
    default boolean hasPrevious() { return nextIndex() > 0; }
    @Native("drl_iterator_previous") @Faults @Writes
    public native E previous();
    @Native("drl_iterator_set") @Faults @Allocates @Writes
    public native void set(E element);
    @Native("drl_iterator_add") @Faults @Allocates @Writes
    public native void add(E element);
}
