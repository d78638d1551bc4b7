// Gives the one logger.
package org.apache.logging.log4j;

public final class LogManager {
    @Native("drl_logger_for")
    public static native Logger getLogger(String name);
    @Native("drl_logger_for")
    public static native Logger getLogger(Class<?> owner);
    public static Logger getLogger() { return getLogger(""); }
}
