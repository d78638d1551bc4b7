/* Facts coming into entry points and going, and the hooks that the core calls. */
#include "events.h"

/* Only the library's objects may be of a class that the table lacks. */
const drl_event_type *drl_event_type_of(const drl_time_plan *plan, const void *object)
{
    const drl_type *type = drl_type_of(object);
    for (drl_id i = 0; i < plan->events.count; i++)
        if (plan->events.at[i].type == type)
            return &plan->events.at[i];
    for (drl_id i = 0; type->fact_kind == 0 && i < plan->events.count; i++)
        if (drl_is_subtype(type, plan->events.at[i].type))
            return &plan->events.at[i];
    return NULL;
}

DRL_INLINE drl_stay *stay_add(drl_writer w, drl_fact *fact, drl_id entry_point,
                              const drl_event_type *type)
{
    drl_stay *stay = drl_new_record_by(w, sizeof *stay);
    if (stay == NULL)
        return NULL;
    drl_stay **first = drl_stays_of(w.engine->network, fact);
    drl_timer_init(&stay->timer, drl_ring_stay);
    stay->start = stay->end = w.engine->clock;
    stay->type = type;
    stay->expired_at = 0;
    drl_ring_init(&stay->expired);
    stay->fact = fact;
    stay->next = *first;
    stay->seats = NULL;
    stay->entry_point = entry_point;
    stay->is_new = false;
    DRL_SET_BY(w, *first, stay);
    return stay;
}

drl_stay *drl_add_stay(drl_engine *engine, drl_fact *fact, drl_id entry_point)
{
    return stay_add(drl_writer_of(engine), fact, entry_point,
                    drl_event_type_of(engine->network->plan->time, fact->object));
}

DRL_INLINE void stay_free(drl_writer w, drl_stay *stay)
{
    drl_engine *engine = w.engine;
    DRL_STEP(drl_stop_timer, w, &engine->network->time->timers, &stay->timer);
    drl_cast_off_by(w, &stay->expired);
    for (drl_seat *seat = stay->seats, *next; seat != NULL && drl_goes_on_by(w); seat = next) {
        next = seat->next;
        drl_cast_off_by(w, &seat->order);
        drl_free_record_by(w, seat, sizeof *seat);
    }
    drl_free_record_by(w, stay, sizeof *stay);
}

void drl_end_stay(drl_engine *engine, drl_stay *stay)
{
    drl_stay **place = drl_stays_of(engine->network, stay->fact);
    if ((*place)->next == NULL) {
        drl_remove_fact(engine, stay->fact);
        return;
    }
    drl_leave_sets(engine, stay, true);
    while (*place != stay)
        place = &(*place)->next;
    DRL_SET(engine, *place, stay->next);
    stay_free(drl_writer_of(engine), stay);
}

DRL_INLINE drl_stay *stay_begin(drl_writer w, drl_fact *fact, drl_id entry_point,
                                const drl_event_type *type)
{
    drl_engine *engine = w.engine;
    int64_t start = engine->clock, duration = 0;
    if (type != NULL && type->start != NULL)
        start = drl_clamp_time(type->start(engine, fact->object));
    if (type != NULL && type->duration != NULL && !drl_faulted(engine))
        duration = drl_clamp_time(type->duration(engine, fact->object));
    drl_stay *stay = drl_faulted(engine) ? NULL : stay_add(w, fact, entry_point, type);
    if (stay == NULL)
        return NULL;
    stay->start = start;
    stay->end = drl_clamp_time(start + duration);
    stay->is_new = true;
    return stay;
}

drl_stay *drl_begin_stay(drl_engine *engine, drl_fact *fact, drl_id entry_point)
{
    return stay_begin(drl_writer_of(engine), fact, entry_point,
                      drl_event_type_of(engine->network->plan->time, fact->object));
}

