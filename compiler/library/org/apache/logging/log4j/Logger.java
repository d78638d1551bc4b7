// A logger whose every level prints a line through the engine.
package org.apache.logging.log4j;

@Native(type = "void", descriptor = "drl_logger_type")
public final class Logger {
    @Native("drl_println_object") @Writes @Calls("toString")
    public static native void trace(Object message);
    @Native("drl_log") @Writes @Calls("toString")
    public static native void trace(String format, Object... arguments);
    @Native("drl_println_object") @Writes @Calls("toString")
    public static native void debug(Object message);
    @Native("drl_log") @Writes @Calls("toString")
    public static native void debug(String format, Object... arguments);
    @Native("drl_println_object") @Writes @Calls("toString")
    public static native void info(Object message);
    @Native("drl_log") @Writes @Calls("toString")
    public static native void info(String format, Object... arguments);
    @Native("drl_println_object") @Writes @Calls("toString")
    public static native void warn(Object message);
    @Native("drl_log") @Writes @Calls("toString")
    public static native void warn(String format, Object... arguments);
    @Native("drl_println_object") @Writes @Calls("toString")
    public static native void error(Object message);
    @Native("drl_log") @Writes @Calls("toString")
    public static native void error(String format, Object... arguments);
    @Native("drl_println_object") @Writes @Calls("toString")
    public static native void fatal(Object message);
    @Native("drl_log") @Writes @Calls("toString")
    public static native void fatal(String format, Object... arguments);

    public static boolean isTraceEnabled() { return true; }
    public static boolean isDebugEnabled() { return true; }
    public static boolean isInfoEnabled() { return true; }
    public static boolean isWarnEnabled() { return true; }
    public static boolean isErrorEnabled() { return true; }
}
