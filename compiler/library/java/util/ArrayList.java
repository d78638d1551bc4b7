// The usual list.
package java.util;

@Native(type = "drl_list", descriptor = "drl_array_list_type")
public class ArrayList<E> implements List<E>, java.io.Serializable {
    @Native("drl_new_array_list") @Allocates
    public ArrayList() {}
    @Native("drl_new_array_list_sized") @Faults @Allocates
    public ArrayList(int capacity) {}
    @Native("drl_new_array_list_of") @Faults @Allocates
    public ArrayList(Collection<? extends E> elements) {}
    public void ensureCapacity(int capacity) {}
    public void trimToSize() {}
}
