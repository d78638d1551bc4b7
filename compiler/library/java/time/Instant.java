// A point on the time line.
package java.time;

import java.time.temporal.*;

@Native(type = "drl_time", descriptor = "drl_instant_type")
public final class Instant implements Temporal, Comparable<Instant>, java.io.Serializable {
    public static final Instant EPOCH = ofEpochMilli(0);

    @Native("drl_instant_now") @Faults @Allocates @ReadsState @NeverNull
    public static native Instant now();
    @Native("drl_instant_of_millis") @Faults @Allocates @NeverNull
    public static native Instant ofEpochMilli(long millis);
    @Native("drl_instant_of_seconds") @Faults @Allocates @NeverNull
    public static native Instant ofEpochSecond(long seconds, long nanos);
    public static Instant ofEpochSecond(long seconds) { return ofEpochSecond(seconds, 0); }
    @Native("drl_instant_parse") @Faults @Allocates @NeverNull
    public static native Instant parse(String text);
    @Native("drl_time_to_string") @Faults @Allocates @NeverNull
    public native String toString();

    @Native("drl_time_seconds")
    public native long getEpochSecond();
    @Native("drl_time_nano")
    public native int getNano();
    @Native("drl_time_exact_millis") @Faults
    public native long toEpochMilli();
    public ZonedDateTime atZone(ZoneId zone) { return ZonedDateTime.ofInstant(this, zone); }

    @Native("drl_time_compare") @Faults
    public native int compareTo(Instant other);
    @Native("drl_time_is_before") @Faults
    public native boolean isBefore(Instant other);
    @Native("drl_time_is_after") @Faults
    public native boolean isAfter(Instant other);

    @Native("drl_time_plus") @Faults @Allocates @NeverNull
    public native Instant plus(long amount, ChronoUnit unit);
    @Native("drl_time_minus") @Faults @Allocates @NeverNull
    public native Instant minus(long amount, ChronoUnit unit);
    @Native("drl_time_plus_duration") @Faults @Allocates @NeverNull
    public native Instant plus(Duration length);
    @Native("drl_time_minus_duration") @Faults @Allocates @NeverNull
    public native Instant minus(Duration length);
    @Native("drl_time_plus_seconds") @Faults @Allocates @NeverNull
    public native Instant plusSeconds(long amount);
    @Native("drl_time_minus_seconds") @Faults @Allocates @NeverNull
    public native Instant minusSeconds(long amount);
    @Native("drl_time_plus_millis") @Faults @Allocates @NeverNull
    public native Instant plusMillis(long amount);
    @Native("drl_time_minus_millis") @Faults @Allocates @NeverNull
    public native Instant minusMillis(long amount);
    @Native("drl_time_plus_nanos") @Faults @Allocates @NeverNull
    public native Instant plusNanos(long amount);
    @Native("drl_time_minus_nanos") @Faults @Allocates @NeverNull
    public native Instant minusNanos(long amount);
    @Native("drl_time_truncate") @Faults @Allocates @NeverNull
    public native Instant truncatedTo(ChronoUnit unit);
}
