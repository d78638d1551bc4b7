// A change to what cannot be changed.
package java.lang;

@Native(type = "drl_throwable", descriptor = "drl_unsupported_type") @Extensible
public class UnsupportedOperationException extends RuntimeException {
    @Native("drl_throwable_init") @Writes
    public UnsupportedOperationException() {}
    @Native("drl_throwable_init_message") @Writes
    public UnsupportedOperationException(String message) {}
    @Native("drl_throwable_init_both") @Writes
    public UnsupportedOperationException(String message, Throwable cause) {}
    @Native("drl_throwable_init_cause") @Writes @Calls("toString")
    public UnsupportedOperationException(Throwable cause) {}
}
