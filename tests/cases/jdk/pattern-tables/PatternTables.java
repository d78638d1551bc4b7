package jdk;

public class PatternTables {
    public static void round(Dice dice) {
        String text = "";
        for (int left = dice.below(6); left > 0; left--)
            text += dice.pick("a", "a", "b", "B", "1", "0", "-", " ", "\n", "\r", "é", "Ω", "😀", ".");
        boolean[] results = {
            text.matches(""), text.matches("a*"), text.matches(".*a.*"), text.matches("(?s).*a..."),
            text.matches("(a|b)*\\d?"), text.matches("^[^\\s]{2,3}$"), text.matches("(?i)[ab]+.?"),
            text.matches("-?\\d+(\\.\\d*)?"), text.matches(".\\p{Lu}.*"), text.matches("\\p{L}+"),
            text.matches("[é-😀].*"), text.matches("(a*)*(b|)+"), text.matches("^a.*|.*b$"),
            text.matches("[\\w&&[^0a]]+.*"), text.matches(".*\\z\\n?"), text.matches(".*^a.*"),
            text.matches("(?x) a # a comment\n .* "), text.matches(".*\\R.*"),
            // These have no table: too many states, or a look at the neighbours.
            text.matches(".*a.{0,2}1?.{0,9}b?"), text.matches(".*\\ba.*"), text.matches(".*$\\s*"),
        };
        String line = text + " ";
        for (boolean result : results) line += result ? "y" : "n";
        dice.record(line);
    }
}
