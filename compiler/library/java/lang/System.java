// Printing, which goes to the engine's print function, and array copies.
package java.lang;

public final class System {
    public static class out {
        @Native("drl_println") @Writes
        public static native void println();
        @Native("drl_print_string") @Writes
        public static native void print(String value);
        @Native("drl_print_object") @Writes @Calls("toString")
        public static native void print(Object value);
        @Native("drl_print_boolean") @Writes
        public static native void print(boolean value);
        @Native("drl_print_char") @Writes
        public static native void print(char value);
        @Native("drl_print_long") @Writes
        public static native void print(long value);
        @Native("drl_print_float") @Writes
        public static native void print(float value);
        @Native("drl_print_double") @Writes
        public static native void print(double value);
        public static void print(char[] value) { print(String.valueOf(value)); }
        @Native("drl_println_string") @Writes
        public static native void println(String value);
        @Native("drl_println_object") @Writes @Calls("toString")
        public static native void println(Object value);
        @Native("drl_println_boolean") @Writes
        public static native void println(boolean value);
        @Native("drl_println_char") @Writes
        public static native void println(char value);
        @Native("drl_println_long") @Writes
        public static native void println(long value);
        @Native("drl_println_float") @Writes
        public static native void println(float value);
        @Native("drl_println_double") @Writes
        public static native void println(double value);
        public static void println(char[] value) { println(String.valueOf(value)); }
        @Native("drl_print_format") @Writes @Calls("toString hashCode")
        public static native void printf(String format, Object... arguments);
        @Native("drl_print_format") @Writes @Calls("toString hashCode")
        public static native void format(String format, Object... arguments);
        public static void flush() {}
    }

    public static final class err extends out {}

    @Native("drl_clock_millis") @ReadsState
    public static native long currentTimeMillis();
    public static long nanoTime() { return currentTimeMillis() * 1000000; }
    public static String lineSeparator() { return "\n"; }
    @Native("drl_identity_hash") @ReadsState
    public static native int identityHashCode(Object object);
    @Native("drl_array_copy") @Faults @Writes
    public static native void arraycopy(Object from, int start, Object to, int at, int count);
}
