// A date and a time of day.
package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.*;

@Native(type = "drl_time", descriptor = "drl_local_date_time_type")
public final class LocalDateTime implements Temporal, Comparable<LocalDateTime>, java.io.Serializable {
    public static final LocalDateTime MIN = of(-999999999, 1, 1, 0, 0);
    public static final LocalDateTime MAX = of(999999999, 12, 31, 23, 59, 59, 999999999);

    @Native("drl_local_date_time_now") @Faults @Allocates @ReadsState @NeverNull
    public static native LocalDateTime now();
    public static LocalDateTime now(ZoneId zone) { return now(); }
    @Native("drl_local_date_time_of") @Faults @Allocates @NeverNull
    public static native LocalDateTime of(LocalDate date, LocalTime time);
    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second,
                                   int nano) {
        return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second, nano));
    }
    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second) {
        return of(year, month, day, hour, minute, second, 0);
    }
    public static LocalDateTime of(int year, int month, int day, int hour, int minute) {
        return of(year, month, day, hour, minute, 0, 0);
    }
    public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second) {
        return of(year, month.getValue(), day, hour, minute, second, 0);
    }
    public static LocalDateTime of(int year, Month month, int day, int hour, int minute) {
        return of(year, month, day, hour, minute, 0);
    }
    @Native("drl_local_date_time_from") @Faults @Allocates @NeverNull
    private static native LocalDateTime inUtc(Instant instant);
    public static LocalDateTime ofInstant(Instant instant, ZoneId zone) { return inUtc(instant); }
    public static LocalDateTime ofEpochSecond(long second, int nano, ZoneOffset offset) {
        return inUtc(Instant.ofEpochSecond(second)).withNano(nano);
    }
    @Native("drl_local_date_time_parse") @Faults @Allocates @NeverNull
    public static native LocalDateTime parse(String text);
    public static LocalDateTime parse(String text, DateTimeFormatter format) {
        return format.parseDateTime(text);
    }
    public String format(DateTimeFormatter format) { return format.format(this); }
    @Native("drl_time_to_string") @Faults @Allocates @NeverNull
    public native String toString();

    @Native("drl_local_date_from") @Faults @Allocates @NeverNull
    public native LocalDate toLocalDate();
    @Native("drl_local_time_from") @Faults @Allocates @NeverNull
    public native LocalTime toLocalTime();
    @Native("drl_instant_from") @Faults @Allocates @NeverNull
    private native Instant instant();
    public Instant toInstant(ZoneOffset offset) { return instant(); }
    public long toEpochSecond(ZoneOffset offset) { return instant().getEpochSecond(); }
    public ZonedDateTime atZone(ZoneId zone) { return ZonedDateTime.of(this, zone); }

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
    public int getDayOfYear() { return toLocalDate().getDayOfYear(); }
    @Native("drl_time_hour")
    public native int getHour();
    @Native("drl_time_minute")
    public native int getMinute();
    @Native("drl_time_second")
    public native int getSecond();
    @Native("drl_time_nano")
    public native int getNano();

    @Native("drl_time_compare") @Faults
    public native int compareTo(LocalDateTime other);
    @Native("drl_time_is_before") @Faults
    public native boolean isBefore(LocalDateTime other);
    @Native("drl_time_is_after") @Faults
    public native boolean isAfter(LocalDateTime other);
    public boolean isEqual(LocalDateTime other) { return compareTo(other) == 0; }

    @Native("drl_time_plus") @Faults @Allocates @NeverNull
    public native LocalDateTime plus(long amount, ChronoUnit unit);
    @Native("drl_time_minus") @Faults @Allocates @NeverNull
    public native LocalDateTime minus(long amount, ChronoUnit unit);
    @Native("drl_time_plus_duration") @Faults @Allocates @NeverNull
    public native LocalDateTime plus(Duration length);
    @Native("drl_time_minus_duration") @Faults @Allocates @NeverNull
    public native LocalDateTime minus(Duration length);
    @Native("drl_time_plus_years") @Faults @Allocates @NeverNull
    public native LocalDateTime plusYears(long amount);
    @Native("drl_time_minus_years") @Faults @Allocates @NeverNull
    public native LocalDateTime minusYears(long amount);
    @Native("drl_time_plus_months") @Faults @Allocates @NeverNull
    public native LocalDateTime plusMonths(long amount);
    @Native("drl_time_minus_months") @Faults @Allocates @NeverNull
    public native LocalDateTime minusMonths(long amount);
    @Native("drl_time_plus_weeks") @Faults @Allocates @NeverNull
    public native LocalDateTime plusWeeks(long amount);
    @Native("drl_time_minus_weeks") @Faults @Allocates @NeverNull
    public native LocalDateTime minusWeeks(long amount);
    @Native("drl_time_plus_days") @Faults @Allocates @NeverNull
    public native LocalDateTime plusDays(long amount);
    @Native("drl_time_minus_days") @Faults @Allocates @NeverNull
    public native LocalDateTime minusDays(long amount);
    @Native("drl_time_plus_hours") @Faults @Allocates @NeverNull
    public native LocalDateTime plusHours(long amount);
    @Native("drl_time_minus_hours") @Faults @Allocates @NeverNull
    public native LocalDateTime minusHours(long amount);
    @Native("drl_time_plus_minutes") @Faults @Allocates @NeverNull
    public native LocalDateTime plusMinutes(long amount);
    @Native("drl_time_minus_minutes") @Faults @Allocates @NeverNull
    public native LocalDateTime minusMinutes(long amount);
    @Native("drl_time_plus_seconds") @Faults @Allocates @NeverNull
    public native LocalDateTime plusSeconds(long amount);
    @Native("drl_time_minus_seconds") @Faults @Allocates @NeverNull
    public native LocalDateTime minusSeconds(long amount);
    @Native("drl_time_plus_nanos") @Faults @Allocates @NeverNull
    public native LocalDateTime plusNanos(long amount);
    @Native("drl_time_minus_nanos") @Faults @Allocates @NeverNull
    public native LocalDateTime minusNanos(long amount);
    public LocalDateTime plus(Period period) { return with(toLocalDate().plus(period)); }
    public LocalDateTime minus(Period period) { return with(toLocalDate().minus(period)); }
    @Native("drl_time_truncate") @Faults @Allocates @NeverNull
    public native LocalDateTime truncatedTo(ChronoUnit unit);

    public LocalDateTime with(LocalDate date) { return of(date, toLocalTime()); }
    public LocalDateTime with(LocalTime time) { return of(toLocalDate(), time); }
    public LocalDateTime withYear(int value) { return with(toLocalDate().withYear(value)); }
    public LocalDateTime withMonth(int value) { return with(toLocalDate().withMonth(value)); }
    public LocalDateTime withDayOfMonth(int value) { return with(toLocalDate().withDayOfMonth(value)); }
    public LocalDateTime withDayOfYear(int value) { return with(toLocalDate().withDayOfYear(value)); }
    public LocalDateTime withHour(int value) { return with(toLocalTime().withHour(value)); }
    public LocalDateTime withMinute(int value) { return with(toLocalTime().withMinute(value)); }
    public LocalDateTime withSecond(int value) { return with(toLocalTime().withSecond(value)); }
    public LocalDateTime withNano(int value) { return with(toLocalTime().withNano(value)); }
}
