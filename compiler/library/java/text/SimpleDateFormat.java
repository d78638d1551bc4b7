// The only kind of DateFormat.
package java.text;

public class SimpleDateFormat extends DateFormat {
    public SimpleDateFormat(String pattern) { super(pattern); }
    public SimpleDateFormat(String pattern, java.util.Locale locale) { super(pattern); }

    public String toPattern() { return pattern; }
}
