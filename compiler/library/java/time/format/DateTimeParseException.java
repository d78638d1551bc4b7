// Text that is not a date or time.
package java.time.format;

@Native(type = "drl_throwable", descriptor = "drl_date_time_parse_error_type") @Extensible
public class DateTimeParseException extends java.time.DateTimeException {
    @Native("drl_throwable_init_message") @Writes
    public DateTimeParseException(String message) {}
}
