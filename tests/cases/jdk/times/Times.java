package jdk;

import java.time.*;
import java.time.temporal.ChronoUnit;

public class Times {
    private static LocalDateTime any(Dice dice) {
        int days = dice.below(5) == 0 ? dice.between(-900000, 3500000) : dice.between(19000, 19800);
        int nano = dice.below(2) == 0 ? 0 : dice.below(2) == 0 ? dice.below(1000) * 1000000
                                                               : dice.below(1000000000);
        return LocalDate.ofEpochDay(days).atTime(
            LocalTime.of(dice.below(24), dice.below(3) * 29, dice.below(2) * 47, nano));
    }

    private static String spoil(Dice dice, Object value) {
        String text = value.toString();
        int at = dice.below(text.length());
        return dice.below(2) == 0 ? text
            : text.substring(0, at) + dice.pick("", "1", "3", "x") + text.substring(at + 1);
    }

    private static Object apply(int step, LocalDateTime a, LocalDateTime b, int n, ChronoUnit unit,
                                Dice dice) {
        LocalDate day = a.toLocalDate(), otherDay = b.toLocalDate();
        LocalTime time = a.toLocalTime();
        Instant instant = a.toInstant(ZoneOffset.UTC), otherInstant = b.toInstant(ZoneOffset.UTC);
        Duration length = Duration.between(a, b);
        switch (step) {
        case 0: return a.plus(n, unit) + " " + a.minus(n, unit) + " " + unit.between(a, b);
        case 1: return day.plus(n, unit) + " " + day.until(otherDay, unit);
        case 2: return time.minus(n, unit) + " " + time.until(b, unit) + " " + time.plus(length);
        case 3: return instant.plus(n, unit) + " " + unit.between(instant, otherInstant);
        case 4: return a.truncatedTo(unit) + " " + instant.truncatedTo(unit);
        case 5: return day.getDayOfWeek() + " " + day.getMonth() + " " + day.getDayOfYear() + " "
                    + day.lengthOfMonth() + " " + day.isLeapYear() + " " + instant.toEpochMilli();
        case 6: return a.compareTo(b) + " " + time.compareTo(b.toLocalTime()) + " "
                    + instant.compareTo(otherInstant) + " " + day.isBefore(otherDay);
        case 7: return a.hashCode() + " " + day.hashCode() + " " + time.hashCode() + " "
                    + instant.hashCode() + " " + length.hashCode();
        case 8: return length + " " + length.toMillis() + " " + length.toDays() + " " + length.abs()
                    + " " + length.multipliedBy(n) + " " + length.toMinutesPart();
        case 9: return Duration.of(n, unit) + " " + length.minus(n, unit);
        case 10: Period period = Period.between(day, otherDay);
                 return period + " " + a.plus(period) + " " + day.minus(period) + " " + period.hashCode();
        case 11: return a.withYear(n) + " " + a.withMonth(n % 14) + " " + a.withDayOfMonth(n % 33);
        case 12: return LocalDateTime.parse(spoil(dice, a));
        case 13: return LocalDate.parse(spoil(dice, day)) + " " + LocalTime.parse(spoil(dice, time));
        case 14: return Instant.parse(instant.toString()) + " " + instant.atZone(ZoneId.of("UTC"));
        default: return Duration.parse(spoil(dice, length));
        }
    }

    public static void round(Dice dice) {
        LocalDateTime a = any(dice), b = dice.below(3) == 0 ? a.plusNanos(dice.nextLong() >> 20) : any(dice);
        int n = dice.between(-100, 400);
        ChronoUnit unit = ChronoUnit.values()[dice.below(14)];
        // Java 17 adds 256 or more half days wrongly, and overflows on centuries of microseconds.
        if (unit == ChronoUnit.HALF_DAYS) n %= 256;
        if (unit == ChronoUnit.MICROS) b = b.withYear(a.getYear() + n / 2);
        for (int step = 0; step < 16; step++) {
            String given = step + " " + a + " " + b + " " + n + " " + unit + ": ";
            try {
                dice.record(given + apply(step, a, b, n, unit, dice));
            } catch (DateTimeException e) {
                dice.record(given + e.getClass().getSimpleName());
            } catch (ArithmeticException e) {
                dice.record(given + "overflow");
            }
        }
    }
}
