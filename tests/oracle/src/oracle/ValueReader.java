// Makes Java objects from the JSON of a script, as docs/scripts.md defines it.
package oracle;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

final class ValueReader {
    private final RuleBase rules;
    private final Names names;

    ValueReader(RuleBase rules, Names names) {
        this.rules = rules;
        this.names = names;
    }

    /** The value that the JSON stands for in a place of the given type. */
    Object read(Object json, Type place) throws ReflectiveOperationException {
        Class<?> type = erasure(place);
        if (json == null) {
            return null;
        }
        if (json instanceof Map<?, ?> members) {
            return readMembers(members, place);
        }
        if (!(json instanceof List<?> elements)) {
            return Scalars.read(json, type);
        }
        if (type.isArray()) {
            return readArray(elements, type.getComponentType());
        }
        return Map.class.isAssignableFrom(type)
                ? readPairs(elements, place)
                : readCollection(elements, place);
    }

    /** Writes every member whose key does not start with "@" into the field of that name. */
    void setFields(Object object, Map<?, ?> members) throws ReflectiveOperationException {
        for (Map.Entry<?, ?> member : members.entrySet()) {
            String key = (String) member.getKey();
            if (!key.startsWith("@")) {
                Field field = Fields.named(object.getClass(), key);
                field.set(object, read(member.getValue(), field.getGenericType()));
            }
        }
    }

    private Object readMembers(Map<?, ?> members, Type place) throws ReflectiveOperationException {
        Class<?> type = erasure(place);
        if (members.get("@ref") instanceof String id) {
            return names.object(id);
        }
        if (members.get("@type") instanceof String name) {
            return readObject(members, rules.classNamed(name));
        }
        if (!type.isAssignableFrom(LinkedHashMap.class)) {
            return readObject(members, type);
        }
        List<List<Object>> pairs = new ArrayList<>();
        members.forEach((key, value) -> pairs.add(Arrays.asList(key, value)));
        return readPairs(pairs, place);
    }

    private Object readObject(Map<?, ?> members, Class<?> type)
            throws ReflectiveOperationException {
        boolean byComponents = type.isRecord() && !members.containsKey("@args");
        Object object = construct(type, byComponents ? components(members, type) : args(members));
        if (members.get("@id") instanceof String id) {
            names.define(id, object);
        }
        if (!byComponents) {
            setFields(object, members);
        }
        return object;
    }

    private static List<?> args(Map<?, ?> members) {
        return members.get("@args") instanceof List<?> args ? args : List.of();
    }

    private static List<?> components(Map<?, ?> members, Class<?> type) {
        return Arrays.stream(type.getRecordComponents())
                .map(component -> members.get(component.getName()))
                .toList();
    }

    private Object construct(Class<?> type, List<?> args) throws ReflectiveOperationException {
        Constructor<?>[] constructors = type.getDeclaredConstructors();
        Arrays.sort(constructors, Comparator.comparing(Constructor::toString));
        RuntimeException misfit = new IllegalArgumentException("no such constructor of " + type);
        for (Constructor<?> constructor : constructors) {
            if (constructor.getParameterCount() == args.size()) {
                try {
                    constructor.setAccessible(true);
                    return constructor.newInstance(readArguments(args, constructor));
                } catch (IllegalArgumentException | ClassCastException wrongTypes) {
                    misfit = wrongTypes;
                }
            }
        }
        if (args.isEmpty()) {
            return allocate(type);
        }
        throw misfit;
    }

    private Object[] readArguments(List<?> args, Constructor<?> constructor)
            throws ReflectiveOperationException {
        Object[] values = new Object[args.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = read(args.get(i), constructor.getGenericParameterTypes()[i]);
        }
        return values;
    }

    /** An object on which no constructor has run. Naming Unsafe directly is a javac warning. */
    private static Object allocate(Class<?> type) throws ReflectiveOperationException {
        Class<?> unsafe = Class.forName("sun.misc.Unsafe");
        Field instance = unsafe.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        return unsafe.getMethod("allocateInstance", Class.class).invoke(instance.get(null), type);
    }

    private Object readArray(List<?> elements, Class<?> elementType)
            throws ReflectiveOperationException {
        Object array = Array.newInstance(elementType, elements.size());
        for (int i = 0; i < elements.size(); i++) {
            Array.set(array, i, read(elements.get(i), elementType));
        }
        return array;
    }

    private Object readCollection(List<?> elements, Type place)
            throws ReflectiveOperationException {
        Collection<Object> collection =
                Set.class.isAssignableFrom(erasure(place))
                        ? new LinkedHashSet<>()
                        : new ArrayList<>();
        for (Object element : elements) {
            collection.add(read(element, typeArgument(place, 0)));
        }
        return collection;
    }

    private Object readPairs(List<?> pairs, Type place) throws ReflectiveOperationException {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (Object element : pairs) {
            List<?> pair = (List<?>) element;
            map.put(
                    read(pair.get(0), typeArgument(place, 0)),
                    read(pair.get(1), typeArgument(place, 1)));
        }
        return map;
    }

    private static Class<?> erasure(Type type) {
        if (type instanceof ParameterizedType generic) {
            return (Class<?>) generic.getRawType();
        }
        return type instanceof Class<?> plain ? plain : Object.class;
    }

    private static Type typeArgument(Type type, int index) {
        return type instanceof ParameterizedType generic
                ? generic.getActualTypeArguments()[index]
                : Object.class;
    }
}
