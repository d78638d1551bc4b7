// A day of the Gregorian calendar.
package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.*;

@Native(type = "drl_time", descriptor = "drl_local_date_type")
public final class LocalDate implements Temporal, Comparable<LocalDate>, java.io.Serializable {
    public static final LocalDate MIN = of(-999999999, 1, 1);
    public static final LocalDate MAX = of(999999999, 12, 31);
    public static final LocalDate EPOCH = ofEpochDay(0);

    @Native("drl_local_date_now") @Faults @Allocates @ReadsState @NeverNull
    public static native LocalDate now();
    public static LocalDate now(ZoneId zone) { return now(); }
    @Native("drl_local_date_of") @Faults @Allocates @NeverNull
    public static native LocalDate of(int year, int month, int day);
    public static LocalDate of(int year, Month month, int day) {
        return of(year, month.getValue(), day);
    }
    @Native("drl_local_date_of_epoch_day") @Faults @Allocates @NeverNull
    public static native LocalDate ofEpochDay(long day);
    public static LocalDate ofYearDay(int year, int day) {
        LocalDate date = of(year, 1, 1).plusDays(day - 1L);
        if (date.getYear() != year) throw new DateTimeException("Invalid day of year: " + day);
        return date;
    }
    public static LocalDate ofInstant(Instant instant, ZoneId zone) {
        return LocalDateTime.ofInstant(instant, zone).toLocalDate();
    }
    @Native("drl_local_date_parse") @Faults @Allocates @NeverNull
    public static native LocalDate parse(String text);
    public static LocalDate parse(String text, DateTimeFormatter format) {
        return format.parseDate(text);
    }
    public String format(DateTimeFormatter format) { return format.format(this); }
    @Native("drl_time_to_string") @Faults @Allocates @NeverNull
    public native String toString();

    @Native("drl_time_year")
    public native int getYear();
    @Native("drl_time_month")
    public native int getMonthValue();
    @Native("drl_time_day")
    public native int getDayOfMonth();
    @Native("drl_time_weekday")
    private native int weekday();
    public Month getMonth() { return Month.of(getMonthValue()); }
    public DayOfWeek getDayOfWeek() { return DayOfWeek.of(weekday()); }
    @Native("drl_time_epoch_day")
    public native long toEpochDay();
    public int getDayOfYear() { return (int) (toEpochDay() - of(getYear(), 1, 1).toEpochDay()) + 1; }
    public boolean isLeapYear() {
        int year = getYear();
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    }
    public int lengthOfMonth() { return getMonth().length(isLeapYear()); }
    public int lengthOfYear() { return isLeapYear() ? 366 : 365; }

    @Native("drl_time_compare") @Faults
    public native int compareTo(LocalDate other);
    @Native("drl_time_is_before") @Faults
    public native boolean isBefore(LocalDate other);
    @Native("drl_time_is_after") @Faults
    public native boolean isAfter(LocalDate other);
    public boolean isEqual(LocalDate other) { return compareTo(other) == 0; }

    @Native("drl_time_plus") @Faults @Allocates @NeverNull
    public native LocalDate plus(long amount, ChronoUnit unit);
    @Native("drl_time_minus") @Faults @Allocates @NeverNull
    public native LocalDate minus(long amount, ChronoUnit unit);
    @Native("drl_time_plus_days") @Faults @Allocates @NeverNull
    public native LocalDate plusDays(long amount);
    @Native("drl_time_minus_days") @Faults @Allocates @NeverNull
    public native LocalDate minusDays(long amount);
    @Native("drl_time_plus_weeks") @Faults @Allocates @NeverNull
    public native LocalDate plusWeeks(long amount);
    @Native("drl_time_minus_weeks") @Faults @Allocates @NeverNull
    public native LocalDate minusWeeks(long amount);
    @Native("drl_time_plus_months") @Faults @Allocates @NeverNull
    public native LocalDate plusMonths(long amount);
    @Native("drl_time_minus_months") @Faults @Allocates @NeverNull
    public native LocalDate minusMonths(long amount);
    @Native("drl_time_plus_years") @Faults @Allocates @NeverNull
    public native LocalDate plusYears(long amount);
    @Native("drl_time_minus_years") @Faults @Allocates @NeverNull
    public native LocalDate minusYears(long amount);
    public LocalDate plus(Period period) {
        return plusMonths(period.toTotalMonths()).plusDays(period.getDays());
    }
    public LocalDate minus(Period period) { return plus(period.negated()); }
    public Period until(LocalDate end) { return Period.between(this, end); }

    public LocalDate withYear(int year) { return plusYears((long) year - getYear()); }
    public LocalDate withMonth(int month) {
        return plusMonths(Month.of(month).getValue() - getMonthValue());
    }
    public LocalDate withDayOfMonth(int day) { return of(getYear(), getMonthValue(), day); }
    public LocalDate withDayOfYear(int day) { return ofYearDay(getYear(), day); }

    @Native("drl_local_date_time_from") @Faults @Allocates @NeverNull
    public native LocalDateTime atStartOfDay();
    public ZonedDateTime atStartOfDay(ZoneId zone) { return atStartOfDay().atZone(zone); }
    @Native("drl_local_date_time_of") @Faults @Allocates @NeverNull
    public native LocalDateTime atTime(LocalTime time);
    public LocalDateTime atTime(int hour, int minute) { return atTime(hour, minute, 0); }
    public LocalDateTime atTime(int hour, int minute, int second) {
        return atTime(LocalTime.of(hour, minute, second));
    }
}
