// The box of a char, and the kinds of characters.
package java.lang;

@Native(type = "drl_character", descriptor = "drl_character_type") @Boxes("char")
public final class Character implements Comparable<Character>, java.io.Serializable {
    public static final char MIN_VALUE = 0;
    public static final char MAX_VALUE = 0xffff;

    @Native("drl_character_of") @NeverNull
    public static native Character valueOf(char value);
    @Native("drl_char_to_string") @Allocates @NeverNull
    public native String toString();
    @Native("drl_char_to_string") @Allocates @NeverNull
    public static native String toString(char value);
    @Native("(int32_t)")
    public native int hashCode();
    @Native("(int32_t)")
    public static native int hashCode(char value);
    @Native("drl_int_subtract")
    public static native int compare(char left, char right);
    public int compareTo(Character other) { return compare(this, other); }
    @Native("(uint16_t)")
    public native char charValue();

    @Native("drl_is_digit_char")
    public static native boolean isDigit(int character);
    @Native("drl_is_letter_char")
    public static native boolean isLetter(int character);
    @Native("drl_is_letter_or_digit_char")
    public static native boolean isLetterOrDigit(int character);
    @Native("drl_is_upper_char")
    public static native boolean isUpperCase(int character);
    @Native("drl_is_lower_char")
    public static native boolean isLowerCase(int character);
    @Native("drl_is_whitespace_char")
    public static native boolean isWhitespace(int character);
    @Native("drl_char_to_upper")
    public static native char toUpperCase(char character);
    @Native("drl_char_to_lower")
    public static native char toLowerCase(char character);
    @Native("drl_code_point_to_upper")
    public static native int toUpperCase(int character);
    @Native("drl_code_point_to_lower")
    public static native int toLowerCase(int character);
    @Native("drl_char_digit")
    public static native int digit(int character, int radix);
    public static int getNumericValue(int character) { return digit(character, 36); }
    public static char forDigit(int digit, int radix) {
        if (radix < 2 || radix > 36 || digit < 0 || digit >= radix) return 0;
        return (char) (digit < 10 ? '0' + digit : 'a' + digit - 10);
    }
}
