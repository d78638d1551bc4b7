// What temporal operators, timers and entry points ask of the engine.
package drl2c;

public final class Events {
    // These two stay the same while the event is a fact, so an index may hold them.
    @Native("drl_event_start") @ReadsState
    public static native long start(Object event, int entryPoint);
    @Native("drl_event_end") @ReadsState
    public static native long end(Object event, int entryPoint);

    @Native("drl_length_of_text") @Faults @Allocates
    public static native long length(String text);

    @Native("drl_insert_fact_into") @Faults @Allocates @Writes
    public static native void insert(String entryPoint, Object fact);
    @Native("drl_delete_fact_from") @Faults @Allocates @Writes
    public static native void delete(String entryPoint, Object fact);
}
