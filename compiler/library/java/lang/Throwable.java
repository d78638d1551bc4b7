// What can be thrown. It has no stack trace: an error names the rule and line.
package java.lang;

@Native(type = "drl_throwable", descriptor = "drl_throwable_type") @Extensible
public class Throwable implements java.io.Serializable {
    @Native("drl_throwable_init") @Writes
    public Throwable() {}
    @Native("drl_throwable_init_message") @Writes
    public Throwable(String message) {}
    @Native("drl_throwable_init_both") @Writes
    public Throwable(String message, Throwable cause) {}
    @Native("drl_throwable_init_cause") @Writes @Calls("toString")
    public Throwable(Throwable cause) {}

    @Native("drl_throwable_message")
    public native String getMessage();
    public String getLocalizedMessage() { return getMessage(); }
    @Native("drl_throwable_cause")
    public native Throwable getCause();
    @Native("drl_throwable_set_cause") @Writes
    public native Throwable initCause(Throwable cause);
    public void printStackTrace() { System.err.println(this); }
}
