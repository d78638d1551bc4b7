package jdk;

import java.math.BigDecimal;
import java.text.DecimalFormat;

public class NumberPatterns {
    public static void round(Dice dice) {
        String pattern = dice.pick("", "", "$", "EUR ")
            + dice.pick("#", "0", "000", "#,###", "#,##0", "#.##", "0.00", "#,##0.00", "#.0#", ".##",
                        ".00", "##,#0.###")
            + dice.pick("", "", "%", " kg");
        DecimalFormat format = new DecimalFormat(pattern);
        double real = dice.below(2) == 0 ? dice.between(-3000, 3000) / 1000.0
                                         : dice.between(-99999999, 99999999) / 40.0;
        BigDecimal decimal = BigDecimal.valueOf(dice.ofAnySize(), dice.below(6));
        dice.record(pattern + " " + real + " " + format.format(real) + " " + decimal + " "
                    + format.format(decimal) + " " + format.format(dice.between(-2000, 2000)));
    }
}
