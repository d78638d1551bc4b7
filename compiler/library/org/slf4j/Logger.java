// A logger whose every level prints a line through the engine.
package org.slf4j;

@Native(type = "void", descriptor = "drl_logger_type")
public final class Logger {
    @Native("drl_println_string") @Writes
    public static native void trace(String message);
    @Native("drl_log") @Writes @Calls("toString")
    public static native void trace(String format, Object... arguments);
    @Native("drl_println_string") @Writes
    public static native void debug(String message);
    @Native("drl_log") @Writes @Calls("toString")
    public static native void debug(String format, Object... arguments);
    @Native("drl_println_string") @Writes
    public static native void info(String message);
    @Native("drl_log") @Writes @Calls("toString")
    public static native void info(String format, Object... arguments);
    @Native("drl_println_string") @Writes
    public static native void warn(String message);
    @Native("drl_log") @Writes @Calls("toString")
    public static native void warn(String format, Object... arguments);
    @Native("drl_println_string") @Writes
    public static native void error(String message);
    @Native("drl_log") @Writes @Calls("toString")
    public static native void error(String format, Object... arguments);

    public static boolean isTraceEnabled() { return true; }
    public static boolean isDebugEnabled() { return true; }
    public static boolean isInfoEnabled() { return true; }
    public static boolean isWarnEnabled() { return true; }
    public static boolean isErrorEnabled() { return true; }
}
