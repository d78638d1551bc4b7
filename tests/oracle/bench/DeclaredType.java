// Makes and changes the objects of a type that the rules declare. Method handles cost about what
// direct calls would, where Drools' FactType would use reflection.
package bench;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import org.kie.api.KieBase;
import org.kie.api.definition.type.FactType;

final class DeclaredType {
    private static final int MOST_FIELDS = 4;

    private final int lastPlace;
    /** Both take the names first, and a number for each field. */
    private final MethodHandle constructor, lastSetter;

    DeclaredType(KieBase base, String name) throws ReflectiveOperationException {
        FactType type = base.getFactType("bench", name);
        List<Field> fields = fieldsOf(type);
        Class<?>[] classes = fields.stream().map(Field::getType).toArray(Class<?>[]::new);
        lastPlace = classes.length - 1;
        String lastField = fields.get(lastPlace).getName();

        MethodHandles.Lookup lookup = MethodHandles.publicLookup();
        MethodHandle make = lookup.unreflectConstructor(type.getFactClass().getConstructor(classes));
        constructor = takingNumbers(make, 0, MOST_FIELDS);
        String setter = "set" + Character.toUpperCase(lastField.charAt(0)) + lastField.substring(1);
        MethodHandle set = lookup.unreflect(type.getFactClass().getMethod(setter, classes[lastPlace]));
        lastSetter = takingNumbers(set, 1, 1);
    }

    /** In the order declared, which FactType.getFields() does not keep. */
    static List<Field> fieldsOf(FactType type) {
        return Arrays.stream(type.getFactClass().getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .toList();
    }

    Object make(String[] names, int[] steps, int at) throws Throwable {
        return (Object)
                constructor.invokeExact(names, steps[at], steps[at + 1], steps[at + 2], steps[at + 3]);
    }

    void setLastField(Object fact, String[] names, int[] steps, int at) throws Throwable {
        Object unused = (Object) lastSetter.invokeExact(names, fact, steps[at + lastPlace]);
    }

    /** As (names, so many objects, so many numbers), looking each string up in the names. */
    private static MethodHandle takingNumbers(MethodHandle target, int objects, int numbers) {
        MethodType wanted = MethodType.methodType(Object.class, String[].class);
        for (int i = 0; i < objects + numbers; i++) {
            wanted = wanted.appendParameterTypes(i < objects ? Object.class : int.class);
        }
        int[] order = new int[2 * target.type().parameterCount()];
        int used = 0;
        for (int i = 1; used < target.type().parameterCount(); i++) {
            if (target.type().parameterType(used) == String.class) {
                MethodHandle name = MethodHandles.arrayElementGetter(String[].class);
                target = MethodHandles.collectArguments(target, used, name);
                order[used++] = 0;
            }
            order[used++] = i;
        }
        MethodType general = target.type().changeReturnType(Object.class);
        for (int i = 0; i < objects; i++) {
            general = general.changeParameterType(i, Object.class);
        }
        return MethodHandles.permuteArguments(
                target.asType(general), wanted, Arrays.copyOf(order, used));
    }
}
