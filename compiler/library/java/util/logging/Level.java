// How much a logged message matters.
package java.util.logging;

public enum Level { ALL, FINEST, FINER, FINE, CONFIG, INFO, WARNING, SEVERE, OFF }
