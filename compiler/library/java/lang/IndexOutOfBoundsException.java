// An index outside a list.
package java.lang;

@Native(type = "drl_throwable", descriptor = "drl_index_type") @Extensible
public class IndexOutOfBoundsException extends RuntimeException {
    @Native("drl_throwable_init") @Writes
    public IndexOutOfBoundsException() {}
    @Native("drl_throwable_init_message") @Writes
    public IndexOutOfBoundsException(String message) {}
}
