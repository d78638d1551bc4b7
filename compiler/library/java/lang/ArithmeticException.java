// Division by zero, or a result that is not exact.
package java.lang;

@Native(type = "drl_throwable", descriptor = "drl_arithmetic_type") @Extensible
public class ArithmeticException extends RuntimeException {
    @Native("drl_throwable_init") @Writes
    public ArithmeticException() {}
    @Native("drl_throwable_init_message") @Writes
    public ArithmeticException(String message) {}
}
