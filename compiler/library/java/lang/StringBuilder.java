// Text that can be changed.
package java.lang;

@Native(type = "drl_builder", descriptor = "drl_string_builder_type")
public final class StringBuilder implements CharSequence {
    @Native("drl_new_builder") @Allocates
    public StringBuilder() {}
    @Native("drl_new_builder_sized") @Faults @Allocates
    public StringBuilder(int capacity) {}
    @Native("drl_new_builder_of") @Faults @Allocates
    public StringBuilder(CharSequence text) {}

    @Native("drl_builder_add_string") @Allocates @Writes @NeverNull
    public native StringBuilder append(String value);
    @Native("drl_builder_add_object") @Writes @NeverNull @Calls("toString")
    public native StringBuilder append(Object value);
    @Native("drl_builder_add_boolean") @Allocates @Writes @NeverNull
    public native StringBuilder append(boolean value);
    @Native("drl_builder_add_char") @Allocates @Writes @NeverNull
    public native StringBuilder append(char value);
    @Native("drl_builder_add_long") @Allocates @Writes @NeverNull
    public native StringBuilder append(long value);
    @Native("drl_builder_add_float") @Allocates @Writes @NeverNull
    public native StringBuilder append(float value);
    @Native("drl_builder_add_double") @Allocates @Writes @NeverNull
    public native StringBuilder append(double value);
    public StringBuilder append(char[] value) { return append(String.valueOf(value)); }
    @Native("drl_builder_insert") @Faults @Allocates @Writes @NeverNull
    public native StringBuilder insert(int index, String value);
    public StringBuilder insert(int index, Object value) { return insert(index, "" + value); }
    public StringBuilder insert(int index, char[] value) {
        return insert(index, new String(value));
    }
    @Native("drl_builder_replace") @Faults @Allocates @Writes @NeverNull
    public native StringBuilder replace(int start, int end, String value);
    @Native("drl_builder_delete") @Faults @Writes @NeverNull
    public native StringBuilder delete(int start, int end);
    @Native("drl_builder_delete_char") @Faults @Writes @NeverNull
    public native StringBuilder deleteCharAt(int index);
    @Native("drl_builder_reverse") @Writes @NeverNull
    public native StringBuilder reverse();
    @Native("drl_builder_set_char") @Faults @Writes
    public native void setCharAt(int index, char value);
    @Native("drl_builder_set_length") @Faults @Allocates @Writes
    public native void setLength(int length);

    @Native("drl_builder_length")
    public native int length();
    @Native("drl_builder_char_at") @Faults
    public native char charAt(int index);
    @Native("drl_builder_to_string") @Allocates @NeverNull
    public native String toString();
    public boolean isEmpty() { return length() == 0; }
    public int indexOf(String part) { return toString().indexOf(part); }
    public int indexOf(String part, int from) { return toString().indexOf(part, from); }
    public int lastIndexOf(String part) { return toString().lastIndexOf(part); }
    public String substring(int start) { return toString().substring(start); }
    public String substring(int start, int end) { return toString().substring(start, end); }
}
