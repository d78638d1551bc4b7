// A logger whose every level prints a line through the engine.
package java.util.logging;

@Native(type = "void", descriptor = "drl_logger_type")
public final class Logger {
    @Native("drl_logger_for")
    public static native Logger getLogger(String name);
    public static Logger getGlobal() { return getLogger("global"); }

    @Native("drl_println_string") @Writes
    public static native void finest(String message);
    @Native("drl_println_string") @Writes
    public static native void finer(String message);
    @Native("drl_println_string") @Writes
    public static native void fine(String message);
    @Native("drl_println_string") @Writes
    public static native void config(String message);
    @Native("drl_println_string") @Writes
    public static native void info(String message);
    @Native("drl_println_string") @Writes
    public static native void warning(String message);
    @Native("drl_println_string") @Writes
    public static native void severe(String message);

    public static boolean isLoggable(Level level) { return true; }
    public static void log(Level level, String message) { info(message); }

    public static void log(Level level, String message, Throwable thrown) {
        info(thrown == null ? message : message + "\n" + thrown);
    }

    public static void log(Level level, String format, Object... arguments) {
        for (int i = 0; i < arguments.length; i++)
            format = format.replace("{" + i + "}", String.valueOf(arguments[i]));
        info(format);
    }
}
