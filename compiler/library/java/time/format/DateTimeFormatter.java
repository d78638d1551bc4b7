// Formats and parses by a pattern; see drl2c.DatePattern for its letters.
package java.time.format;

import drl2c.DatePattern;
import java.time.*;

public final class DateTimeFormatter {
    public static final DateTimeFormatter ISO_LOCAL_DATE = ofPattern("uuuu-MM-dd");
    public static final DateTimeFormatter ISO_DATE = ofPattern("uuuu-MM-dd");
    public static final DateTimeFormatter BASIC_ISO_DATE = ofPattern("uuuuMMdd");

    private final String pattern;

    private DateTimeFormatter(String pattern) { this.pattern = pattern; }

    public static DateTimeFormatter ofPattern(String pattern) {
        return new DateTimeFormatter(pattern);
    }
    public static DateTimeFormatter ofPattern(String pattern, java.util.Locale locale) {
        return ofPattern(pattern);
    }

    private DatePattern parts() { return new DatePattern(pattern, false); }

    public String format(LocalDate date) { return parts().format(date, null); }
    public String format(LocalTime time) { return parts().format(null, time); }
    public String format(LocalDateTime time) {
        return parts().format(time.toLocalDate(), time.toLocalTime());
    }

    // For the parse() methods of the three classes.
    public LocalDate parseDate(String text) {
        int[] found = parts().parse(text);
        if (found == null || found[DatePattern.YEAR] < 0) throw failure(text);
        int month = found[DatePattern.MONTH], day = found[DatePattern.DAY];
        if (month < 1 || month > 12 || day < 1 || day > 31) throw failure(text);
        LocalDate first = LocalDate.of(found[DatePattern.YEAR], month, 1);
        // Java's own formats are strict; a pattern takes 31 April as the last of April.
        boolean isStrict = this == ISO_LOCAL_DATE || this == ISO_DATE || this == BASIC_ISO_DATE;
        if (isStrict && day > first.lengthOfMonth()) throw failure(text);
        LocalDate date = first.withDayOfMonth(Math.min(day, first.lengthOfMonth()));
        int weekday = found[DatePattern.WEEKDAY];
        if (weekday > 0 && weekday != date.getDayOfWeek().getValue()) throw failure(text);
        return date;
    }
    public LocalTime parseTime(String text) {
        int[] found = parts().parse(text);
        if (found == null || found[DatePattern.HOUR] < 0) throw failure(text);
        try {
            return LocalTime.of(found[DatePattern.HOUR], Math.max(found[DatePattern.MINUTE], 0),
                                Math.max(found[DatePattern.SECOND], 0),
                                Math.max(found[DatePattern.FRACTION], 0));
        } catch (DateTimeException outOfRange) {
            throw failure(text);
        }
    }
    public LocalDateTime parseDateTime(String text) { return parseDate(text).atTime(parseTime(text)); }

    private static DateTimeParseException failure(String text) {
        return new DateTimeParseException("Text '" + text + "' could not be parsed");
    }
}
