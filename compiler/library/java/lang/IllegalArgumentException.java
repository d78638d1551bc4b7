// A wrong argument.
package java.lang;

@Native(type = "drl_throwable", descriptor = "drl_illegal_argument_type") @Extensible
public class IllegalArgumentException extends RuntimeException {
    @Native("drl_throwable_init") @Writes
    public IllegalArgumentException() {}
    @Native("drl_throwable_init_message") @Writes
    public IllegalArgumentException(String message) {}
    @Native("drl_throwable_init_both") @Writes
    public IllegalArgumentException(String message, Throwable cause) {}
    @Native("drl_throwable_init_cause") @Writes @Calls("toString")
    public IllegalArgumentException(Throwable cause) {}
}
