/* Saving and loading the events' stays and seats, and the matches that wait for their time. Timers
 * are not saved: they are set again from those. */
#include "loader.h"
#include "saver.h"

#include "../events/events.h"

/* Seats are saved by how many have been given since, and numbered back from this. */
#define TIMED_ISSUED UINT32_MAX

/* The `numbers` of a drl_saved_wait. */
enum {
    TIMED_FLAGS,
    TIMED_SINCE,
    TIMED_NEXT,
    TIMED_PERIOD,
    TIMED_END,
    TIMED_NOT_BEFORE,
    TIMED_RELEASED,
    TIMED_TICKS
};

enum {
    TIMED_WAS_DUE = 1,
    TIMED_IS_MUTED = 2,
    TIMED_IS_RELEASED = 4
};

static drl_fact *timed_fact_at(const drl_ring *member)
{
    return DRL_OWNER(drl_fact, all, member);
}

/* Saving */

static void timed_put_stay(drl_saver *saver, const drl_stay *stay)
{
    const drl_network *network = saver->engine->network;
    const drl_time_plan *plan = network->plan->time;
    drl_outstream *out = &saver->out;
    drl_put_number(out, stay->entry_point + 1U);
    drl_put_signed(out, stay->start);
    drl_put_signed(out, stay->end - stay->start);
    drl_put_number(out, stay->is_new);
    drl_put_moment(saver, stay->expired_at);
    for (size_t i = 0; stay->seats != NULL && i < plan->window_lengths.count; i++) {
        const drl_seat *seat = drl_seat_of(stay, (drl_id)(i + 1));
        if (seat == NULL)
            continue;
        uint64_t later = network->time->windows[i].issued - seat->number;
        drl_put_number(out, i + 1);
        drl_put_number(out,
                       later < plan->window_lengths.at[i] ? later : plan->window_lengths.at[i]);
    }
    drl_put_number(out, 0);
}

static void timed_save(drl_saver *saver)
{
    const drl_network *network = saver->engine->network;
    const drl_time_plan *plan = network->plan->time;
    drl_outstream *out = &saver->out;
    drl_put_number(out, network->time->needs_fire);
    drl_put_number(out, plan->entry_points.count > 0 ? plan->entry_points.count - 1U : 0);
    for (size_t i = 1; i < plan->entry_points.count; i++)
        drl_put_text(out, plan->entry_points.at[i]);
    drl_put_number(out, plan->window_lengths.count);
    for (size_t i = 0; i < plan->window_lengths.count; i++)
        drl_put_fixed(out, saver->schema->windows[i], sizeof(uint64_t));

    for (const drl_ring *at = network->facts.next; at != &network->facts; at = at->next) {
        const drl_stay *stay = *drl_stays_of(network, timed_fact_at(at));
        if (stay == NULL)
            continue;
        drl_put_object(saver, stay->fact->object);
        for (; stay != NULL; stay = stay->next)
            timed_put_stay(saver, stay);
        drl_put_number(out, 0);
    }
}

static size_t timed_describe_wait(const drl_match *match, drl_saved_wait *saved)
{
    const drl_wait *wait = drl_outlet_record(match);
    bool is_released = !drl_ring_is_empty(&match->queue);
    if (wait->match == NULL)
        return 0;
    *saved = (drl_saved_wait){{(wait->was_due ? TIMED_WAS_DUE : 0) |
                                   (wait->is_muted ? TIMED_IS_MUTED : 0) |
                                   (is_released ? TIMED_IS_RELEASED : 0),
                               wait->since, wait->next, wait->period, wait->end, wait->not_before,
                               is_released ? wait->released : 0, wait->count},
                              wait->number,
                              wait->token};
    return DRL_WAIT_NUMBERS;
}

/* Loading */

typedef struct timed_entry_point {
    const char *name;
    drl_id number;
    bool is_known;
} timed_entry_point;

typedef struct timed_reader {
    drl_loader *loader;
    drl_instream *in;
    drl_engine *engine;
    drl_batch entry_points; /* timed_entry_point */
    drl_batch windows;      /* the drl_id of each; 0 if the rules have lost it */
} timed_reader;

static void timed_begin(drl_engine *engine)
{
    engine->network->time->is_loading = true;
}

