// Gives the one logger.
package org.slf4j;

public final class LoggerFactory {
    @Native("drl_logger_for")
    public static native Logger getLogger(String name);
    @Native("drl_logger_for")
    public static native Logger getLogger(Class<?> owner);
}
