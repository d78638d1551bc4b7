// A sequence.
package java.util;

import java.util.function.UnaryOperator;

@Native(type = "drl_list", descriptor = "drl_list_type")
public interface List<E> extends Collection<E> {
    @Native("drl_list_of") @Faults @Allocates @NeverNull
    public static native <E> List<E> of(E... elements);
    @Native("drl_list_of") @Faults @Allocates @NeverNull
    public static native <E> List<E> copyOf(Collection<? extends E> elements);

    @Native("drl_collection_add") @Faults @Allocates @Writes
    public native boolean add(E element);
    @Native("drl_collection_add_all") @Faults @Allocates @Writes
    public native boolean addAll(Collection<? extends E> elements);
    @Native("drl_collection_contains") @Calls("equals hashCode")
    public native boolean contains(Object element);
    @Native("drl_list_get") @Faults
    public native E get(int index);
    @Native("drl_list_replace") @Faults @Allocates @Writes
    public native E set(int index, E element);
    @Native("drl_list_insert") @Faults @Allocates @Writes
    public native void add(int index, E element);
    @Native("drl_list_insert_all") @Faults @Allocates @Writes
    public native boolean addAll(int index, Collection<? extends E> elements);
    @Native("drl_list_take") @Faults @Allocates @Writes
    public native E remove(int index);
    @Native("drl_list_index") @Calls("equals hashCode")
    public native int indexOf(Object element);
    @Native("drl_list_last_index") @Calls("equals hashCode")
    public native int lastIndexOf(Object element);
    @Native("drl_list_part") @Faults @Allocates @NeverNull
    public native List<E> subList(int from, int to);
    @Native("drl_new_iterator") @Allocates @NeverNull
    public native ListIterator<E> listIterator();
    @Native("drl_new_iterator_at") @Faults @Allocates @NeverNull
    public native ListIterator<E> listIterator(int index);
    @Native("drl_list_sort_by") @Writes @Calls("compareTo compare")
    public native void sort(Comparator<? super E> comparator);

    default void replaceAll(UnaryOperator<E> operator) {
        for (int i = 0; i < size(); i++) set(i, operator.apply(get(i)));
    }
}
