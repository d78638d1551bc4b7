// The parent of what programs do not usually catch.
package java.lang;

@Native(type = "drl_throwable", descriptor = "drl_java_error_type") @Extensible
public class Error extends Throwable {
    @Native("drl_throwable_init") @Writes
    public Error() {}
    @Native("drl_throwable_init_message") @Writes
    public Error(String message) {}
    @Native("drl_throwable_init_both") @Writes
    public Error(String message, Throwable cause) {}
    @Native("drl_throwable_init_cause") @Writes @Calls("toString")
    public Error(Throwable cause) {}
}
