// The older list.
package java.util;

@Native(type = "drl_list", descriptor = "drl_vector_type")
public class Vector<E> implements List<E>, java.io.Serializable {
    @Native("drl_new_vector") @Allocates
    public Vector() {}
    @Native("drl_new_vector_sized") @Faults @Allocates
    public Vector(int capacity) {}
    @Native("drl_new_vector_of") @Faults @Allocates
    public Vector(Collection<? extends E> elements) {}
    @Native("drl_collection_add") @Faults @Allocates @Writes
    public native void addElement(E element);
    @Native("drl_list_get") @Faults
    public native E elementAt(int index);
    @Native("drl_collection_first") @Faults
    public native E firstElement();
    @Native("drl_collection_last") @Faults
    public native E lastElement();
}
