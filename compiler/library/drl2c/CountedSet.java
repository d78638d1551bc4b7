// The state of collectSet: an element stays until it has been removed as often as it was added.
package drl2c;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

public final class CountedSet {
    public final Set<Object> elements = new HashSet<>();
    // How often each element was added beyond the first time, where that is not 0.
    private final Map<Object, Integer> repeats = new HashMap<>();

    public void add(Object element) {
        if (!elements.add(element))
            repeats.put(element, repeats.getOrDefault(element, 0) + 1);
    }

    // False if it is not there.
    public boolean remove(Object element) {
        Integer count = repeats.get(element);
        if (count == null)
            return elements.remove(element);
        if (count == 1)
            repeats.remove(element);
        else
            repeats.put(element, count - 1);
        return true;
    }
}
