// Functions over collections.
package java.util;

public final class Collections {
    public static final List EMPTY_LIST = emptyList();
    public static final Set EMPTY_SET = emptySet();
    public static final Map EMPTY_MAP = emptyMap();

    @Native("drl_empty_list") @Allocates @NeverNull
    public static native <T> List<T> emptyList();
    @Native("drl_empty_set") @Allocates @NeverNull
    public static native <T> Set<T> emptySet();
    @Native("drl_empty_map") @Allocates @NeverNull
    public static native <K, V> Map<K, V> emptyMap();
    @Native("drl_singleton_list") @Allocates @NeverNull
    public static native <T> List<T> singletonList(T element);
    @Native("drl_singleton_set") @NeverNull @Calls("equals hashCode")
    public static native <T> Set<T> singleton(T element);
    @Native("drl_singleton_map") @NeverNull @Calls("equals hashCode")
    public static native <K, V> Map<K, V> singletonMap(K key, V value);
    @Native("drl_list_of_copies") @Faults @Allocates @NeverNull
    public static native <T> List<T> nCopies(int count, T element);

    @Native("drl_read_only_collection") @Faults @Allocates @NeverNull
    public static native <T> Collection<T> unmodifiableCollection(Collection<? extends T> elements);
    @Native("drl_read_only_list") @Faults @Allocates @NeverNull
    public static native <T> List<T> unmodifiableList(List<? extends T> list);
    @Native("drl_read_only_set") @Faults @Allocates @NeverNull
    public static native <T> Set<T> unmodifiableSet(Set<? extends T> set);
    @Native("drl_read_only_map") @Faults @Allocates @NeverNull
    public static native <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map);

    // An engine has one thread.
    public static <T> List<T> synchronizedList(List<T> list) { return list; }
    public static <T> Set<T> synchronizedSet(Set<T> set) { return set; }
    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) { return map; }

    @Native("drl_list_sort") @Writes @Calls("compareTo")
    public static native <T> void sort(List<T> list);
    @Native("drl_list_sort_by") @Writes @Calls("compareTo compare")
    public static native <T> void sort(List<T> list, Comparator<? super T> order);
    @Native("drl_collection_min") @Calls("compareTo")
    public static native <T> T min(Collection<? extends T> elements);
    @Native("drl_collection_max") @Calls("compareTo")
    public static native <T> T max(Collection<? extends T> elements);
    @Native("drl_collection_min_by") @Calls("compareTo compare")
    public static native <T> T min(Collection<? extends T> elements, Comparator<? super T> order);
    @Native("drl_collection_max_by") @Calls("compareTo compare")
    public static native <T> T max(Collection<? extends T> elements, Comparator<? super T> order);
    @Native("drl_collection_add_all") @Writes @Calls("equals hashCode compareTo")
    public static native <T> boolean addAll(Collection<? super T> collection, T... elements);

    public static <T> Comparator<T> reverseOrder() {
        return (left, right) -> ((Comparable<T>) right).compareTo(left);
    }

    public static <T> Comparator<T> reverseOrder(Comparator<T> order) { return order.reversed(); }

    public static <T> void swap(List<T> list, int first, int second) {
        list.set(first, list.set(second, list.get(first)));
    }

    public static <T> void reverse(List<T> list) {
        for (int low = 0, high = list.size() - 1; low < high; low++, high--) swap(list, low, high);
    }

    public static <T> void fill(List<T> list, T element) {
        for (int i = 0; i < list.size(); i++) list.set(i, element);
    }

    public static int frequency(Collection<?> elements, Object wanted) {
        int count = 0;
        for (Object element : elements)
            if (Objects.equals(wanted, element)) count++;
        return count;
    }

    public static boolean disjoint(Collection<?> left, Collection<?> right) {
        for (Object element : right)
            if (left.contains(element)) return false;
        return true;
    }
}
