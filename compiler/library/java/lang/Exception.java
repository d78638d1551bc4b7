// The parent of what programs usually catch.
package java.lang;

@Native(type = "drl_throwable", descriptor = "drl_exception_type") @Extensible
public class Exception extends Throwable {
    @Native("drl_throwable_init") @Writes
    public Exception() {}
    @Native("drl_throwable_init_message") @Writes
    public Exception(String message) {}
    @Native("drl_throwable_init_both") @Writes
    public Exception(String message, Throwable cause) {}
    @Native("drl_throwable_init_cause") @Writes @Calls("toString")
    public Exception(Throwable cause) {}
}
