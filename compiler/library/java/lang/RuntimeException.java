// The parent of unchecked exceptions.
package java.lang;

@Native(type = "drl_throwable", descriptor = "drl_runtime_exception_type") @Extensible
public class RuntimeException extends Exception {
    @Native("drl_throwable_init") @Writes
    public RuntimeException() {}
    @Native("drl_throwable_init_message") @Writes
    public RuntimeException(String message) {}
    @Native("drl_throwable_init_both") @Writes
    public RuntimeException(String message, Throwable cause) {}
    @Native("drl_throwable_init_cause") @Writes @Calls("toString")
    public RuntimeException(Throwable cause) {}
}
