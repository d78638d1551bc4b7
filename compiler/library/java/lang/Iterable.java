// What a for-each loop takes.
package java.lang;

import java.util.Iterator;
import java.util.function.Consumer;

@Native(type = "void", descriptor = "drl_iterable_type") @Extensible
public interface Iterable<T> {
    @Native("drl_new_iterator") @Allocates @NeverNull
    public native Iterator<T> iterator();

    default void forEach(Consumer<? super T> action) {
        for (T element : this) action.accept(element);
    }
}
