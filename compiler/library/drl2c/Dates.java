// The dates that constraints write as strings, such as "27-Oct-2009", and Date's link to java.time.
package drl2c;

import java.time.*;
import java.util.Date;

public final class Dates {
    // The compiler turns toDate("...") and the next two into calls of the three after them.
    public static Date toDate(String text) { return dateOfDay(epochDay(text)); }
    public static LocalDate toLocalDate(String text) { return localDateOfDay(epochDay(text)); }
    public static LocalDateTime toLocalDateTime(String text) {
        return localDateTimeOfDay(epochDay(text));
    }

    static Date dateOfDay(long day) { return new Date(day * 86400000L); }
    @Native("drl_local_date_of_epoch_day") @Faults @Allocates @NeverNull
    static native LocalDate localDateOfDay(long day);
    static LocalDateTime localDateTimeOfDay(long day) { return localDateOfDay(day).atStartOfDay(); }
    @Native("drl_rule_date_parse") @Faults
    private static native long epochDay(String text);

    @Native("drl_date_is_gregorian") @Faults
    private static native boolean requireGregorian(long millis);

    public static LocalDateTime fieldsOf(long millis) {
        requireGregorian(millis);
        return LocalDateTime.ofInstant(Instant.ofEpochMilli(millis), null);
    }

    // Lenient, as Calendar is: a field that is out of range carries into the next.
    public static long millisOf(int year, int monthIndex, int day, int hour, int minute, int second,
                                int milli) {
        long days = LocalDate.of(year, 1, 1).plusMonths(monthIndex).toEpochDay() + day - 1;
        long millis = (((days * 24 + hour) * 60 + minute) * 60 + second) * 1000 + milli;
        requireGregorian(millis);
        return millis;
    }
}
