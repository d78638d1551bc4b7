// Nothing here throws it, but model classes name it.
package java.io;

public class IOException extends Exception {
    public IOException() {}
    public IOException(String message) { super(message); }
    public IOException(String message, Throwable cause) { super(message, cause); }
}
