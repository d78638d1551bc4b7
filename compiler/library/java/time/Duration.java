// A length of time, to the nanosecond.
package java.time;

import java.time.temporal.*;

@Native(type = "drl_time", descriptor = "drl_duration_type")
public final class Duration implements Comparable<Duration>, java.io.Serializable {
    public static final Duration ZERO = ofMillis(0);

    @Native("drl_duration_of") @Faults @Allocates @NeverNull
    public static native Duration of(long amount, ChronoUnit unit);
    public static Duration ofDays(long amount) { return of(amount, ChronoUnit.DAYS); }
    public static Duration ofHours(long amount) { return of(amount, ChronoUnit.HOURS); }
    public static Duration ofMinutes(long amount) { return of(amount, ChronoUnit.MINUTES); }
    public static Duration ofNanos(long amount) { return of(amount, ChronoUnit.NANOS); }
    @Native("drl_duration_of_seconds") @Faults @Allocates @NeverNull
    public static native Duration ofSeconds(long seconds, long nanos);
    public static Duration ofSeconds(long seconds) { return ofSeconds(seconds, 0); }
    @Native("drl_duration_of_millis") @Faults @Allocates @NeverNull
    public static native Duration ofMillis(long millis);
    @Native("drl_duration_between") @Faults @Allocates @NeverNull
    public static native Duration between(Temporal start, Temporal end);
    @Native("drl_duration_parse") @Faults @Allocates @NeverNull
    public static native Duration parse(String text);
    @Native("drl_duration_to_string") @Faults @Allocates @NeverNull
    public native String toString();

    @Native("drl_time_seconds")
    public native long getSeconds();
    @Native("drl_time_seconds")
    public native long toSeconds();
    @Native("drl_time_nano")
    public native int getNano();
    @Native("drl_duration_in") @Faults
    private native long countOf(ChronoUnit unit);
    public long toDays() { return getSeconds() / 86400; }
    public long toHours() { return getSeconds() / 3600; }
    public long toMinutes() { return getSeconds() / 60; }
    public long toMillis() { return countOf(ChronoUnit.MILLIS); }
    public long toNanos() { return countOf(ChronoUnit.NANOS); }
    public long toDaysPart() { return toDays(); }
    public int toHoursPart() { return (int) (toHours() % 24); }
    public int toMinutesPart() { return (int) (toMinutes() % 60); }
    public int toSecondsPart() { return (int) (getSeconds() % 60); }
    public int toMillisPart() { return getNano() / 1000000; }

    @Native("drl_time_compare") @Faults
    public native int compareTo(Duration other);
    public boolean isZero() { return getSeconds() == 0 && getNano() == 0; }
    public boolean isNegative() { return getSeconds() < 0; }

    @Native("drl_time_plus") @Faults @Allocates @NeverNull
    public native Duration plus(long amount, ChronoUnit unit);
    @Native("drl_time_minus") @Faults @Allocates @NeverNull
    public native Duration minus(long amount, ChronoUnit unit);
    @Native("drl_time_plus_duration") @Faults @Allocates @NeverNull
    public native Duration plus(Duration length);
    @Native("drl_time_minus_duration") @Faults @Allocates @NeverNull
    public native Duration minus(Duration length);
    @Native("drl_time_plus_days") @Faults @Allocates @NeverNull
    public native Duration plusDays(long amount);
    @Native("drl_time_minus_days") @Faults @Allocates @NeverNull
    public native Duration minusDays(long amount);
    @Native("drl_time_plus_hours") @Faults @Allocates @NeverNull
    public native Duration plusHours(long amount);
    @Native("drl_time_minus_hours") @Faults @Allocates @NeverNull
    public native Duration minusHours(long amount);
    @Native("drl_time_plus_minutes") @Faults @Allocates @NeverNull
    public native Duration plusMinutes(long amount);
    @Native("drl_time_minus_minutes") @Faults @Allocates @NeverNull
    public native Duration minusMinutes(long amount);
    @Native("drl_time_plus_seconds") @Faults @Allocates @NeverNull
    public native Duration plusSeconds(long amount);
    @Native("drl_time_minus_seconds") @Faults @Allocates @NeverNull
    public native Duration minusSeconds(long amount);
    @Native("drl_time_plus_millis") @Faults @Allocates @NeverNull
    public native Duration plusMillis(long amount);
    @Native("drl_time_minus_millis") @Faults @Allocates @NeverNull
    public native Duration minusMillis(long amount);
    @Native("drl_time_plus_nanos") @Faults @Allocates @NeverNull
    public native Duration plusNanos(long amount);
    @Native("drl_time_minus_nanos") @Faults @Allocates @NeverNull
    public native Duration minusNanos(long amount);
    public Duration negated() { return ofMillis(0).minus(this); }
    public Duration abs() { return isNegative() ? negated() : this; }
    public Duration multipliedBy(long factor) {
        long seconds = Math.multiplyExact(getSeconds(), factor);
        return ofSeconds(seconds, factor % 1000000000 * getNano())
            .plusSeconds(factor / 1000000000 * getNano());
    }
    public Duration dividedBy(long divisor) {
        if (divisor == 0) throw new ArithmeticException("Cannot divide by zero");
        return ofNanos(toNanos() / divisor);
    }
    public long dividedBy(Duration divisor) { return toNanos() / divisor.toNanos(); }
}
