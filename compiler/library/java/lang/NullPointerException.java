// Null where an object is needed.
package java.lang;

@Native(type = "drl_throwable", descriptor = "drl_null_pointer_type") @Extensible
public class NullPointerException extends RuntimeException {
    @Native("drl_throwable_init") @Writes
    public NullPointerException() {}
    @Native("drl_throwable_init_message") @Writes
    public NullPointerException(String message) {}
}
