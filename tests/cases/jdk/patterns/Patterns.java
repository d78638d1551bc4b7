package jdk;

import java.util.Arrays;
import java.util.regex.*;

public class Patterns {
    private static String single(Dice dice) {
        return dice.pick("a", "a", "b", "B", ".", "é", "\\d", "\\w", "\\s", "\\W", "[ab]", "[^a\\d]",
                         "[a-c&&[^b]]", "[]1-]", "\\p{Lu}", "\\P{L}", "\\x61", "\\Q.\\E", "\\n");
    }

    // What is repeated never matches nothing: there Java's groups depend on how it backtracks.
    private static String item(Dice dice, int depth) {
        String item = depth == 0 || dice.below(4) > 0 ? single(dice)
            : dice.pick("(", "(?:", "(?i:") + single(dice) + sequence(dice, depth - 1)
              + (dice.below(2) == 0 ? "|" + single(dice) : "") + ")";
        return item + dice.pick("", "", "", "*", "+", "?", "*?", "+?", "??", "{2}", "{1,2}", "{0,2}?");
    }

    private static String sequence(Dice dice, int depth) {
        String sequence = "";
        for (int left = dice.below(4); left > 0; left--)
            sequence += dice.below(7) == 0 ? dice.pick("^", "$", "\\b", "\\B", "\\z", "\\Z")
                                           : item(dice, depth);
        return sequence;
    }

    private static String found(Matcher matcher) {
        String found = "";
        while (matcher.find())
            found += matcher.start() + "-" + matcher.end() + ":" + matcher.group() + ",";
        return found;
    }

    public static void round(Dice dice) {
        String regex = dice.pick("", "", "", "(?i)", "(?m)", "(?s)") + "(" + sequence(dice, 2) + ")"
            + dice.pick("", "", "", "|" + sequence(dice, 1));
        if (dice.below(20) == 0) regex += dice.pick("(", ")", "[", "\\", "a{2,1}", "|*", "\\y", "[b-a]");
        try {
            for (int i = 0; i < 3; i++) {
                String text = "";
                for (int left = dice.below(7); left > 0; left--)
                    text += dice.pick("a", "a", "b", "B", "1", " ", "\n", "\r\n", "é", "É", ".");
                dice.record(regex + " on " + text + ": " + text.matches(regex) + " "
                    + text.replaceAll(regex, "<$1\\$>") + " " + text.replaceFirst(regex, "$0$0") + " "
                    + Arrays.toString(text.split(regex, dice.between(-1, 3))) + " "
                    + found(Pattern.compile(regex).matcher(text)));
            }
        } catch (PatternSyntaxException e) {
            dice.record(regex + " is refused");
        }
    }
}
