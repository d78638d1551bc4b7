// Object's methods, for what may be null.
package java.util;

import java.util.function.Supplier;

public final class Objects {
    @Native("drl_equals") @Calls("equals hashCode")
    public static native boolean equals(Object left, Object right);
    @Native("drl_hash") @Calls("equals hashCode")
    public static native int hashCode(Object object);
    @Native("drl_array_hash") @Calls("equals hashCode")
    public static native int hash(Object... values);
    @Native("drl_to_string") @NeverNull @Calls("toString")
    public static native String toString(Object object);

    public static String toString(Object object, String otherwise) {
        return object != null ? object.toString() : otherwise;
    }

    public static boolean isNull(Object object) { return object == null; }
    public static boolean nonNull(Object object) { return object != null; }

    public static <T> int compare(T left, T right, Comparator<? super T> order) {
        return left == right ? 0 : order.compare(left, right);
    }

    public static <T> T requireNonNull(T object) {
        if (object == null) throw new NullPointerException();
        return object;
    }

    public static <T> T requireNonNull(T object, String message) {
        if (object == null) throw new NullPointerException(message);
        return object;
    }

    public static <T> T requireNonNullElse(T object, T otherwise) {
        return object != null ? object : requireNonNull(otherwise, "defaultObj");
    }

    public static <T> T requireNonNullElseGet(T object, Supplier<? extends T> otherwise) {
        if (object != null) return object;
        return requireNonNull(otherwise.get(), "supplier.get()");
    }
}
