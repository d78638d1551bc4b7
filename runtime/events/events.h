/* The state of a rule set that has time, and what the parts of this folder ask of each other.
 *
 * A fact has a *stay* for each entry point that it is in, with an event's start and end there. A
 * plain fact that is just in the default one has none. A time window needs no record: the stay's
 * timer takes the fact out of each set in turn, and at last marks it as expired. A window of a
 * length gives out numbered *seats*. */
#ifndef DRL_EVENTS_EVENTS_H
#define DRL_EVENTS_EVENTS_H

#include "../core/matching.h"
#include "lengths.h"
#include "timers.h"

typedef struct drl_stay {
    drl_timer timer;
    int64_t start, end;
    const drl_event_type *type; /* NULL unless it is an event */
    uint64_t expired_at;        /* the network's stamp when an advance expired it; otherwise 0 */
    drl_ring expired;           /* among those that go when the agenda is idle */
    drl_fact *fact;
    struct drl_stay *next;
    struct drl_seat *seats;
    drl_id entry_point;
    bool is_new; /* so it has yet to be sorted */
} drl_stay;

/* It is kept once the event has been pushed out, so that a change does not bring that back. */
typedef struct drl_seat {
    uint64_t number;
    drl_ring order; /* in its window; empty once pushed out */
    drl_stay *stay;
    struct drl_seat *next;
    drl_id window;
} drl_seat;

typedef struct drl_window {
    uint64_t issued;
    drl_ring seats;
    bool is_loaded; /* from a snapshot, so that the load gives it no more seats */
} drl_window;

typedef struct drl_time_state {
    drl_timers timers;
    drl_ring expired;
    drl_id arriving_by; /* the entry point of the insertion under way */
    bool needs_fire;    /* since the agenda was idle, something has come due or been deleted */
    bool is_loading;    /* so a snapshot gives the facts their stays */
    drl_window windows[];
} drl_time_state;

/* The record of a match that drl_then_wait holds. */
typedef struct drl_wait {
    drl_timer timer;
    int64_t since; /* when it was found, or last due */
    int64_t next;  /* its next tick */
    int64_t period, end, not_before;
    int64_t released; /* the first tick that its rule has yet to see */
    uint64_t number;  /* in the order found */
    drl_match *match; /* NULL until it is open */
    drl_token *token; /* once it has been due */
    uint32_t count;   /* how often it has been, if there is a limit */
    bool was_due;
    bool is_muted; /* by no-loop or lock-on-active, until another change reaches it */
} drl_wait;

static inline int64_t drl_clamp_time(int64_t time)
{
    return time > DRL_TIME_LIMIT ? DRL_TIME_LIMIT : time < -DRL_TIME_LIMIT ? -DRL_TIME_LIMIT : time;
}

/* They are the last word of the record, which only a rule set with time has. */
static inline drl_stay **drl_stays_of(const drl_network *network, const drl_fact *fact)
{
    return (drl_stay **)(void *)((char *)fact + network->fact_size) - 1;
}

/* NULL if there is none. */
static inline drl_stay *drl_stay_in(const drl_network *network, const drl_fact *fact,
                                    drl_id entry_point)
{
    drl_stay *stay = *drl_stays_of(network, fact);
    while (stay != NULL && stay->entry_point != entry_point)
        stay = stay->next;
    return stay;
}

/* stays.c */

/* NULL if it is no event. */
const drl_event_type *drl_event_type_of(const drl_time_plan *plan, const void *object);
/* Adds one that starts now. NULL on a fault. */
drl_stay *drl_add_stay(drl_engine *engine, drl_fact *fact, drl_id entry_point);
/* The same, but it is new, and has the times that the event says. */
drl_stay *drl_begin_stay(drl_engine *engine, drl_fact *fact, drl_id entry_point);
/* Takes the fact out of that entry point, and deletes it if it is in no other. */
void drl_end_stay(drl_engine *engine, drl_stay *stay);

/* Sorts the changes that wait, outside a fire. False for want of memory. */
bool drl_sort_changes_now(drl_engine *engine);

/* windows.c */

/* What a set holds if the plan does not say. */
extern const drl_stream drl_whole_stream;

static inline const drl_stream *drl_stream_of(const drl_network *network, drl_id set)
{
    const drl_time_plan *plan = network->plan->time;
    const drl_stream *stream = set < plan->streams.count ? plan->streams.at[set] : NULL;
    return stream != NULL ? stream : &drl_whole_stream;
}

/* drl_time_hooks.judge */
void drl_judge_entries(drl_engine *engine, drl_fact *fact);
/* Takes the fact out of the sets of the stay's entry point: all, or those that it has outlived. */
void drl_leave_sets(drl_engine *engine, drl_stay *stay, bool leaves_all);
/* Marks it if it has expired, and otherwise sets its timer. */
void drl_time_stay(drl_engine *engine, drl_stay *stay);
/* The stay's timer: it does both of those. */
void drl_ring_stay(drl_engine *engine, drl_timer *timer);
/* NULL if it has had none in that window. */
drl_seat *drl_seat_of(const drl_stay *stay, drl_id window);
/* The newest of its window. NULL on a fault. */
drl_seat *drl_add_seat(drl_engine *engine, drl_stay *stay, drl_id window, uint64_t number);

/* expiry.c: drl_time_hooks.may_match and .idle */

bool drl_may_match(drl_engine *engine, const drl_match *match);
bool drl_end_expired(drl_engine *engine, uint64_t active_since);

/* entry_points.c: `plan` may be NULL. */
bool drl_find_entry_point(const drl_time_plan *plan, const char *name, drl_id *number);

/* waits.c */

void drl_start_wait(drl_engine *engine, drl_match *match);
/* Sets its next tick, and releases the match if that has come. */
void drl_wait_until(drl_engine *engine, drl_wait *wait, int64_t due);

#endif
