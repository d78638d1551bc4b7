// A new array with a negative length.
package java.lang;

@Native(type = "drl_throwable", descriptor = "drl_negative_size_type") @Extensible
public class NegativeArraySizeException extends RuntimeException {
    @Native("drl_throwable_init") @Writes
    public NegativeArraySizeException() {}
    @Native("drl_throwable_init_message") @Writes
    public NegativeArraySizeException(String message) {}
}
