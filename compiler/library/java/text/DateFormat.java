// Formats and leniently parses Dates in UTC; see drl2c.DatePattern for the letters of a pattern.
package java.text;

import drl2c.DatePattern;
import drl2c.Dates;
import java.time.LocalDateTime;
import java.util.Date;

public class DateFormat {
    final String pattern;

    DateFormat(String pattern) { this.pattern = pattern; }

    public String format(Date date) { return format(date.getTime()); }
    public String format(long millis) {
        LocalDateTime time = Dates.fieldsOf(millis);
        return new DatePattern(pattern, true).format(time.toLocalDate(), time.toLocalTime());
    }

    public Date parse(String text) throws ParseException {
        int[] found = new DatePattern(pattern, true).parse(text);
        if (found == null) throw new ParseException("Unparseable date: \"" + text + "\"", 0);
        return new Date(Dates.millisOf(
            given(found[DatePattern.YEAR], 1970), given(found[DatePattern.MONTH], 1) - 1,
            given(found[DatePattern.DAY], 1), given(found[DatePattern.HOUR], 0),
            given(found[DatePattern.MINUTE], 0), given(found[DatePattern.SECOND], 0),
            given(found[DatePattern.FRACTION], 0)));
    }

    private static int given(int value, int otherwise) { return value < 0 ? otherwise : value; }
}
