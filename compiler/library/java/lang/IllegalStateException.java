// A call at the wrong time.
package java.lang;

@Native(type = "drl_throwable", descriptor = "drl_illegal_state_type") @Extensible
public class IllegalStateException extends RuntimeException {
    @Native("drl_throwable_init") @Writes
    public IllegalStateException() {}
    @Native("drl_throwable_init_message") @Writes
    public IllegalStateException(String message) {}
    @Native("drl_throwable_init_both") @Writes
    public IllegalStateException(String message, Throwable cause) {}
    @Native("drl_throwable_init_cause") @Writes @Calls("toString")
    public IllegalStateException(Throwable cause) {}
}
