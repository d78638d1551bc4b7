// A list whose loops see it as it was when they began.
package java.util.concurrent;

import java.util.*;

@Native(type = "drl_list", descriptor = "drl_copy_on_write_list_type")
public class CopyOnWriteArrayList<E> implements List<E>, java.io.Serializable {
    @Native("drl_new_copy_on_write_list") @Allocates
    public CopyOnWriteArrayList() {}
    @Native("drl_new_copy_on_write_list_of") @Faults @Allocates
    public CopyOnWriteArrayList(Collection<? extends E> elements) {}

    public boolean addIfAbsent(E element) { return !contains(element) && add(element); }
}
