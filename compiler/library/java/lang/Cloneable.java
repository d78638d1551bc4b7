// A marker only: Object.clone() is not supported.
package java.lang;

public interface Cloneable {}
