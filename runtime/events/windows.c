/* Which sets an event is in as time passes and other events come. */
#include "events.h"

#include "../core/matches.h"

const drl_stream drl_whole_stream = {DRL_UNLIMITED, 0, 0, 0};

static int64_t window_deadline(int64_t from, int64_t length)
{
    return length == DRL_UNLIMITED ? DRL_UNLIMITED : from + length;
}

static int64_t window_expiry(const drl_stay *stay)
{
    return stay->type == NULL
               ? DRL_UNLIMITED
               : window_deadline(stay->end, stay->type->lifetimes.at[stay->entry_point]);
}

drl_seat *drl_seat_of(const drl_stay *stay, drl_id window)
{
    drl_seat *seat = stay->seats;
    while (seat != NULL && seat->window != window)
        seat = seat->next;
    return seat;
}

DRL_INLINE bool window_holds(const drl_engine *engine, const drl_stream *stream,
                             const drl_stay *stay)
{
    if (window_deadline(stay->start, stream->time) <= engine->clock ||
        (stream->flags & DRL_ONLY_GIVES_SEATS) ||
        ((stream->flags & DRL_DROPS_EXPIRED) && stay->expired_at != 0))
        return false;
    if (stream->window == 0)
        return true;
    const drl_seat *seat = drl_seat_of(stay, stream->window);
    return seat != NULL && !drl_ring_is_empty(&seat->order);
}

DRL_INLINE void drl_leave_sets_by(drl_writer w, drl_stay *stay, bool leaves_all)
{
    drl_engine *engine = w.engine;
    engine->network->clock++;
    for (drl_entry **place = &stay->fact->entries; *place != NULL && drl_goes_on_by(w);) {
        drl_entry *entry = *place;
        const drl_stream *stream = drl_stream_of(engine->network, entry->set);
        if (stream->entry_point != stay->entry_point ||
            (!leaves_all && window_holds(engine, stream, stay))) {
            place = &entry->sibling;
            continue;
        }
        DRL_STEP(drl_take_out_entry, w, entry);
        DRL_STEP(drl_cut_links, w, entry);
        drl_bury(engine);
        DRL_SET_BY(w, *place, entry->sibling);
        DRL_STEP(drl_free_entry, w, entry, sizeof *entry);
    }
}

void drl_leave_sets(drl_engine *engine, drl_stay *stay, bool leaves_all)
{
    drl_leave_sets_by(drl_writer_of(engine), stay, leaves_all);
}

/* Or is about to be, by the verdict of the sorting under way. */
static bool window_is_member(const drl_entry *entry)
{
    return (entry->flags & DRL_ENTRY_ADMITTED) ||
           !(entry->flags & (DRL_ENTRY_GHOST | DRL_ENTRY_ARRIVED));
}

DRL_INLINE void drl_time_stay_by(drl_writer w, drl_stay *stay)
{
    drl_engine *engine = w.engine;
    drl_time_state *time = engine->network->time;
    int64_t due = window_expiry(stay);
    if (due <= engine->clock) {
        if (drl_ring_is_empty(&stay->expired))
            drl_enlist_by(w, &time->expired, &stay->expired);
        due = DRL_UNLIMITED;
    }
    for (const drl_entry *entry = stay->fact->entries; entry != NULL; entry = entry->sibling) {
        const drl_stream *stream = drl_stream_of(engine->network, entry->set);
        int64_t leaves = window_deadline(stay->start, stream->time);
        if (stream->entry_point == stay->entry_point && leaves < due && window_is_member(entry) &&
            window_holds(engine, stream, stay))
            due = leaves;
    }
    if (due != DRL_UNLIMITED || drl_timer_is_set(&stay->timer))
        drl_set_timer(engine, &time->timers, &stay->timer, due);
}

void drl_time_stay(drl_engine *engine, drl_stay *stay)
{
    drl_time_stay_by(drl_writer_of(engine), stay);
}

/* Events that leave in turn tend to lie in turn in memory, but their neighbours in an index or a
 * tally lie anywhere. This fetches those of the event that is due next. */
DRL_INLINE void window_prefetch_next(const drl_network *network)
{
    const drl_timer *next = drl_first_timer(&network->time->timers);
    if (next == NULL || next->ring != drl_ring_stay)
        return;
    drl_entry *entry = DRL_OWNER(drl_stay, timer, next)->fact->entries;
    if (entry == NULL || (entry->flags & DRL_ENTRY_GHOST))
        return;
    if (drl_index_count(network, entry->set) > 0 && DRL_INDEXES_OF(network, entry->set)->is_built)
        DRL_PREFETCH(drl_node_of_entry(entry, 0)->back);
    if (entry->links != NULL)
        DRL_PREFETCH(drl_match_of_link(entry->links)->queue.next);
}

