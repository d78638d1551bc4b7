// A point in time, to the millisecond. Its deprecated fields are read in UTC.
package java.util;

import java.time.Instant;

@Native(type = "drl_time", descriptor = "drl_date_type")
public class Date implements Comparable<Date>, java.io.Serializable {
    @Native("drl_date_now") @Faults @Allocates @ReadsState @NeverNull
    public Date() {}
    @Native("drl_date_of_millis") @Faults @Allocates @NeverNull
    public Date(long millis) {}
    @Native("drl_date_from") @Faults @Allocates @NeverNull
    public static native Date from(Instant instant);

    @Native("drl_time_millis")
    public native long getTime();
    @Native("drl_date_set_millis") @Writes
    public native void setTime(long millis);
    @Native("drl_instant_from") @Faults @Allocates @NeverNull
    public native Instant toInstant();
    @Native("drl_date_to_string") @Faults @Allocates @NeverNull
    public native String toString();
    public Object clone() { return new Date(getTime()); }

    @Native("drl_time_compare") @Faults
    public native int compareTo(Date other);
    @Native("drl_time_is_before") @Faults
    public native boolean before(Date other);
    @Native("drl_time_is_after") @Faults
    public native boolean after(Date other);

    private int field(int field) {
        Calendar calendar = Calendar.getInstance();
        calendar.setTime(this);
        return calendar.get(field);
    }
    public int getYear() { return field(Calendar.YEAR) - 1900; }
    public int getMonth() { return field(Calendar.MONTH); }
    public int getDate() { return field(Calendar.DATE); }
    public int getDay() { return field(Calendar.DAY_OF_WEEK) - 1; }
    @Native("drl_time_hour")
    public native int getHours();
    @Native("drl_time_minute")
    public native int getMinutes();
    @Native("drl_time_second")
    public native int getSeconds();
}
