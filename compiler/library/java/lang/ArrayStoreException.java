// An element of the wrong class for its array.
package java.lang;

@Native(type = "drl_throwable", descriptor = "drl_array_store_type") @Extensible
public class ArrayStoreException extends RuntimeException {
    @Native("drl_throwable_init") @Writes
    public ArrayStoreException() {}
    @Native("drl_throwable_init_message") @Writes
    public ArrayStoreException(String message) {}
}