static bool stay_insert(drl_engine *engine, drl_fact *fact, bool is_new)
{
    drl_network *network = engine->network;
    drl_id entry_point = network->time->arriving_by;
    drl_stay **first = drl_stays_of(network, fact);
    if (is_new) {
        const drl_event_type *type = drl_event_type_of(network->plan->time, fact->object);
        *first = NULL;
        return network->time->is_loading || (entry_point == 0 && type == NULL) ||
               DRL_EITHER_WAY(stay_begin, engine, fact, entry_point, type) != NULL;
    }
    if (*first == NULL ? entry_point == 0 : drl_stay_in(network, fact, entry_point) != NULL)
        return true;
    if ((*first == NULL && drl_add_stay(engine, fact, 0) == NULL) ||
        drl_begin_stay(engine, fact, entry_point) == NULL)
        return false;
    if (drl_ring_is_empty(&fact->changed))
        drl_enlist(engine, &network->changed_facts, &fact->changed);
    return true;
}

bool drl_sort_changes_now(drl_engine *engine)
{
    drl_network *network = engine->network;
    if (drl_ring_is_empty(&network->changed_facts))
        return true;
    drl_end_any_deleted(engine);
    network->is_testing = true;
    bool is_sorted = drl_apply_changes(engine);
    network->is_testing = false;
    return is_sorted;
}

/* An event takes its seats even if no fire has seen it. But where memory was short before, and
 * still is, the delete goes ahead without, since that is how the host makes room. */
static bool stay_may_delete(drl_engine *engine, drl_fact *fact)
{
    const drl_stay *newest = *drl_stays_of(engine->network, fact);
    bool was_short = engine->heap.is_short;
    DRL_SET(engine, engine->network->time->needs_fire, true);
    if (newest == NULL || !newest->is_new || newest->type == NULL ||
        engine->network->plan->time->window_lengths.count == 0 || drl_sort_changes_now(engine))
        return true;
    if (was_short && drl_goes_on(engine))
        drl_drop_fault(engine, &engine->fault);
    return was_short && drl_goes_on(engine);
}

DRL_INLINE void stay_free_all(drl_writer w, drl_stay **first)
{
    while (*first != NULL && drl_goes_on_by(w)) {
        drl_stay *stay = *first;
        DRL_SET_BY(w, *first, stay->next);
        stay_free(w, stay);
    }
}

static void stay_retire(drl_engine *engine, drl_fact *fact)
{
    DRL_EITHER_WAY(stay_free_all, engine, drl_stays_of(engine->network, fact));
}

static size_t stay_state_size(const drl_time_plan *plan)
{
    return sizeof(drl_time_state) + plan->window_lengths.count * sizeof(drl_window);
}

static void stay_start(drl_engine *engine)
{
    drl_network *network = engine->network;
    size_t word = sizeof(drl_stay *);
    network->fact_size = (network->fact_size + word - 1) / word * word + word;
    drl_timers_init(&network->time->timers);
    drl_ring_init(&network->time->expired);
    for (drl_id i = 0; i < network->plan->time->window_lengths.count; i++)
        drl_ring_init(&network->time->windows[i].seats);
}

const drl_time_hooks drl_event_hooks = {
    .state_size = stay_state_size,
    .start = stay_start,
    .insert = stay_insert,
    .may_delete = stay_may_delete,
    .retire = stay_retire,
    .judge = drl_judge_entries,
    .may_match = drl_may_match,
    .idle = drl_end_expired,
};

/* That in the entry point, or else any. */
static const drl_stay *stay_of_event(drl_engine *engine, const void *event, int32_t entry_point)
{
    const drl_fact *fact = drl_fact_of(engine, event);
    if (fact == NULL)
        return NULL;
    const drl_stay *stay = drl_stay_in(engine->network, fact, (drl_id)entry_point);
    return stay != NULL ? stay : *drl_stays_of(engine->network, fact);
}

int64_t drl_event_start(drl_engine *engine, const void *event, int32_t entry_point)
{
    const drl_stay *stay = stay_of_event(engine, event, entry_point);
    return stay != NULL ? stay->start : engine->clock;
}

int64_t drl_event_end(drl_engine *engine, const void *event, int32_t entry_point)
{
    const drl_stay *stay = stay_of_event(engine, event, entry_point);
    return stay != NULL ? stay->end : engine->clock;
}
