// A date and time in UTC: the step between Date or Instant and the local classes.
package java.time;

import java.time.temporal.ChronoUnit;

public final class ZonedDateTime implements Comparable<ZonedDateTime> {
    private final LocalDateTime local;
    private final ZoneId zone;

    private ZonedDateTime(LocalDateTime local, ZoneId zone) {
        this.local = java.util.Objects.requireNonNull(local);
        this.zone = java.util.Objects.requireNonNull(zone);
    }

    public static ZonedDateTime of(LocalDateTime local, ZoneId zone) {
        return new ZonedDateTime(local, zone);
    }
    public static ZonedDateTime ofInstant(Instant instant, ZoneId zone) {
        return of(LocalDateTime.ofInstant(instant, zone), zone);
    }
    public static ZonedDateTime now(ZoneId zone) { return of(LocalDateTime.now(), zone); }
    public static ZonedDateTime now() { return now(ZoneId.systemDefault()); }

    public ZoneId getZone() { return zone; }
    public LocalDateTime toLocalDateTime() { return local; }
    public LocalDate toLocalDate() { return local.toLocalDate(); }
    public LocalTime toLocalTime() { return local.toLocalTime(); }
    public Instant toInstant() { return local.toInstant(null); }
    public long toEpochSecond() { return local.toEpochSecond(null); }
    public int getYear() { return local.getYear(); }
    public int getMonthValue() { return local.getMonthValue(); }
    public int getDayOfMonth() { return local.getDayOfMonth(); }
    public int getHour() { return local.getHour(); }
    public int getMinute() { return local.getMinute(); }
    public int getSecond() { return local.getSecond(); }
    public Month getMonth() { return local.getMonth(); }
    public DayOfWeek getDayOfWeek() { return local.getDayOfWeek(); }

    public ZonedDateTime plus(long amount, ChronoUnit unit) {
        return of(local.plus(amount, unit), zone);
    }
    public ZonedDateTime minus(long amount, ChronoUnit unit) {
        return of(local.minus(amount, unit), zone);
    }
    public ZonedDateTime plusYears(long amount) { return plus(amount, ChronoUnit.YEARS); }
    public ZonedDateTime minusYears(long amount) { return minus(amount, ChronoUnit.YEARS); }
    public ZonedDateTime plusMonths(long amount) { return plus(amount, ChronoUnit.MONTHS); }
    public ZonedDateTime minusMonths(long amount) { return minus(amount, ChronoUnit.MONTHS); }
    public ZonedDateTime plusDays(long amount) { return plus(amount, ChronoUnit.DAYS); }
    public ZonedDateTime minusDays(long amount) { return minus(amount, ChronoUnit.DAYS); }
    public ZonedDateTime plusHours(long amount) { return plus(amount, ChronoUnit.HOURS); }
    public ZonedDateTime minusHours(long amount) { return minus(amount, ChronoUnit.HOURS); }
    public ZonedDateTime plusMinutes(long amount) { return plus(amount, ChronoUnit.MINUTES); }
    public ZonedDateTime minusMinutes(long amount) { return minus(amount, ChronoUnit.MINUTES); }
    public long until(ZonedDateTime end, ChronoUnit unit) { return local.until(end.local, unit); }

    public boolean isBefore(ZonedDateTime other) { return local.isBefore(other.local); }
    public boolean isAfter(ZonedDateTime other) { return local.isAfter(other.local); }
    public boolean isEqual(ZonedDateTime other) { return local.isEqual(other.local); }
    public int compareTo(ZonedDateTime other) {
        int order = toInstant().compareTo(other.toInstant());
        return order != 0 ? order : zone.getId().compareTo(other.zone.getId());
    }
    public boolean equals(Object other) {
        return other instanceof ZonedDateTime && compareTo((ZonedDateTime) other) == 0;
    }
    public int hashCode() {
        return local.hashCode() ^ (zone.hashCode() << 3 | zone.hashCode() >>> 29);
    }
    public String toString() { return local + (zone instanceof ZoneOffset ? "Z" : "Z[" + zone + "]"); }
}
