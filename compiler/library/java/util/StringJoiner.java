// Text with separators.
package java.util;

public final class StringJoiner {
    private final String separator, prefix, suffix;
    private String joined, whenEmpty;

    public StringJoiner(CharSequence separator) { this(separator, "", ""); }

    public StringJoiner(CharSequence separator, CharSequence prefix, CharSequence suffix) {
        this.separator = separator.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
        whenEmpty = this.prefix + this.suffix;
    }

    public StringJoiner setEmptyValue(CharSequence text) {
        whenEmpty = text.toString();
        return this;
    }

    public StringJoiner add(CharSequence part) {
        joined = joined == null ? "" + part : joined + separator + part;
        return this;
    }

    public int length() { return toString().length(); }
    public String toString() { return joined == null ? whenEmpty : prefix + joined + suffix; }
}
