// A cast of an object of another class.
package java.lang;

@Native(type = "drl_throwable", descriptor = "drl_class_cast_type") @Extensible
public class ClassCastException extends RuntimeException {
    @Native("drl_throwable_init") @Writes
    public ClassCastException() {}
    @Native("drl_throwable_init_message") @Writes
    public ClassCastException(String message) {}
}
