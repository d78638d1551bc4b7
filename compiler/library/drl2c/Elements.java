// What `from` and `collect` do with lists, beyond what the runtime does.
package drl2c;

import java.util.ArrayList;
import java.util.List;

public final class Elements {
    // By identity: a collected fact may have changed so that it equals another.
    public static boolean removeSame(List<Object> list, Object element) {
        for (int i = 0; i < list.size(); i++) {
            if (list.get(i) == element) {
                list.remove(i);
                return true;
            }
        }
        return false;
    }

    public static List<Object> of(Iterable<?> elements) {
        List<Object> list = new ArrayList<>();
        if (elements != null) {
            for (Object element : elements)
                list.add(element);
        }
        return list;
    }
}
