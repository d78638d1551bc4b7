// Drools' soundslike. It is not the textbook Soundex: the first letter becomes a digit too, and only
// repeats of the same letter collapse.
package drl2c;

public final class Soundex {
    public static boolean soundsLike(String left, String right) {
        if (left == null || right == null) return false;
        int code = code(left);
        return code != 0 && code == code(right);
    }

    // Up to four digits, none of them 0, for the consonants before any comma.
    private static int code(String name) {
        String letters = name.toUpperCase();
        int code = 0;
        char previous = 0;
        for (int i = 0; i < letters.length() && letters.charAt(i) != ',' && code < 1000; i++) {
            char letter = letters.charAt(i);
            if (letter < 'A' || letter > 'Z' || letter == previous) continue;
            previous = letter;
            int digit = "01230120022455012623010202".charAt(letter - 'A') - '0';
            if (digit != 0) code = code * 10 + digit;
        }
        return code;
    }
}
