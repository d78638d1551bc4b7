package jdk;

import java.math.*;
import java.util.IllegalFormatException;

public class Formats {
    private static Object argument(Dice dice, String conversion) {
        boolean wantsReal = "fegEG".contains(conversion);
        switch (dice.below(8) == 0 ? dice.below(12) : wantsReal ? dice.below(5) : dice.between(5, 8)) {
        case 0: return dice.between(-999999, 999999) / 1000.0;
        case 1: return Double.parseDouble(dice.between(-99999, 99999) + "e" + dice.between(-12, 12));
        case 2: return dice.between(-2, 2) / (double) dice.between(-1, 1);
        case 3: return dice.between(-9999, 9999) / 10f;
        case 4: return BigDecimal.valueOf(dice.ofAnySize() | 1, dice.between(-3, 22));
        case 5: return (int) dice.ofAnySize();
        case 6: return dice.ofAnySize();
        case 7: return dice.between(32, 126);
        case 8: return (short) dice.between(-300, 300);
        case 9: return dice.pick("", "text", "größe");
        case 10: return dice.below(2) == 0;
        default: return null;
        }
    }

    public static void round(Dice dice) {
        String conversion = dice.pick("d", "d", "f", "f", "f", "e", "E", "g", "s", "S", "x", "X", "o",
                                      "b", "c", "h", "%", "n", "q");
        String format = "[%" + dice.pick("", "", "", "", "", "", "", "1$", "1$", "2$")
            + dice.pick("", "", "", "-", "0")
            + (dice.below(10) == 0 || "dfeEg".contains(conversion)
               ? dice.pick("", "", "", "", "+", ",", " ", "(", "#", ",(") : "")
            + dice.pick("", "3", "9", "14")
            + ("fegEsS".contains(conversion) ? dice.pick("", ".0", ".1", ".2", ".9") : "")
            + conversion + "]";
        Object value = argument(dice, conversion);
        // The JDK checks some flags only once it has a value.
        if (value == null && "xXosS".contains(conversion)) value = "null";
        if (conversion.equals("c") && value instanceof Number) value = (char) dice.between(33, 500);
        try {
            dice.record(format + " " + value + " " + String.format(format, value));
        } catch (IllegalFormatException e) {
            dice.record(format + " " + value + " is refused");
        }
    }
}
