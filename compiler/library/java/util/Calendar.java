// The everyday fields of a lenient Gregorian calendar, in UTC.
package java.util;

import drl2c.Dates;
import java.time.LocalDateTime;

public class Calendar implements Comparable<Calendar> {
    public static final int YEAR = 1, MONTH = 2, DATE = 5, DAY_OF_MONTH = 5, DAY_OF_YEAR = 6,
        DAY_OF_WEEK = 7, AM_PM = 9, HOUR = 10, HOUR_OF_DAY = 11, MINUTE = 12, SECOND = 13,
        MILLISECOND = 14;
    public static final int SUNDAY = 1, MONDAY = 2, TUESDAY = 3, WEDNESDAY = 4, THURSDAY = 5,
        FRIDAY = 6, SATURDAY = 7;
    public static final int JANUARY = 0, FEBRUARY = 1, MARCH = 2, APRIL = 3, MAY = 4, JUNE = 5,
        JULY = 6, AUGUST = 7, SEPTEMBER = 8, OCTOBER = 9, NOVEMBER = 10, DECEMBER = 11;
    public static final int AM = 0, PM = 1;

    // As they were set: they carry into each other only when something is read.
    private int year = 1970, month, day = 1, hour, minute, second, millisecond;

    Calendar() {}

    public static Calendar getInstance() { return new GregorianCalendar(); }
    public static Calendar getInstance(Locale locale) { return getInstance(); }

    private long millis() {
        return Dates.millisOf(year, month, day, hour, minute, second, millisecond);
    }
    public long getTimeInMillis() {
        long millis = millis();
        setTimeInMillis(millis);
        return millis;
    }
    public void setTimeInMillis(long millis) {
        LocalDateTime time = Dates.fieldsOf(millis);
        set(time.getYear(), time.getMonthValue() - 1, time.getDayOfMonth(), time.getHour(),
            time.getMinute(), time.getSecond());
        millisecond = time.getNano() / 1000000;
    }
    public Date getTime() { return new Date(getTimeInMillis()); }
    public void setTime(Date date) { setTimeInMillis(date.getTime()); }
    public java.time.Instant toInstant() { return getTime().toInstant(); }
    public void clear() { setTimeInMillis(0); }

    public int get(int field) {
        LocalDateTime time = Dates.fieldsOf(getTimeInMillis());
        switch (field) {
        case YEAR: return year;
        case MONTH: return month;
        case DATE: return day;
        case DAY_OF_YEAR: return time.getDayOfYear();
        case DAY_OF_WEEK: return time.getDayOfWeek().getValue() % 7 + 1;
        case AM_PM: return hour / 12;
        case HOUR: return hour % 12;
        case HOUR_OF_DAY: return hour;
        case MINUTE: return minute;
        case SECOND: return second;
        case MILLISECOND: return millisecond;
        default: throw unsupported("get", field);
        }
    }

    public void set(int field, int value) {
        switch (field) {
        case YEAR: year = value; break;
        case MONTH: month = value; break;
        case DATE: day = value; break;
        case DAY_OF_YEAR: set(year, 0, value); break;
        case HOUR: hour = hour / 12 * 12 + value; break;
        case HOUR_OF_DAY: hour = value; break;
        case MINUTE: minute = value; break;
        case SECOND: second = value; break;
        case MILLISECOND: millisecond = value; break;
        default: throw unsupported("set", field);
        }
    }
    public void set(int year, int month, int day) { set(year, month, day, hour, minute); }
    public void set(int year, int month, int day, int hour, int minute) {
        set(year, month, day, hour, minute, second);
    }
    public void set(int year, int month, int day, int hour, int minute, int second) {
        this.year = year;
        this.month = month;
        this.day = day;
        this.hour = hour;
        this.minute = minute;
        this.second = second;
    }

    public void add(int field, int amount) {
        if (amount == 0) return;
        LocalDateTime time = Dates.fieldsOf(getTimeInMillis());
        switch (field) {
        case YEAR: time = time.plusYears(amount); break;
        case MONTH: time = time.plusMonths(amount); break;
        case DATE: case DAY_OF_YEAR: case DAY_OF_WEEK: time = time.plusDays(amount); break;
        case HOUR: case HOUR_OF_DAY: time = time.plusHours(amount); break;
        case MINUTE: time = time.plusMinutes(amount); break;
        case SECOND: time = time.plusSeconds(amount); break;
        case MILLISECOND: time = time.plusNanos(amount * 1000000L); break;
        default: throw unsupported("add", field);
        }
        setTimeInMillis(time.toInstant(null).toEpochMilli());
    }

    public int getActualMaximum(int field) {
        java.time.LocalDate date = Dates.fieldsOf(millis()).toLocalDate();
        if (field == DATE) return date.lengthOfMonth();
        if (field == DAY_OF_YEAR) return date.lengthOfYear();
        throw unsupported("getActualMaximum", field);
    }

    private static RuntimeException unsupported(String method, int field) {
        return new UnsupportedOperationException(
            "drl2c does not support Calendar." + method + " of field " + field);
    }

    public int compareTo(Calendar other) { return Long.compare(millis(), other.millis()); }
    public boolean before(Object other) {
        return other instanceof Calendar && compareTo((Calendar) other) < 0;
    }
    public boolean after(Object other) {
        return other instanceof Calendar && compareTo((Calendar) other) > 0;
    }
    public boolean equals(Object other) {
        return other instanceof Calendar && compareTo((Calendar) other) == 0;
    }
    public int hashCode() { return Long.hashCode(millis()); }
    public Object clone() {
        Calendar copy = getInstance();
        copy.setTimeInMillis(millis());
        return copy;
    }
}
