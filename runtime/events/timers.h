/* A queue of timers. Most are set a fixed time ahead, and so in order: each such run keeps to a
 * lane, where setting and ending one take constant time. The rest go to a pairing heap. Nothing
 * here allocates. */
#ifndef DRL_EVENTS_TIMERS_H
#define DRL_EVENTS_TIMERS_H

#include "../core/trail.h"

typedef struct drl_timer {
    int64_t due;
    drl_ring place;    /* in a lane, or among its parent's children; empty unless it is set */
    drl_ring children; /* in the heap */
    /* Called once it is due and out of the queue. It may set it again, for a later time. */
    void (*ring)(drl_engine *engine, struct drl_timer *timer);
} drl_timer;

#define DRL_TIMER_LANES 8U

typedef struct drl_timers {
    drl_ring lanes[DRL_TIMER_LANES];
    drl_ring heap;     /* its root */
    size_t lanes_used; /* ever */
} drl_timers;

void drl_timers_init(drl_timers *timers);

static inline drl_timer *drl_timer_at(const drl_ring *place)
{
    return DRL_OWNER(drl_timer, place, place);
}

/* The one that is due first, or NULL. */
DRL_INLINE drl_timer *drl_first_timer(const drl_timers *timers)
{
    drl_timer *first = drl_ring_is_empty(&timers->heap) ? NULL : drl_timer_at(timers->heap.next);
    for (const drl_ring *lane = timers->lanes; lane < timers->lanes + timers->lanes_used; lane++)
        if (!drl_ring_is_empty(lane) &&
            (first == NULL || drl_timer_at(lane->next)->due < first->due))
            first = drl_timer_at(lane->next);
    return first;
}

static inline void drl_timer_init(drl_timer *timer, void (*ring)(drl_engine *, drl_timer *))
{
    timer->due = 0;
    drl_ring_init(&timer->place);
    drl_ring_init(&timer->children);
    timer->ring = ring;
}

static inline bool drl_timer_is_set(const drl_timer *timer)
{
    return !drl_ring_is_empty(&timer->place);
}

/* Both take a timer that is set, or one that is not. INT64_MAX is never. */
void drl_set_timer(drl_engine *engine, drl_timers *timers, drl_timer *timer, int64_t due);
void drl_stop_timer(drl_engine *engine, drl_timers *timers, drl_timer *timer);

/* The children of a timer that has left the heap stay in it. */
void drl_adopt_timers(drl_engine *engine, drl_timers *timers, const drl_ring *children);

DRL_INLINE void drl_stop_timer_by(drl_writer w, drl_timers *timers, drl_timer *timer)
{
    if (!drl_timer_is_set(timer))
        return;
    drl_unlist_by(w, &timer->place);
    if (!drl_ring_is_empty(&timer->children))
        drl_adopt_timers(w.engine, timers, &timer->children);
}

#endif
