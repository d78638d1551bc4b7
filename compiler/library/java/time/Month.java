// The months of the year.
package java.time;

public enum Month {
    JANUARY, FEBRUARY, MARCH, APRIL, MAY, JUNE, JULY, AUGUST, SEPTEMBER, OCTOBER, NOVEMBER, DECEMBER;

    public static Month of(int value) {
        if (value < 1 || value > 12)
            throw new DateTimeException("Invalid value for MonthOfYear: " + value);
        return values()[value - 1];
    }

    public int getValue() { return ordinal() + 1; }
    public Month plus(long months) { return of((int) (ordinal() + months % 12 + 12) % 12 + 1); }
    public Month minus(long months) { return plus(-(months % 12)); }
    public int length(boolean isLeapYear) {
        if (this == FEBRUARY) return isLeapYear ? 29 : 28;
        return this == APRIL || this == JUNE || this == SEPTEMBER || this == NOVEMBER ? 30 : 31;
    }
    public int minLength() { return length(false); }
    public int maxLength() { return length(true); }
}
