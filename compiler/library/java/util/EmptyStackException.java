// The top of an empty Stack.
package java.util;

public class EmptyStackException extends RuntimeException {}
