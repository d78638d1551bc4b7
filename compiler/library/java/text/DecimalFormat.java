// Formats numbers by a pattern such as "$#,##0.00" or "0.#%", in English.
package java.text;

import java.math.BigDecimal;
import java.math.RoundingMode;

public class DecimalFormat {
    private final String prefix, suffix;
    private final int groupSize, fewestDigits, fewestPlaces, mostPlaces;
    private RoundingMode mode = RoundingMode.HALF_EVEN;

    public DecimalFormat(String pattern) {
        int start = 0, end = pattern.length();
        while (start < end && "#0,.".indexOf(pattern.charAt(start)) < 0) start++;
        while (start < end && "#0,.".indexOf(pattern.charAt(end - 1)) < 0) end--;
        String number = pattern.substring(start, end);
        prefix = pattern.substring(0, start);
        suffix = pattern.substring(end);
        if (!pattern.matches("[^-#0,.;'¤‰]*([#,]*[0,]*[#0]|)(\\.0*#*)?[^-#0,.;'¤‰E]*")
            || number.isEmpty() || number.endsWith("."))
            throw new UnsupportedOperationException(
                "drl2c does not support the number pattern " + pattern);

        int point = number.indexOf('.') >= 0 ? number.indexOf('.') : number.length();
        String whole = number.substring(0, point), fraction = number.substring(point);
        groupSize = whole.indexOf(',') >= 0 ? point - whole.lastIndexOf(',') - 1 : 0;
        mostPlaces = Math.max(fraction.length() - 1, 0);
        // A pattern with a point and no 0 is read as if the # next to the point were one.
        boolean lacksZero = mostPlaces > 0 && number.indexOf('0') < 0;
        fewestDigits = lacksZero && point > 0 ? 1 : zeros(whole);
        fewestPlaces = lacksZero && point == 0 ? 1 : zeros(fraction);
    }

    private static int zeros(String text) { return text.length() - text.replace("0", "").length(); }
    private int multiplier() { return prefix.contains("%") || suffix.contains("%") ? 100 : 1; }

    public void setRoundingMode(RoundingMode mode) { this.mode = mode; }

    public String format(long value) { return format(BigDecimal.valueOf(value)); }
    public String format(double value) {
        value *= multiplier();
        if (Double.isNaN(value)) return "NaN";
        String sign = Double.compare(value, 0) < 0 ? "-" : "";
        if (Double.isInfinite(value)) return sign + prefix + "∞" + suffix;
        // Only the binary value can tell whether what is printed as a last 5 is a tie.
        BigDecimal printed = BigDecimal.valueOf(value);
        boolean mayTie = printed.scale() == mostPlaces + 1 && Math.abs(value) < 1e15;
        return sign + text(mayTie ? new BigDecimal(value) : printed);
    }
    public String format(Object value) {
        if (value instanceof Double || value instanceof Float)
            return format(((Number) value).doubleValue());
        if (!(value instanceof Number))
            throw new IllegalArgumentException("Cannot format given Object as a Number");
        BigDecimal number = new BigDecimal(value.toString());
        return (number.signum() < 0 ? "-" : "")
            + text(number.multiply(BigDecimal.valueOf(multiplier())));
    }

    // Without its sign.
    private String text(BigDecimal value) {
        String digits = value.setScale(mostPlaces, mode).abs().unscaledValue().toString();
        if (digits.equals("0")) digits = "";
        digits = "0".repeat(Math.max(fewestDigits + mostPlaces - digits.length(), 0)) + digits;
        int point = digits.length() - mostPlaces, end = digits.length();
        while (end > point + fewestPlaces && digits.charAt(end - 1) == '0') end--;
        StringBuilder text = new StringBuilder(prefix).append(end == 0 ? "0" : "");
        for (int i = 0; i < end; i++) {
            if (i == point) text.append('.');
            else if (i > 0 && i < point && groupSize > 0 && (point - i) % groupSize == 0)
                text.append(',');
            text.append(digits.charAt(i));
        }
        return text.append(suffix).toString();
    }
}
