// A place in a collection.
package java.util;

@Native(type = "void", descriptor = "drl_iterator_type") @Extensible
public interface Iterator<E> {
    @Native("drl_iterator_has_next")
    public native boolean hasNext();
    @Native("drl_iterator_next") @Faults @Allocates @Writes
    public native E next();
    @Native("drl_iterator_remove") @Faults @Allocates @Writes
    public native void remove();
}
