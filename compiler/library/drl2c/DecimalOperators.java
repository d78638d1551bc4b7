// What constraints do with BigDecimals. These are apart so that other rule sets never load the class.
package drl2c;

import java.math.BigDecimal;

public final class DecimalOperators {
    // Unlike equals(), this ignores the scale.
    public static boolean same(BigDecimal left, BigDecimal right) {
        if (left == null || right == null)
            return left == null && right == null;
        return left.compareTo(right) == 0;
    }

    // Of a number or a string.
    public static BigDecimal toDecimal(Object value) {
        return value == null ? null : new BigDecimal(value.toString());
    }
}
