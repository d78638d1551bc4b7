// The objects to which a script has given an "@id".
package oracle;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

final class Names {
    private final Map<String, Object> objects = new HashMap<>();
    private final Map<Object, String> ids = new IdentityHashMap<>();

    void define(String id, Object object) {
        ids.remove(objects.put(id, object));
        ids.put(object, id);
    }

    Object object(String id) {
        if (!objects.containsKey(id)) {
            throw new IllegalArgumentException("unknown id " + id);
        }
        return objects.get(id);
    }

    /** Null for an object without a name. */
    String id(Object object) {
        return ids.get(object);
    }
}
