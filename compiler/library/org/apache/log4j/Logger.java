// A logger whose every level prints a line through the engine.
package org.apache.log4j;

@Native(type = "void", descriptor = "drl_logger_type")
public class Logger {
    @Native("drl_logger_for")
    public static native Logger getLogger(String name);
    @Native("drl_logger_for")
    public static native Logger getLogger(Class<?> owner);

    @Native("drl_println_object") @Writes @Calls("toString")
    public static native void trace(Object message);
    @Native("drl_log_thrown") @Writes @Calls("toString")
    public static native void trace(Object message, Throwable thrown);
    @Native("drl_println_object") @Writes @Calls("toString")
    public static native void debug(Object message);
    @Native("drl_log_thrown") @Writes @Calls("toString")
    public static native void debug(Object message, Throwable thrown);
    @Native("drl_println_object") @Writes @Calls("toString")
    public static native void info(Object message);
    @Native("drl_log_thrown") @Writes @Calls("toString")
    public static native void info(Object message, Throwable thrown);
    @Native("drl_println_object") @Writes @Calls("toString")
    public static native void warn(Object message);
    @Native("drl_log_thrown") @Writes @Calls("toString")
    public static native void warn(Object message, Throwable thrown);
    @Native("drl_println_object") @Writes @Calls("toString")
    public static native void error(Object message);
    @Native("drl_log_thrown") @Writes @Calls("toString")
    public static native void error(Object message, Throwable thrown);
    @Native("drl_println_object") @Writes @Calls("toString")
    public static native void fatal(Object message);
    @Native("drl_log_thrown") @Writes @Calls("toString")
    public static native void fatal(Object message, Throwable thrown);

    public static boolean isTraceEnabled() { return true; }
    public static boolean isDebugEnabled() { return true; }
    public static boolean isInfoEnabled() { return true; }
}
