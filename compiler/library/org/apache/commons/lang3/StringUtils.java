// The null-safe tests that model classes use.
package org.apache.commons.lang3;

public class StringUtils {
    public static final String EMPTY = "";
    public static final String SPACE = " ";

    public static boolean isEmpty(CharSequence text) { return text == null || text.length() == 0; }
    public static boolean isNotEmpty(CharSequence text) { return !isEmpty(text); }
    public static boolean isBlank(CharSequence text) {
        return text == null || text.toString().isBlank();
    }
    public static boolean isNotBlank(CharSequence text) { return !isBlank(text); }
    public static boolean equals(String left, String right) {
        return java.util.Objects.equals(left, right);
    }

    public static boolean equalsIgnoreCase(String left, String right) {
        return left == null ? right == null : left.equalsIgnoreCase(right);
    }

    public static boolean contains(String text, String part) {
        return text != null && part != null && text.contains(part);
    }

    public static String trim(String text) { return text != null ? text.trim() : null; }
    public static String trimToEmpty(String text) { return defaultString(text).trim(); }
    public static String defaultString(String text) { return text != null ? text : ""; }
    public static String defaultIfEmpty(String text, String other) {
        return isEmpty(text) ? other : text;
    }
    public static String defaultIfBlank(String text, String other) {
        return isBlank(text) ? other : text;
    }
}
