// The engine's actions, which insert(), delete() and drools.* stand for.
package drl2c;

public final class Engine {
    @Native("drl_insert_fact") @Faults @Allocates @Writes
    public static native void insert(Object fact);
    @Native("drl_insert_logical") @Writes @Calls("equals hashCode")
    public static native void insertLogical(Object fact);
    @Native("drl_delete_fact") @Faults @Writes
    public static native void delete(Object fact);
    @Native("drl_halt") @Writes
    public static native void halt();
    @Native("drl_set_focus") @Faults @Allocates @Writes
    public static native void setFocus(String group);
    @Native("drl_clear_agenda_group") @Faults @Allocates @Writes
    public static native void clearAgendaGroup(String group);
    @Native("drl_clear_activation_group") @Faults @Allocates @Writes
    public static native void clearActivationGroup(String group);
    @Native("drl_fact_count") @ReadsState
    public static native long getFactCount();
}