static void timed_read_names(timed_reader *reader)
{
    const drl_network *network = reader->engine->network;
    drl_batch_add(reader->engine, &reader->entry_points, &(timed_entry_point){"DEFAULT", 0, true});
    for (size_t left = drl_get_count(reader->in); drl_get_another(reader->in, &left);) {
        timed_entry_point known = {.name = drl_get_kept_text(reader->loader)};
        known.is_known = known.name != NULL &&
                         drl_find_entry_point(network->plan->time, known.name, &known.number);
        drl_batch_add(reader->engine, &reader->entry_points, &known);
    }
    for (size_t left = drl_get_count(reader->in); drl_get_another(reader->in, &left);) {
        uint64_t fingerprint = drl_get_fixed(reader->in, sizeof fingerprint);
        drl_id id = 0;
        for (size_t i = 0; id == 0 && i < network->plan->time->window_lengths.count; i++) {
            drl_window *window = &network->time->windows[i];
            if (window->is_loaded || reader->loader->schema->windows[i] != fingerprint)
                continue;
            window->is_loaded = true;
            window->issued = TIMED_ISSUED;
            id = (drl_id)(i + 1);
        }
        drl_batch_add(reader->engine, &reader->windows, &id);
    }
}

/* `stay` is NULL to skip them. */
static void timed_read_seats(timed_reader *reader, drl_stay *stay)
{
    const drl_time_plan *plan = reader->engine->network->plan->time;
    for (size_t number; (number = drl_get_at_most(reader->in, reader->windows.count)) > 0;) {
        size_t later = drl_get_count(reader->in);
        drl_id window = DRL_ITEMS(drl_id, reader->windows)[number - 1];
        if (stay == NULL || window == 0 || !drl_expect(reader->in, !drl_seat_of(stay, window)))
            continue;
        drl_seat *seat = drl_add_seat(reader->engine, stay, window, TIMED_ISSUED - later);
        if (seat != NULL && later >= plan->window_lengths.at[window - 1])
            drl_ring_remove(&seat->order);
    }
}

static void timed_read_stay(timed_reader *reader, drl_fact *fact, const timed_entry_point *place)
{
    drl_engine *engine = reader->engine;
    int64_t start = drl_get_signed(reader->in), duration = drl_get_signed(reader->in);
    bool is_new = drl_get_at_most(reader->in, 1) != 0;
    uint64_t expired_at = drl_get_moment(reader->loader);
    drl_expect(reader->in, start == drl_clamp_time(start) && duration >= -DRL_TIME_LIMIT - start &&
                               duration <= DRL_TIME_LIMIT - start);
    if (fact != NULL && !place->is_known && !reader->loader->is_lossy)
        DRL_REFUSE(engine, DRL_MISMATCH, "the snapshot has a fact in entry point \"", place->name,
                   "\", which the rules do not have");
    drl_stay *stay = NULL;
    if (fact != NULL && place->is_known && !drl_faulted(engine) &&
        drl_expect(reader->in, drl_stay_in(engine->network, fact, place->number) == NULL))
        stay = drl_add_stay(engine, fact, place->number);
    if (stay != NULL) {
        stay->start = start;
        stay->end = start + duration;
        stay->is_new = is_new;
        stay->expired_at = expired_at;
    }
    timed_read_seats(reader, stay);
}

static void timed_read_fact(timed_reader *reader)
{
    drl_engine *engine = reader->engine;
    drl_fact *fact = drl_get_fact(reader->loader);
    for (size_t number; (number = drl_get_at_most(reader->in, reader->entry_points.count)) > 0;)
        timed_read_stay(reader, fact,
                        &DRL_ITEMS(timed_entry_point, reader->entry_points)[number - 1]);
    if (fact == NULL || drl_faulted(engine))
        return;
    drl_stay **first = drl_stays_of(engine->network, fact), *reversed = *first;
    for (*first = NULL; reversed != NULL;) {
        drl_stay *stay = reversed;
        reversed = stay->next;
        stay->next = *first;
        *first = stay;
    }
    if (*first == NULL)
        drl_remove_fact(engine, fact); /* its entry points have all gone */
}

/* A fact whose type has become an event happens now, unless it says when. */
static void timed_begin_new_events(drl_engine *engine)
{
    const drl_network *network = engine->network;
    for (const drl_ring *at = network->facts.next; at != &network->facts && !drl_faulted(engine);
         at = at->next) {
        drl_fact *fact = timed_fact_at(at);
        if (*drl_stays_of(network, fact) != NULL ||
            !drl_event_type_of(network->plan->time, fact->object))
            continue;
        drl_stay *stay = drl_begin_stay(engine, fact, 0);
        drl_forgive_fault(engine);
        if (stay == NULL && !drl_faulted(engine))
            stay = drl_add_stay(engine, fact, 0);
        if (stay != NULL)
            stay->is_new = drl_has_change(fact, DRL_NEW_FACT);
    }
}

