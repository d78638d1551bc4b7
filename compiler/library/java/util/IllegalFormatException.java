// A format that is wrong, or does not fit its arguments.
package java.util;

@Native(type = "drl_throwable", descriptor = "drl_illegal_format_type") @Extensible
public class IllegalFormatException extends IllegalArgumentException {
    @Native("drl_throwable_init_message") @Writes
    public IllegalFormatException(String message) {}
}
