// A sorted set.
package java.util;

@Native(type = "drl_set", descriptor = "drl_tree_set_type")
public class TreeSet<E> implements NavigableSet<E>, java.io.Serializable {
    @Native("drl_new_tree_set") @Allocates
    public TreeSet() {}
    @Native("drl_new_tree_set_of") @Calls("compareTo")
    public TreeSet(Collection<? extends E> elements) {}
    @Native("drl_new_tree_set_by") @Allocates @Calls("compare")
    public TreeSet(Comparator<? super E> comparator) {}
}