static int timed_seat_order(const drl_ring *left, const drl_ring *right)
{
    return drl_order_of(DRL_OWNER(drl_seat, order, left)->number,
                        DRL_OWNER(drl_seat, order, right)->number);
}

static void timed_load(drl_loader *loader, bool has_section)
{
    drl_engine *engine = loader->engine;
    drl_time_state *time = engine->network->time;
    timed_reader reader = {loader, &loader->in, engine, DRL_BATCH(timed_entry_point),
                           DRL_BATCH(drl_id)};
    if (has_section) {
        time->needs_fire = drl_get_at_most(reader.in, 1) != 0;
        timed_read_names(&reader);
        while (drl_has_bytes(reader.in))
            timed_read_fact(&reader);
    }
    drl_batch_free(engine, &reader.entry_points);
    drl_batch_free(engine, &reader.windows);
    for (size_t i = 0; i < engine->network->plan->time->window_lengths.count; i++)
        drl_sort_list(engine, &time->windows[i].seats, timed_seat_order);
    timed_begin_new_events(engine);
}

/* A timer whose constants have changed keeps its next tick, and then goes by the new ones. */
static bool timed_restore_wait(drl_engine *engine, drl_match *match, const drl_saved_wait *saved,
                               size_t count)
{
    const int64_t *numbers = saved->numbers;
    const drl_wait_plan *plan = drl_plan_of(engine->network, match)->with.wait;
    drl_start_wait(engine, match);
    drl_wait *wait = drl_outlet_record(match);
    wait->token = saved->token;
    if (count == 0 && saved->token == NULL) {
        wait->match = NULL;
        return true;
    }
    if (count != DRL_WAIT_NUMBERS || numbers[TIMED_SINCE] < 0 ||
        numbers[TIMED_SINCE] > engine->clock || numbers[TIMED_NEXT] < 0 ||
        numbers[TIMED_PERIOD] < 0 || numbers[TIMED_PERIOD] > DRL_TIME_LIMIT ||
        numbers[TIMED_TICKS] < 0 || numbers[TIMED_TICKS] > UINT32_MAX)
        return false;
    wait->was_due = (numbers[TIMED_FLAGS] & TIMED_WAS_DUE) != 0;
    wait->is_muted = (numbers[TIMED_FLAGS] & TIMED_IS_MUTED) != 0;
    wait->since = numbers[TIMED_SINCE];
    wait->period = plan->period.of != NULL ? numbers[TIMED_PERIOD] : plan->period.millis;
    wait->end = !(plan->flags & DRL_WAIT_HAS_END) ? DRL_UNLIMITED
                : plan->end.of != NULL            ? numbers[TIMED_END]
                                                  : plan->end.millis;
    wait->not_before = numbers[TIMED_NOT_BEFORE];
    wait->released = numbers[TIMED_RELEASED];
    wait->count = (uint32_t)numbers[TIMED_TICKS];
    wait->number = saved->found;
    if (numbers[TIMED_FLAGS] & TIMED_IS_RELEASED)
        drl_ring_append(&engine->network->stages[match->stage].arrived, &match->queue);
    drl_wait_until(engine, wait, numbers[TIMED_NEXT]);
    return true;
}

/* Lifetimes are those of the rules that load, so an event may have expired, or no longer have. */
static void timed_finish(drl_engine *engine)
{
    const drl_network *network = engine->network;
    network->time->is_loading = false;
    for (const drl_ring *at = network->facts.next; at != &network->facts; at = at->next) {
        drl_stay *stay = *drl_stays_of(network, timed_fact_at(at));
        for (; stay != NULL; stay = stay->next) {
            if (stay->is_new)
                continue;
            drl_time_stay(engine, stay);
            if (drl_ring_is_empty(&stay->expired))
                stay->expired_at = 0;
            drl_leave_sets(engine, stay, false);
        }
    }
}

const drl_saved_time drl_time_saving = {
    .save = timed_save,
    .begin = timed_begin,
    .load = timed_load,
    .finish = timed_finish,
    .describe_wait = timed_describe_wait,
    .restore_wait = timed_restore_wait,
};
