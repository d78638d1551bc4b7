// An index outside an array.
package java.lang;

@Native(type = "drl_throwable", descriptor = "drl_array_index_type") @Extensible
public class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException {
    @Native("drl_throwable_init") @Writes
    public ArrayIndexOutOfBoundsException() {}
    @Native("drl_throwable_init_message") @Writes
    public ArrayIndexOutOfBoundsException(String message) {}
}