DRL_INLINE void window_ring(drl_writer w, drl_stay *stay)
{
    bool was_expired = !drl_ring_is_empty(&stay->expired);
    DRL_STEP(drl_time_stay, w, stay);
    if (!was_expired && !drl_ring_is_empty(&stay->expired))
        DRL_SET_BY(w, stay->expired_at, w.engine->network->clock);
    DRL_STEP(drl_leave_sets, w, stay, false);
}

void drl_ring_stay(drl_engine *engine, drl_timer *timer)
{
    if (DRL_FOR_SPEED)
        window_prefetch_next(engine->network);
    DRL_EITHER_WAY(window_ring, engine, DRL_OWNER(drl_stay, timer, timer));
}

drl_seat *drl_add_seat(drl_engine *engine, drl_stay *stay, drl_id window, uint64_t number)
{
    drl_seat *seat = drl_new_record(engine, sizeof *seat);
    if (seat == NULL)
        return NULL;
    *seat = (drl_seat){.number = number, .stay = stay, .next = stay->seats, .window = window};
    DRL_SET(engine, stay->seats, seat);
    drl_enlist(engine, &engine->network->time->windows[window - 1].seats, &seat->order);
    return seat;
}

/* A deleted event's number stays used, so its going brings back no older one. */
DRL_OUT_OF_LINE static void window_give_seat(drl_engine *engine, drl_stay *stay, drl_id id)
{
    drl_window *window = &engine->network->time->windows[id - 1];
    if (engine->network->time->is_loading && (window->is_loaded || stay->is_new))
        return;
    if (drl_seat_of(stay, id) != NULL || drl_add_seat(engine, stay, id, window->issued + 1) == NULL)
        return;
    DRL_SET(engine, window->issued, window->issued + 1);
    drl_seat *oldest = DRL_OWNER(drl_seat, order, window->seats.next);
    if (window->issued - oldest->number >= engine->network->plan->time->window_lengths.at[id - 1]) {
        drl_unlist(engine, &oldest->order);
        drl_leave_sets(engine, oldest->stay, false);
    }
}

static bool window_has_changes(const drl_network *network, const drl_fact *fact)
{
    uint32_t changes = 0;
    for (size_t i = 0; i <= network->plan->last_property / 32U; i++)
        changes |= fact->changes[i];
    return changes != 0;
}

DRL_INLINE void window_judge(drl_writer w, drl_fact *fact)
{
    drl_engine *engine = w.engine;
    drl_network *network = engine->network;
    bool has_seats = network->plan->time->window_lengths.count > 0;
    for (drl_entry *entry = fact->entries; has_seats && entry != NULL; entry = entry->sibling) {
        const drl_stream *stream = drl_stream_of(network, entry->set);
        if ((stream->flags & DRL_GIVES_SEATS) && (entry->flags & DRL_ENTRY_ADMITTED))
            window_give_seat(engine, drl_stay_in(network, fact, stream->entry_point),
                             stream->window);
        if (drl_faulted(engine))
            return;
    }

    /* Coming into one more entry point is no change to the sets of the others. */
    bool has_changes = window_has_changes(network, fact), is_loading = network->time->is_loading;
    for (drl_entry *entry = fact->entries; entry != NULL; entry = entry->sibling) {
        const drl_stream *stream = drl_stream_of(network, entry->set);
        const drl_stay *stay = drl_stay_in(network, fact, stream->entry_point);
        if (stay == NULL || !window_holds(engine, stream, stay) || (stay->is_new && is_loading))
            entry->flags &= (uint16_t)~DRL_ENTRY_ADMITTED;
        /* One that fails is not timed, so it must leave its window whatever it watches. */
        if (entry->flags & DRL_ENTRY_ADMITTED ? stay != NULL && stay->is_new
                                              : stream->time != DRL_UNLIMITED)
            entry->flags |= DRL_ENTRY_ARRIVED;
        else if (!has_changes)
            entry->flags |= DRL_ENTRY_SPARED;
    }
    if (is_loading)
        return;
    for (drl_stay *stay = *drl_stays_of(network, fact); stay != NULL && drl_goes_on_by(w);
         stay = stay->next) {
        DRL_SET_BY(w, stay->is_new, false);
        DRL_STEP(drl_time_stay, w, stay);
    }
}

void drl_judge_entries(drl_engine *engine, drl_fact *fact)
{
    if (*drl_stays_of(engine->network, fact) != NULL)
        DRL_EITHER_WAY(window_judge, engine, fact);
}
