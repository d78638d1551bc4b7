// Text that can be changed.
package java.lang;

@Native(type = "drl_builder", descriptor = "drl_string_buffer_type")
public final class StringBuffer implements CharSequence {
    @Native("drl_new_buffer") @Allocates
    public StringBuffer() {}
    @Native("drl_new_buffer_sized") @Faults @Allocates
    public StringBuffer(int capacity) {}
    @Native("drl_new_buffer_of") @Faults @Allocates
    public StringBuffer(CharSequence text) {}

    @Native("drl_builder_add_string") @Allocates @Writes @NeverNull
    public native StringBuffer append(String value);
    @Native("drl_builder_add_object") @Writes @NeverNull @Calls("toString")
    public native StringBuffer append(Object value);
    @Native("drl_builder_add_boolean") @Allocates @Writes @NeverNull
    public native StringBuffer append(boolean value);
    @Native("drl_builder_add_char") @Allocates @Writes @NeverNull
    public native StringBuffer append(char value);
    @Native("drl_builder_add_long") @Allocates @Writes @NeverNull
    public native StringBuffer append(long value);
    @Native("drl_builder_add_float") @Allocates @Writes @NeverNull
    public native StringBuffer append(float value);
    @Native("drl_builder_add_double") @Allocates @Writes @NeverNull
    public native StringBuffer append(double value);
    public StringBuffer append(char[] value) { return append(String.valueOf(value)); }
    @Native("drl_builder_insert") @Faults @Allocates @Writes @NeverNull
    public native StringBuffer insert(int index, String value);
    public StringBuffer insert(int index, Object value) { return insert(index, "" + value); }
    public StringBuffer insert(int index, char[] value) { return insert(index, new String(value)); }
    @Native("drl_builder_replace") @Faults @Allocates @Writes @NeverNull
    public native StringBuffer replace(int start, int end, String value);
    @Native("drl_builder_delete") @Faults @Writes @NeverNull
    public native StringBuffer delete(int start, int end);
    @Native("drl_builder_delete_char") @Faults @Writes @NeverNull
    public native StringBuffer deleteCharAt(int index);
    @Native("drl_builder_reverse") @Writes @NeverNull
    public native StringBuffer reverse();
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
