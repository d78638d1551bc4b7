// A date or time that does not exist.
package java.time;

@Native(type = "drl_throwable", descriptor = "drl_date_time_error_type") @Extensible
public class DateTimeException extends RuntimeException {
    @Native("drl_throwable_init_message") @Writes
    public DateTimeException(String message) {}
}
