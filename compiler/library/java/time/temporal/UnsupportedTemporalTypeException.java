// A unit or field that a date or time does not have.
package java.time.temporal;

@Native(type = "drl_throwable", descriptor = "drl_unsupported_unit_type") @Extensible
public class UnsupportedTemporalTypeException extends java.time.DateTimeException {
    @Native("drl_throwable_init_message") @Writes
    public UnsupportedTemporalTypeException(String message) {}
}
