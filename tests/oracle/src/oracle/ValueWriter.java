// Turns Java objects into the JSON of a reply, as docs/scripts.md defines it.
package oracle;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

final class ValueWriter {
    private final Names names;

    /** The objects whose fields are being written. */
    private final Set<Object> enclosing = Collections.newSetFromMap(new IdentityHashMap<>());

    ValueWriter(Names names) {
        this.names = names;
    }

    Object write(Object value) {
        if (value == null || value instanceof Boolean) {
            return value;
        }
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        if (value instanceof Date date) {
            return date.toInstant().toString();
        }
        if (isText(value)) {
            return value.toString();
        }
        if (value instanceof Number number) {
            String text = number.toString();
            return Double.isFinite(number.doubleValue()) ? new Json.Numeral(text) : text;
        }
        if (value instanceof Collection<?> elements) {
            return elements.stream().map(this::write).toList();
        }
        if (value instanceof Map<?, ?> map) {
            return writeMap(map);
        }
        return value.getClass().isArray() ? writeArray(value) : writeObject(value);
    }

    private static boolean isText(Object value) {
        return value instanceof CharSequence
                || value instanceof Character
                || value instanceof BigDecimal
                || value instanceof Temporal
                || value instanceof TemporalAmount;
    }

    private static boolean fitsAsKey(Object key) {
        return key instanceof String
                || key instanceof Number
                || key instanceof Character
                || key instanceof Boolean
                || key instanceof Enum<?>;
    }

    private Object writeMap(Map<?, ?> map) {
        if (!map.keySet().stream().allMatch(ValueWriter::fitsAsKey)) {
            return map.entrySet().stream()
                    .map(entry -> Arrays.asList(write(entry.getKey()), write(entry.getValue())))
                    .toList();
        }
        Map<String, Object> members = new LinkedHashMap<>();
        map.forEach((key, value) -> members.put(write(key).toString(), write(value)));
        return members;
    }

    private List<Object> writeArray(Object array) {
        List<Object> elements = new ArrayList<>();
        for (int i = 0; i < Array.getLength(array); i++) {
            elements.add(write(Array.get(array, i)));
        }
        return elements;
    }

    private Map<String, Object> writeObject(Object object) {
        String id = names.id(object);
        if (id != null && !enclosing.isEmpty()) {
            return Map.of("@ref", id);
        }
        if (!enclosing.add(object)) {
            return Map.of("@cycle", true);
        }
        Map<String, Object> members = new LinkedHashMap<>();
        members.put("@type", object.getClass().getSimpleName());
        if (id != null) {
            members.put("@id", id);
        }
        try {
            for (Field field : Fields.of(object.getClass())) {
                members.put(field.getName(), write(field.get(object)));
            }
        } catch (IllegalAccessException closed) {
            throw new IllegalStateException(closed);
        } finally {
            enclosing.remove(object);
        }
        return members;
    }
}
