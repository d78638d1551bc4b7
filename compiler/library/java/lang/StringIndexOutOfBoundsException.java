// An index outside a string.
package java.lang;

@Native(type = "drl_throwable", descriptor = "drl_string_index_type") @Extensible
public class StringIndexOutOfBoundsException extends IndexOutOfBoundsException {
    @Native("drl_throwable_init") @Writes
    public StringIndexOutOfBoundsException() {}
    @Native("drl_throwable_init_message") @Writes
    public StringIndexOutOfBoundsException(String message) {}
}
