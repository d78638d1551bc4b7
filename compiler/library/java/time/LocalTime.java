// A time of day.
package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.*;

@Native(type = "drl_time", descriptor = "drl_local_time_type")
public final class LocalTime implements Temporal, Comparable<LocalTime>, java.io.Serializable {
    public static final LocalTime MIN = of(0, 0);
    public static final LocalTime MIDNIGHT = of(0, 0);
    public static final LocalTime NOON = of(12, 0);
    public static final LocalTime MAX = of(23, 59, 59, 999999999);

    @Native("drl_local_time_now") @Faults @Allocates @ReadsState @NeverNull
    public static native LocalTime now();
    public static LocalTime now(ZoneId zone) { return now(); }
    @Native("drl_local_time_of") @Faults @Allocates @NeverNull
    public static native LocalTime of(int hour, int minute, int second, int nano);
    public static LocalTime of(int hour, int minute, int second) {
        return of(hour, minute, second, 0);
    }
    public static LocalTime of(int hour, int minute) { return of(hour, minute, 0, 0); }
    public static LocalTime ofSecondOfDay(long second) {
        if (second < 0 || second >= 86400)
            throw new DateTimeException("Invalid second of day: " + second);
        return of(0, 0).plusSeconds(second);
    }
    @Native("drl_local_time_parse") @Faults @Allocates @NeverNull
    public static native LocalTime parse(String text);
    public static LocalTime parse(String text, DateTimeFormatter format) {
        return format.parseTime(text);
    }
    public String format(DateTimeFormatter format) { return format.format(this); }
    @Native("drl_time_to_string") @Faults @Allocates @NeverNull
    public native String toString();

    @Native("drl_time_hour")
    public native int getHour();
    @Native("drl_time_minute")
    public native int getMinute();
    @Native("drl_time_second")
    public native int getSecond();
    @Native("drl_time_nano")
    public native int getNano();
    public int toSecondOfDay() { return getHour() * 3600 + getMinute() * 60 + getSecond(); }
    public long toNanoOfDay() { return toSecondOfDay() * 1000000000L + getNano(); }

    @Native("drl_time_compare") @Faults
    public native int compareTo(LocalTime other);
    @Native("drl_time_is_before") @Faults
    public native boolean isBefore(LocalTime other);
    @Native("drl_time_is_after") @Faults
    public native boolean isAfter(LocalTime other);

    @Native("drl_time_plus") @Faults @Allocates @NeverNull
    public native LocalTime plus(long amount, ChronoUnit unit);
    @Native("drl_time_minus") @Faults @Allocates @NeverNull
    public native LocalTime minus(long amount, ChronoUnit unit);
    @Native("drl_time_plus_duration") @Faults @Allocates @NeverNull
    public native LocalTime plus(Duration length);
    @Native("drl_time_minus_duration") @Faults @Allocates @NeverNull
    public native LocalTime minus(Duration length);
    @Native("drl_time_plus_hours") @Faults @Allocates @NeverNull
    public native LocalTime plusHours(long amount);
    @Native("drl_time_minus_hours") @Faults @Allocates @NeverNull
    public native LocalTime minusHours(long amount);
    @Native("drl_time_plus_minutes") @Faults @Allocates @NeverNull
    public native LocalTime plusMinutes(long amount);
    @Native("drl_time_minus_minutes") @Faults @Allocates @NeverNull
    public native LocalTime minusMinutes(long amount);
    @Native("drl_time_plus_seconds") @Faults @Allocates @NeverNull
    public native LocalTime plusSeconds(long amount);
    @Native("drl_time_minus_seconds") @Faults @Allocates @NeverNull
    public native LocalTime minusSeconds(long amount);
    @Native("drl_time_plus_nanos") @Faults @Allocates @NeverNull
    public native LocalTime plusNanos(long amount);
    @Native("drl_time_minus_nanos") @Faults @Allocates @NeverNull
    public native LocalTime minusNanos(long amount);
    @Native("drl_time_truncate") @Faults @Allocates @NeverNull
    public native LocalTime truncatedTo(ChronoUnit unit);

    public LocalTime withHour(int hour) { return of(hour, getMinute(), getSecond(), getNano()); }
    public LocalTime withMinute(int minute) { return of(getHour(), minute, getSecond(), getNano()); }
    public LocalTime withSecond(int second) { return of(getHour(), getMinute(), second, getNano()); }
    public LocalTime withNano(int nano) { return of(getHour(), getMinute(), getSecond(), nano); }
    public LocalDateTime atDate(LocalDate date) { return date.atTime(this); }
}
