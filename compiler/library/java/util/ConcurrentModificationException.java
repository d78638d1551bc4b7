// A change to a collection during a loop over it.
package java.util;

@Native(type = "drl_throwable", descriptor = "drl_concurrent_change_type") @Extensible
public class ConcurrentModificationException extends RuntimeException {
    @Native("drl_throwable_init") @Writes
    public ConcurrentModificationException() {}
    @Native("drl_throwable_init_message") @Writes
    public ConcurrentModificationException(String message) {}
}
