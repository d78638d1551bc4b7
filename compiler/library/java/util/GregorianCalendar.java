// The only kind of Calendar.
package java.util;

public class GregorianCalendar extends Calendar {
    public GregorianCalendar() { setTimeInMillis(System.currentTimeMillis()); }
    public GregorianCalendar(int year, int month, int day) { set(year, month, day); }
    public GregorianCalendar(int year, int month, int day, int hour, int minute) {
        set(year, month, day, hour, minute);
    }
    public GregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
        set(year, month, day, hour, minute, second);
    }
}
