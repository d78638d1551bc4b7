/* The lanes and the heap of timers.h. */
#include "timers.h"

void drl_timers_init(drl_timers *timers)
{
    for (size_t i = 0; i < DRL_TIMER_LANES; i++)
        drl_ring_init(&timers->lanes[i]);
    drl_ring_init(&timers->heap);
    timers->lanes_used = 0;
}

/* Pairs off the roots until one is left. */
static void timers_meld(drl_engine *engine, drl_ring *roots)
{
    while (roots->next != roots->previous && drl_goes_on(engine)) {
        drl_timer *a = drl_timer_at(roots->next), *b = drl_timer_at(roots->next->next);
        drl_timer *parent = b->due < a->due ? b : a, *child = parent == a ? b : a;
        drl_relist(engine, &parent->children, &child->place);
        drl_relist(engine, roots, &parent->place);
    }
}

void drl_adopt_timers(drl_engine *engine, drl_timers *timers, const drl_ring *children)
{
    while (drl_has_more(engine, children))
        drl_relist(engine, &timers->heap, children->next);
    timers_meld(engine, &timers->heap);
}

void drl_stop_timer(drl_engine *engine, drl_timers *timers, drl_timer *timer)
{
    drl_stop_timer_by(drl_writer_of(engine), timers, timer);
}

/* The lane that ends latest but not after `due`, which leaves the others for earlier timers. NULL
 * if each ends later. */
DRL_INLINE drl_ring *timers_lane_for(drl_timers *timers, int64_t due)
{
    drl_ring *best = NULL, *empty = NULL;
    for (drl_ring *lane = timers->lanes; lane < timers->lanes + timers->lanes_used; lane++) {
        if (drl_ring_is_empty(lane))
            empty = lane;
        else if (drl_timer_at(lane->previous)->due <= due &&
                 (best == NULL ||
                  drl_timer_at(lane->previous)->due > drl_timer_at(best->previous)->due))
            best = lane;
    }
    if (best == NULL && empty == NULL && timers->lanes_used < DRL_TIMER_LANES)
        return &timers->lanes[timers->lanes_used++];
    return best != NULL ? best : empty;
}

DRL_INLINE void timers_set(drl_writer w, drl_timers *timers, drl_timer *timer, int64_t due)
{
    if (drl_timer_is_set(timer) && timer->due == due)
        return;
    DRL_STEP(drl_stop_timer, w, timers, timer);
    if (due == INT64_MAX || !drl_goes_on_by(w))
        return;
    DRL_SET_BY(w, timer->due, due);
    drl_ring *lane = timers_lane_for(timers, due);
    drl_enlist_by(w, lane != NULL ? lane : &timers->heap, &timer->place);
    if (lane == NULL)
        timers_meld(w.engine, &timers->heap);
}

void drl_set_timer(drl_engine *engine, drl_timers *timers, drl_timer *timer, int64_t due)
{
    DRL_EITHER_WAY(timers_set, engine, timers, timer, due);
}
