/* The host's calls on the clock. */
#include "events.h"

#include "../core/quick_call.h"

/* What was there before an event expires may still match it, so it must have the earlier stamp. */
static bool clock_catch_up(drl_engine *engine)
{
    drl_network *network = engine->network;
    if (drl_ring_is_empty(&network->changed_facts))
        return true;
    DRL_SET(engine, network->time->needs_fire, true);
    return drl_sort_changes_now(engine);
}

DRL_INLINE void clock_ring_due(drl_writer w, drl_time_state *time)
{
    drl_engine *engine = w.engine;
    engine->network->clock++;
    for (drl_timer *first; (first = drl_first_timer(&time->timers)) != NULL &&
                           first->due <= engine->clock && drl_goes_on_by(w);) {
        if (!time->needs_fire)
            DRL_SET_BY(w, time->needs_fire, true);
        DRL_STEP(drl_stop_timer, w, &time->timers, first);
        first->ring(engine, first);
    }
}

drl_status drl_advance(drl_engine *engine, int64_t milliseconds)
{
    drl_call call;
    if (!drl_enter_quickly(engine, &call, DRL_CHANGING))
        return call.status;
    if (milliseconds < 0) {
        drl_fail(engine, DRL_INVALID, "the clock cannot go back");
    } else if (milliseconds > DRL_TIME_LIMIT - engine->clock) {
        drl_fail(engine, DRL_INVALID, "the clock cannot go past 2^61 milliseconds");
    } else if (engine->network->time == NULL || clock_catch_up(engine)) {
        DRL_SET(engine, engine->clock, engine->clock + milliseconds);
        if (engine->network->time != NULL)
            DRL_EITHER_WAY(clock_ring_due, engine, engine->network->time);
    }
    return drl_leave_quickly(engine, &call);
}

int64_t drl_now(const drl_engine *engine)
{
    return engine != NULL ? engine->clock : 0;
}

int64_t drl_next_deadline(const drl_engine *engine)
{
    if (engine == NULL || engine->network->plan->time == NULL)
        return DRL_NO_DEADLINE;
    const drl_network *network = engine->network;
    if (network->time->needs_fire || !drl_ring_is_empty(&network->time->expired) ||
        !drl_ring_is_empty(&network->changed_facts))
        return engine->clock;
    const drl_timer *first = drl_first_timer(&network->time->timers);
    return first != NULL ? first->due : DRL_NO_DEADLINE;
}
