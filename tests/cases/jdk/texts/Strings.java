package jdk;

import java.util.Arrays;

public class Strings {
    private static final StringBuilder builder = new StringBuilder();

    private static String any(Dice dice, int longest) {
        boolean isPlain = dice.below(2) == 0;
        String text = "";
        for (int i = dice.below(longest + 1); i > 0; i--)
            text += isPlain ? dice.pick("a", "b", "ab", "A", " ", "\t", "1", "\0")
                    : dice.pick("a", "b", " ", "\u00e9", "\u00c9", "\u00df", "\u0436", "\u20ac",
                            "\u2003", "\u00a0", "\ufb01", "\ufffd", "\ud83d\ude00", "\ud83d", "\ude00");
        return text;
    }

    private static String spelled(String text) {
        String spelling = "";
        for (char unit : text.toCharArray())
            spelling += unit >= ' ' && unit < 127 ? "" + unit : "<" + Integer.toHexString(unit) + ">";
        return spelling;
    }

    private static Object ofString(Dice dice, int method, String text, String part, int at, int to) {
        char unit = (part + "a").charAt(0);
        switch (method) {
        case 0: return text.length() + " " + text.hashCode() + " " + text.isEmpty() + text.isBlank();
        case 1: return text.charAt(at);
        case 2: return text.codePointAt(at);
        case 3: return text.substring(at);
        case 4: return text.substring(at, to);
        case 5: return text.indexOf(part) + " " + text.indexOf(part, at) + " " + text.contains(part);
        case 6: return text.lastIndexOf(part) + " " + text.lastIndexOf(part, at);
        case 7: return text.indexOf(unit) + " " + text.indexOf(unit, at) + " " + text.indexOf(0x1f600);
        case 8: return text.lastIndexOf(unit) + " " + text.lastIndexOf(unit, at);
        case 9: return text.startsWith(part) + " " + text.startsWith(part, at) + " " + text.endsWith(part);
        case 10: return text.compareTo(part) + " " + text.equals(part);
        case 11: return Integer.signum(text.compareToIgnoreCase(part)) + " " + text.equalsIgnoreCase(text.toUpperCase());
        case 12: return text.toUpperCase() + "|" + text.toLowerCase();
        case 13: return text.trim() + "|" + text.strip() + "|" + text.stripLeading() + "|" + text.stripTrailing();
        case 14: return text.replace(part, any(dice, 2));
        case 15: return text.replace(unit, (any(dice, 1) + "b").charAt(0));
        case 16: return part.repeat(at) + text.concat(part).hashCode();
        case 17: return String.join(part, text, null, text) + String.join(part, Arrays.asList(text, part));
        case 18: return new String(text.toCharArray(), at, to);
        default: return ofBuilder(method - 19, part, unit, at, to);
        }
    }

    private static Object ofBuilder(int method, String part, char unit, int at, int to) {
        switch (method) {
        case 0: return builder.append(part).append(unit).append(at).append(to > 3);
        case 1: return builder.insert(at, part).insert(0, unit);
        case 2: return builder.delete(at, to * 3);
        case 3: return builder.replace(at, to, part);
        case 4: return builder.deleteCharAt(at).reverse();
        case 5: return builder.charAt(at) + " " + builder.indexOf(part) + " " + builder.length();
        default:
            builder.setLength(to);
            builder.setCharAt(at, unit);
            return builder;
        }
    }

    private static String kindsOf(int character) {
        return Character.isLetter(character) + " " + Character.isDigit(character) + " "
                + Character.isUpperCase(character) + " " + Character.isLowerCase(character) + " "
                + Character.isWhitespace(character) + " " + Character.digit(character, 36) + " "
                + Character.toUpperCase(character) + " " + Character.toLowerCase(character);
    }

    public static void round(Dice dice) {
        int method = dice.below(30);
        String text = any(dice, 8);
        String part = any(dice, 2);
        int at = dice.between(-1, 8);
        int to = dice.between(-1, 10);
        Object result;
        try {
            result = method < 26 ? ofString(dice, method, text, part, at, to)
                    : kindsOf(dice.below(1 << dice.between(7, 17)));
        } catch (RuntimeException fault) {
            // The message of charAt() shows how the JDK happens to store the string.
            result = method == 1 ? fault.getClass() : fault;
        }
        dice.record(spelled(method + " '" + text + "' '" + part + "' " + at + " " + to + ": " + result));
    }
}
