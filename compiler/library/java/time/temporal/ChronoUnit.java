// The units of time. The runtime knows these by their order.
package java.time.temporal;

import java.time.ZonedDateTime;

public enum ChronoUnit {
    NANOS, MICROS, MILLIS, SECONDS, MINUTES, HOURS, HALF_DAYS, DAYS, WEEKS, MONTHS, YEARS, DECADES,
    CENTURIES, MILLENNIA;

    public long between(Temporal start, Temporal end) { return start.until(end, this); }
    public long between(ZonedDateTime start, ZonedDateTime end) { return start.until(end, this); }
    public boolean isDateBased() { return ordinal() >= DAYS.ordinal(); }
    public boolean isTimeBased() { return !isDateBased(); }

    public String toString() {
        return this == HALF_DAYS ? "HalfDays" : name().charAt(0) + name().substring(1).toLowerCase();
    }
}
