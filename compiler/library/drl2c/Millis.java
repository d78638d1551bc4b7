// The values of java.time as points on the engine's clock, which is in UTC.
package drl2c;

import java.time.*;

public final class Millis {
    public static long ofInstant(Instant time) { return time.toEpochMilli(); }
    public static long ofDay(LocalDate day) { return day.toEpochDay() * 86400000L; }
    public static long ofLocal(LocalDateTime time) {
        return time.toEpochSecond(ZoneOffset.UTC) * 1000 + time.getNano() / 1000000;
    }
    public static long ofZoned(ZonedDateTime time) { return time.toInstant().toEpochMilli(); }
}
