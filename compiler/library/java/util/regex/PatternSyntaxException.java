// A regular expression that is wrong.
package java.util.regex;

@Native(type = "drl_throwable", descriptor = "drl_pattern_syntax_type") @Extensible
public class PatternSyntaxException extends IllegalArgumentException {
    @Native("drl_throwable_init_message") @Writes
    public PatternSyntaxException(String message) {}
}
