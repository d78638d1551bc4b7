// Text that is not a number.
package java.lang;

@Native(type = "drl_throwable", descriptor = "drl_number_format_type") @Extensible
public class NumberFormatException extends IllegalArgumentException {
    @Native("drl_throwable_init") @Writes
    public NumberFormatException() {}
    @Native("drl_throwable_init_message") @Writes
    public NumberFormatException(String message) {}
}
