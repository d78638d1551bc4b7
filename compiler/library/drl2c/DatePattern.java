// The patterns of SimpleDateFormat and DateTimeFormatter, in English: the letters y, M, d, E, a, H,
// h, m, s and S, and text in single quotes. DateTimeFormatter also has u.
package drl2c;

import java.time.*;

public final class DatePattern {
    // What parse() finds, by index; a field that the pattern lacks is -1.
    public static final int YEAR = 0, MONTH = 1, DAY = 2, HOUR = 3, MINUTE = 4, SECOND = 5,
        FRACTION = 6, WEEKDAY = 7, CLOCK_HOUR = 8, HALF_DAY = 9;

    // The letter of each of those fields.
    private static final String LETTERS = "yMdHmsSEha";

    private final String pattern;
    private final boolean isLegacy;
    // The current part is a field and its width, or else a character that stands for itself.
    private int at, field, width;
    private char literal;
    private boolean isQuoted;

    public DatePattern(String pattern, boolean isLegacy) {
        this.pattern = pattern;
        this.isLegacy = isLegacy;
    }

    private boolean isNext(char wanted) { return at < pattern.length() && pattern.charAt(at) == wanted; }

    private boolean advance() {
        while (at < pattern.length()) {
            literal = pattern.charAt(at++);
            field = -1;
            if (literal == '\'' && !isNext('\'')) {
                isQuoted = !isQuoted;
                continue;
            }
            if (literal == '\'') at++;
            else if (!isQuoted) readField();
            return true;
        }
        if (isQuoted) throw new IllegalArgumentException("Unterminated quote");
        return false;
    }

    private void readField() {
        boolean isLetter = literal < 128 && Character.isLetter(literal);
        if (!isLetter && (isLegacy || "[]{}#".indexOf(literal) < 0)) return;
        field = literal == 'u' && !isLegacy ? YEAR : LETTERS.indexOf(literal);
        for (width = 1; isNext(literal); width++) at++;
        if (field < 0 || (width > 4 && field != FRACTION) || width > 9)
            throw new UnsupportedOperationException(
                "drl2c does not support '" + literal + "' in the date pattern " + pattern);
    }

    private boolean isNamed() {
        return field == WEEKDAY || field == HALF_DAY || (field == MONTH && width > 2);
    }

    private String name(int value, boolean isFull) {
        if (field == HALF_DAY) return value == 1 ? "AM" : "PM";
        String name = field == MONTH ? Month.of(value).name() : DayOfWeek.of(value).name();
        return name.charAt(0) + name.substring(1, isFull ? name.length() : 3).toLowerCase();
    }

    // Nanoseconds in one step of the fraction's last digit.
    private int fractionStep() {
        if (isLegacy) return 1000000;
        int step = 1;
        for (int digits = width; digits < 9; digits++) step *= 10;
        return step;
    }

    private int value(LocalDate date, LocalTime time) {
        if ((field <= DAY || field == WEEKDAY) ? date == null : time == null)
            throw new java.time.temporal.UnsupportedTemporalTypeException("Unsupported field");
        switch (field) {
        case YEAR:
            int year = date.getYear() > 0 || literal == 'u' ? date.getYear() : 1 - date.getYear();
            return width == 2 ? Math.abs(year) % 100 : year;
        case MONTH: return date.getMonthValue();
        case DAY: return date.getDayOfMonth();
        case WEEKDAY: return date.getDayOfWeek().getValue();
        case HOUR: return time.getHour();
        case MINUTE: return time.getMinute();
        case SECOND: return time.getSecond();
        case FRACTION: return time.getNano() / fractionStep();
        case CLOCK_HOUR: return (time.getHour() + 11) % 12 + 1;
        default: return time.getHour() / 12 + 1;
        }
    }

    // Either may be null.
    public String format(LocalDate date, LocalTime time) {
        StringBuilder text = new StringBuilder();
        while (advance()) {
            if (field < 0) {
                text.append(literal);
            } else if (isNamed()) {
                text.append(name(value(date, time), width > 3));
            } else {
                int value = value(date, time);
                String digits = String.valueOf(Math.abs(value));
                if (value < 0) text.append('-');
                if (!isLegacy && field == YEAR && width == 4 && value > 9999) text.append('+');
                for (int size = digits.length(); size < width; size++) text.append('0');
                text.append(digits);
            }
        }
        return text.toString();
    }

    // These two give where the text goes on, or -1.
    private int parseName(String text, int from, int[] found) {
        int count = field == MONTH ? 12 : field == WEEKDAY ? 7 : 2;
        for (int attempt = 0; attempt < (isLegacy ? 2 : 1); attempt++) {
            for (int value = 1; value <= count; value++) {
                String name = name(value, isLegacy ? attempt == 0 : width > 3);
                String next = text.substring(from, Math.min(from + name.length(), text.length()));
                if (isLegacy ? name.equalsIgnoreCase(next) : name.equals(next)) {
                    found[field] = value;
                    return from + name.length();
                }
            }
        }
        return -1;
    }

    private int parseNumber(String text, int from, int[] found) {
        boolean abuts = at < pattern.length() && "yuMdHmsSh".indexOf(pattern.charAt(at)) >= 0;
        boolean isFixed = isLegacy ? abuts : width > 1 || field == FRACTION;
        while (isLegacy && from < text.length() && text.charAt(from) == ' ') from++;
        int end = from, value = 0;
        for (; end < text.length() && end - from < (isFixed ? width : 9); end++) {
            if (text.charAt(end) < '0' || text.charAt(end) > '9') break;
            value = value * 10 + text.charAt(end) - '0';
        }
        if (end - from < (isLegacy ? 1 : width)) return -1;
        if (field == FRACTION && !isLegacy) value *= fractionStep();
        if (field == YEAR && end - from == 2 && (isLegacy ? width <= 2 : width == 2))
            value = fullYear(value);
        found[field] = value;
        return end;
    }

    // SimpleDateFormat takes the century that started 80 years ago.
    private int fullYear(int twoDigits) {
        int first = isLegacy ? LocalDate.now().getYear() - 80 : 2000;
        return first + (twoDigits - first % 100 + 100) % 100;
    }

    // Null if the text does not fit. The fraction is in milliseconds if legacy, or nanoseconds.
    public int[] parse(String text) {
        int[] found = { -1, -1, -1, -1, -1, -1, -1, -1, -1, -1 };
        int from = 0;
        while (from >= 0 && advance()) {
            if (field < 0) from = from < text.length() && text.charAt(from) == literal ? from + 1 : -1;
            else from = isNamed() ? parseName(text, from, found) : parseNumber(text, from, found);
        }
        if (from < 0 || (!isLegacy && (from < text.length() || found[CLOCK_HOUR] > 12))) return null;
        if (found[HOUR] < 0 && found[CLOCK_HOUR] >= 0 && (isLegacy || found[HALF_DAY] > 0))
            found[HOUR] = (found[CLOCK_HOUR] == 12 ? 0 : found[CLOCK_HOUR]) + (found[HALF_DAY] == 2 ? 12 : 0);
        return found;
    }
}
