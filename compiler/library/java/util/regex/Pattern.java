// A regular expression. It keeps only its text, which each use compiles.
package java.util.regex;

public final class Pattern {
    public static final int CASE_INSENSITIVE = 2, COMMENTS = 4, MULTILINE = 8, LITERAL = 16,
        DOTALL = 32;

    private final String text;
    final String regex; // with the flags written into it
    final int groupCount;

    private Pattern(String text, String regex) {
        this.text = text;
        this.regex = regex;
        groupCount = countGroups(regex);
    }

    @Native("drl_regex_group_count") @Faults @Allocates
    private static native int countGroups(String regex);

    public static Pattern compile(String regex) { return new Pattern(regex, regex); }
    public static Pattern compile(String regex, int flags) {
        if ((flags & ~(CASE_INSENSITIVE | COMMENTS | MULTILINE | LITERAL | DOTALL)) != 0)
            throw new UnsupportedOperationException("drl2c does not support the flags " + flags);
        return new Pattern(regex, "(?" + ((flags & CASE_INSENSITIVE) != 0 ? "i" : "")
            + ((flags & COMMENTS) != 0 ? "x" : "") + ((flags & MULTILINE) != 0 ? "m" : "")
            + ((flags & DOTALL) != 0 ? "s" : "") + ")"
            + ((flags & LITERAL) != 0 ? quote(regex) : regex));
    }
    public static boolean matches(String regex, CharSequence input) {
        return input.toString().matches(regex);
    }
    public static String quote(String text) {
        return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E";
    }

    public Matcher matcher(CharSequence input) { return new Matcher(this, input.toString()); }
    public String[] split(CharSequence input) { return input.toString().split(regex); }
    public String[] split(CharSequence input, int limit) {
        return input.toString().split(regex, limit);
    }
    public String pattern() { return text; }
    public String toString() { return text; }
}
