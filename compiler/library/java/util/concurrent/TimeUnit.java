// Converts between units of time, truncating, and saturating on overflow.
package java.util.concurrent;

public enum TimeUnit {
    NANOSECONDS, MICROSECONDS, MILLISECONDS, SECONDS, MINUTES, HOURS, DAYS;

    private long nanos() {
        switch (this) {
        case NANOSECONDS: return 1L;
        case MICROSECONDS: return 1000L;
        case MILLISECONDS: return 1000000L;
        case SECONDS: return 1000000000L;
        case MINUTES: return 60000000000L;
        case HOURS: return 3600000000000L;
        default: return 86400000000000L;
        }
    }

    public long convert(long amount, TimeUnit from) {
        if (from.nanos() <= nanos()) return amount / (nanos() / from.nanos());
        long factor = from.nanos() / nanos();
        if (amount > Long.MAX_VALUE / factor) return Long.MAX_VALUE;
        return amount < -(Long.MAX_VALUE / factor) ? Long.MIN_VALUE : amount * factor;
    }

    public long toNanos(long amount) { return NANOSECONDS.convert(amount, this); }
    public long toMicros(long amount) { return MICROSECONDS.convert(amount, this); }
    public long toMillis(long amount) { return MILLISECONDS.convert(amount, this); }
    public long toSeconds(long amount) { return SECONDS.convert(amount, this); }
    public long toMinutes(long amount) { return MINUTES.convert(amount, this); }
    public long toHours(long amount) { return HOURS.convert(amount, this); }
    public long toDays(long amount) { return DAYS.convert(amount, this); }
}
