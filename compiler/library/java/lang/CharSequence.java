// A String or a StringBuilder.
package java.lang;

import java.util.stream.IntStream;

@Native(type = "void", descriptor = "drl_char_sequence_type")
public interface CharSequence {
    default int length() { return toString().length(); }
    default boolean isEmpty() { return length() == 0; }
    default char charAt(int index) { return toString().charAt(index); }

    default IntStream chars() {
        char[] units = toString().toCharArray();
        return IntStream.range(0, units.length).map(index -> units[index]);
    }
}
