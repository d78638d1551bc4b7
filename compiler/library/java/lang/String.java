// Text. It is kept as UTF-8, and counted in UTF-16 units.
package java.lang;

import java.util.Locale;

@Native(type = "char", descriptor = "drl_string_type")
public final class String implements CharSequence, Comparable<String>, java.io.Serializable {
    public static final java.util.Comparator<String> CASE_INSENSITIVE_ORDER =
            (left, right) -> left.compareToIgnoreCase(right);

    @Native("drl_string_empty")
    public String() {}
    @Native("drl_string_copy") @Faults @Allocates
    public String(String text) {}
    @Native("drl_string_of_chars") @Faults @Allocates
    public String(char[] chars) {}
    @Native("drl_string_of_char_range") @Faults @Allocates
    public String(char[] chars, int offset, int count) {}
    @Native("drl_string_of_byte_array") @Faults @Allocates
    public String(byte[] bytes) {}

    @Native("drl_to_string") @NeverNull @Calls("toString")
    public static native String valueOf(Object value);
    @Native("drl_boolean_to_string") @Allocates @NeverNull
    public static native String valueOf(boolean value);
    @Native("drl_char_to_string") @Allocates @NeverNull
    public static native String valueOf(char value);
    @Native("drl_long_to_string") @Allocates @NeverNull
    public static native String valueOf(int value);
    @Native("drl_long_to_string") @Allocates @NeverNull
    public static native String valueOf(long value);
    @Native("drl_float_to_string") @Allocates @NeverNull
    public static native String valueOf(float value);
    @Native("drl_double_to_string") @Allocates @NeverNull
    public static native String valueOf(double value);
    @Native("drl_string_of_chars") @Faults @Allocates @NeverNull
    public static native String valueOf(char[] chars);
    @Native("drl_string_join") @Faults @Allocates @NeverNull
    public static native String join(CharSequence separator, CharSequence... parts);
    @Native("drl_string_join")
    @Faults
    @Allocates
    @NeverNull
    public static native String join(
            CharSequence separator, java.util.Collection<? extends CharSequence> parts);

    @Native("drl_string_length")
    public native int length();
    @Native("drl_string_is_empty")
    public native boolean isEmpty();
    @Native("drl_string_is_blank")
    public native boolean isBlank();
    @Native("drl_string_char_at") @Faults
    public native char charAt(int index);
    @Native("drl_string_code_point_at") @Faults
    public native int codePointAt(int index);
    @Native("drl_string_to_chars") @Allocates @NeverNull
    public native char[] toCharArray();
    @Native("drl_string_to_bytes") @Allocates @NeverNull
    public native byte[] getBytes();
    @Native("(const char *)") @NeverNull
    public native String toString();
    @Native("(const char *)") @NeverNull
    public native String intern();

    @Native("drl_string_equals")
    public native boolean equals(String other);
    @Native("drl_string_equals_object")
    public native boolean equals(Object other);
    @Native("drl_string_equals_ignoring_case")
    public native boolean equalsIgnoreCase(String other);
    public boolean contentEquals(CharSequence other) { return equals(other.toString()); }
    @Native("drl_string_hash")
    public native int hashCode();
    @Native("drl_string_compare") @Faults
    public native int compareTo(String other);
    @Native("drl_string_compare_ignoring_case") @Faults
    public native int compareToIgnoreCase(String other);

    @Native("drl_string_contains") @Faults
    public native boolean contains(String part);
    public boolean contains(CharSequence part) { return contains(part.toString()); }
    @Native("drl_string_starts_with") @Faults
    public native boolean startsWith(String prefix);
    @Native("drl_string_has_at") @Faults
    public native boolean startsWith(String prefix, int index);
    @Native("drl_string_ends_with") @Faults
    public native boolean endsWith(String suffix);
    @Native("drl_string_index") @Faults
    public native int indexOf(String part);
    @Native("drl_string_index_from") @Faults
    public native int indexOf(String part, int from);
    @Native("drl_string_last_index") @Faults
    public native int lastIndexOf(String part);
    @Native("drl_string_last_index_from") @Faults
    public native int lastIndexOf(String part, int from);
    @Native("drl_string_char_index")
    public native int indexOf(int character);
    @Native("drl_string_char_index_from")
    public native int indexOf(int character, int from);
    @Native("drl_string_last_char_index")
    public native int lastIndexOf(int character);
    @Native("drl_string_last_char_index_from")
    public native int lastIndexOf(int character, int from);

    @Native("drl_string_from") @Faults @Allocates @NeverNull
    public native String substring(int start);
    @Native("drl_string_between") @Faults @Allocates @NeverNull
    public native String substring(int start, int end);
    public CharSequence subSequence(int start, int end) { return substring(start, end); }
    @Native("drl_string_concat") @Faults @Allocates @NeverNull
    public native String concat(String other);
    @Native("drl_string_repeat") @Faults @Allocates @NeverNull
    public native String repeat(int count);
    @Native("drl_string_replace_char") @Allocates @NeverNull
    public native String replace(char target, char replacement);
    @Native("drl_string_replace") @Faults @Allocates @NeverNull
    public native String replace(String target, String replacement);
    public String replace(CharSequence target, CharSequence replacement) {
        return replace(target.toString(), replacement.toString());
    }
    @Native("drl_string_trim") @Allocates @NeverNull
    public native String trim();
    @Native("drl_string_strip") @Allocates @NeverNull
    public native String strip();
    @Native("drl_string_strip_leading") @Allocates @NeverNull
    public native String stripLeading();
    @Native("drl_string_strip_trailing") @Allocates @NeverNull
    public native String stripTrailing();
    @Native("drl_string_to_lower") @Allocates @NeverNull
    public native String toLowerCase();
    @Native("drl_string_to_upper") @Allocates @NeverNull
    public native String toUpperCase();
    public String toLowerCase(Locale locale) { return toLowerCase(); }
    public String toUpperCase(Locale locale) { return toUpperCase(); }

    @Native("drl_string_format") @Calls("toString hashCode") @NeverNull
    public static native String format(String format, Object... arguments);
    public static String format(Locale locale, String format, Object... arguments) {
        return format(format, arguments);
    }
    @Native("drl_string_format") @Calls("toString hashCode") @NeverNull
    public native String formatted(Object... arguments);

    @Native("drl_string_matches") @Faults @Allocates
    public native boolean matches(String regex);
    @Native("drl_string_replace_all") @Faults @Allocates @NeverNull
    public native String replaceAll(String regex, String replacement);
    @Native("drl_string_replace_first") @Faults @Allocates @NeverNull
    public native String replaceFirst(String regex, String replacement);
    @Native("drl_string_split") @Faults @Allocates @NeverNull
    public native String[] split(String regex);
    @Native("drl_string_split_limit") @Faults @Allocates @NeverNull
    public native String[] split(String regex, int limit);
}
