// An element that is not there.
package java.util;

@Native(type = "drl_throwable", descriptor = "drl_no_such_element_type") @Extensible
public class NoSuchElementException extends RuntimeException {
    @Native("drl_throwable_init") @Writes
    public NoSuchElementException() {}
    @Native("drl_throwable_init_message") @Writes
    public NoSuchElementException(String message) {}
}
