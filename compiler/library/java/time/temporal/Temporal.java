// A date, a time, both, or an instant.
package java.time.temporal;

@Native(type = "drl_time", descriptor = "drl_temporal_type")
public interface Temporal {
    @Native("drl_time_until") @Faults @Allocates
    public native long until(Temporal end, ChronoUnit unit);
}
