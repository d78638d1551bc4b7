// An array whose type is not known.
package drl2c;

import java.util.List;

public final class AnyArray {
    public static boolean is(Object object) {
        return object != null && object.getClass().isArray();
    }

    @Native("drl_new_array_list_of") @Faults @Allocates @NeverNull
    public static native List<Object> elementsOf(Object array);
}
