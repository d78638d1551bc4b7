// Gives the one logger.
package org.apache.commons.logging;

public final class LogFactory {
    @Native("drl_logger_for")
    public static native Log getLog(String name);
    @Native("drl_logger_for")
    public static native Log getLog(Class<?> owner);
}
