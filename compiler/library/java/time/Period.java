// A length of time in years, months and days.
package java.time;

import java.time.temporal.ChronoUnit;

public final class Period {
    public static final Period ZERO = of(0, 0, 0);

    private final int years, months, days;

    private Period(int years, int months, int days) {
        this.years = years;
        this.months = months;
        this.days = days;
    }

    public static Period of(int years, int months, int days) {
        return new Period(years, months, days);
    }
    public static Period ofYears(int years) { return of(years, 0, 0); }
    public static Period ofMonths(int months) { return of(0, months, 0); }
    public static Period ofWeeks(int weeks) { return of(0, 0, Math.multiplyExact(weeks, 7)); }
    public static Period ofDays(int days) { return of(0, 0, days); }
    public static Period between(LocalDate start, LocalDate end) {
        long months = start.until(end, ChronoUnit.MONTHS);
        int days = end.getDayOfMonth() - start.getDayOfMonth();
        if (days < 0 && end.isAfter(start))
            days = (int) start.plusMonths(months).until(end, ChronoUnit.DAYS);
        else if (days > 0 && end.isBefore(start))
            days -= end.lengthOfMonth();
        return of((int) (months / 12), (int) (months % 12), days);
    }

    public int getYears() { return years; }
    public int getMonths() { return months; }
    public int getDays() { return days; }
    public long toTotalMonths() { return years * 12L + months; }
    public boolean isZero() { return years == 0 && months == 0 && days == 0; }
    public boolean isNegative() { return years < 0 || months < 0 || days < 0; }

    public Period plus(Period other) {
        return of(Math.addExact(years, other.years), Math.addExact(months, other.months),
                  Math.addExact(days, other.days));
    }
    public Period minus(Period other) { return plus(other.negated()); }
    public Period plusYears(long amount) { return plus(ofYears(Math.toIntExact(amount))); }
    public Period plusMonths(long amount) { return plus(ofMonths(Math.toIntExact(amount))); }
    public Period plusDays(long amount) { return plus(ofDays(Math.toIntExact(amount))); }
    public Period multipliedBy(int factor) {
        return of(Math.multiplyExact(years, factor), Math.multiplyExact(months, factor),
                  Math.multiplyExact(days, factor));
    }
    public Period negated() { return multipliedBy(-1); }
    public Period normalized() {
        return of(Math.toIntExact(toTotalMonths() / 12), (int) (toTotalMonths() % 12), days);
    }

    public boolean equals(Object other) {
        if (!(other instanceof Period)) return false;
        Period period = (Period) other;
        return years == period.years && months == period.months && days == period.days;
    }
    public int hashCode() {
        return years + (months << 8 | months >>> 24) + (days << 16 | days >>> 16);
    }
    public String toString() {
        return "P" + (years != 0 ? years + "Y" : "") + (months != 0 ? months + "M" : "")
            + (days != 0 || isZero() ? days + "D" : "");
    }
}
