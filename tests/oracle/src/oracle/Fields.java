// Direct access to the instance fields of model objects, private and final ones too.
package oracle;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

final class Fields {
    private Fields() {}

    /** Inherited fields come first. Those inside the JDK's classes are closed, and left out. */
    static List<Field> of(Class<?> type) {
        if (type.getClassLoader() == null) {
            return new ArrayList<>();
        }
        List<Field> fields = of(type.getSuperclass());
        for (Field field : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                field.setAccessible(true);
                fields.add(field);
            }
        }
        return fields;
    }

    static Field named(Class<?> type, String name) throws NoSuchFieldException {
        return of(type).stream()
                .filter(field -> field.getName().equals(name))
                .reduce((inherited, own) -> own)
                .orElseThrow(() -> new NoSuchFieldException(type.getSimpleName() + "." + name));
    }
}
