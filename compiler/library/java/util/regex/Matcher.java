// Looks for a Pattern in a text, and keeps the groups of the last match.
package java.util.regex;

public final class Matcher {
    // The runtime's drl_extent.
    private static final int ANYWHERE = 0, PREFIX = 1, WHOLE = 2;

    private final Pattern pattern;
    private final String text;
    private int[] groups; // where each starts and ends; null without a match
    private int next;     // where find() goes on

    Matcher(Pattern pattern, String text) {
        this.pattern = pattern;
        this.text = text;
    }

    @Native("drl_regex_search") @Faults @Allocates
    private static native int[] search(String regex, String text, int from, int extent);
    @Native("drl_regex_group_named") @Faults @Allocates
    private static native int groupNamed(String regex, String name);

    private boolean look(int from, int extent) {
        groups = from <= text.length() ? search(pattern.regex, text, from, extent) : null;
        if (groups != null) next = groups[1] + (groups[0] == groups[1] ? 1 : 0);
        return groups != null;
    }

    public boolean matches() { return look(0, WHOLE); }
    public boolean lookingAt() { return look(0, PREFIX); }
    public boolean find() { return look(next, ANYWHERE); }
    public boolean find(int from) {
        if (from < 0 || from > text.length())
            throw new IndexOutOfBoundsException("Illegal start index");
        return reset().look(from, ANYWHERE);
    }
    public Matcher reset() {
        groups = null;
        next = 0;
        return this;
    }

    private int edge(int group, int side) {
        if (groups == null) throw new IllegalStateException("No match found");
        if (group < 0 || group > groupCount())
            throw new IndexOutOfBoundsException("No group " + group);
        return groups[2 * group + side];
    }
    public int groupCount() { return pattern.groupCount; }
    public int start(int group) { return edge(group, 0); }
    public int end(int group) { return edge(group, 1); }
    public int start() { return start(0); }
    public int end() { return end(0); }
    public String group(int group) {
        return start(group) < 0 ? null : text.substring(start(group), end(group));
    }
    public String group(String name) { return group(groupNamed(pattern.regex, name)); }
    public String group() { return group(0); }

    public String replaceAll(String replacement) {
        return text.replaceAll(pattern.regex, replacement);
    }
    public String replaceFirst(String replacement) {
        return text.replaceFirst(pattern.regex, replacement);
    }
    public static String quoteReplacement(String text) {
        return text.replace("\\", "\\\\").replace("$", "\\$");
    }
    public Pattern pattern() { return pattern; }
}
