// A logger whose every level prints a line through the engine.
package org.apache.commons.logging;

@Native(type = "void", descriptor = "drl_logger_type")
public final class Log extends org.apache.log4j.Logger {}
