// What lists, sets and queues have in common.
package java.util;

import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

@Native(type = "drl_collection", descriptor = "drl_collection_type")
public interface Collection<E> extends Iterable<E> {
    @Native("drl_collection_size")
    public native int size();
    @Native("drl_collection_is_empty")
    public native boolean isEmpty();
    @Native("drl_collection_contains") @Calls("equals hashCode compareTo")
    public native boolean contains(Object element);
    @Native("drl_collection_contains_all") @Calls("equals hashCode compareTo")
    public native boolean containsAll(Collection<?> elements);
    @Native("drl_collection_add") @Writes @Calls("equals hashCode compareTo")
    public native boolean add(E element);
    @Native("drl_collection_add_all") @Writes @Calls("equals hashCode compareTo")
    public native boolean addAll(Collection<? extends E> elements);
    @Native("drl_collection_remove") @Writes @Calls("equals hashCode compareTo")
    public native boolean remove(Object element);
    @Native("drl_collection_remove_all") @Writes @Calls("equals hashCode compareTo")
    public native boolean removeAll(Collection<?> elements);
    @Native("drl_collection_retain_all") @Writes @Calls("equals hashCode compareTo")
    public native boolean retainAll(Collection<?> elements);
    @Native("drl_collection_clear") @Faults @Allocates @Writes
    public native void clear();
    @Native("drl_collection_to_array") @Allocates @NeverNull
    public native Object[] toArray();
    @Native("drl_collection_into_array") @Faults @Allocates @Writes @NeverNull
    public native <T> T[] toArray(T[] array);
    default <T> T[] toArray(IntFunction<T[]> maker) { return toArray(maker.apply(0)); }

    default Stream<E> stream() { return Stream.over(this); }
    default Stream<E> parallelStream() { return stream(); }

    default boolean removeIf(Predicate<? super E> filter) {
        boolean[] marks = new boolean[size()];
        int index = 0;
        for (E element : this) marks[index++] = filter.test(element);
        return dropMarked(marks);
    }

    @Native("drl_collection_drop") @Writes @Calls("compareTo")
    native boolean dropMarked(boolean[] marks);
}
