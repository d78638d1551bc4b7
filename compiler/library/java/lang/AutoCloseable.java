// What try-with-resources closes.
package java.lang;

public interface AutoCloseable {
    void close();
}
