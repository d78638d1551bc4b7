/* The lanes and the heap of timers.h. */
#include "timers.h"

static drl_timer *timer_at(const drl_ring *place)
{
    return DRL_OWNER(drl_timer, place, place);
}

void drl_timers_init(drl_timers *timers)
{
    for (size_t i = 0; i < DRL_TIMER_LANES; i++)
        drl_ring_init(&timers->lanes[i]);
    drl_ring_init(&timers->heap);
    timers->lanes_used = 0;
}

drl_timer *drl_first_timer(const drl_timers *timers)
{
    drl_timer *first = drl_ring_is_empty(&timers->heap) ? NULL : timer_at(timers->heap.next);
    for (const drl_ring *lane = timers->lanes; lane < timers->lanes + timers->lanes_used; lane++)
        if (!drl_ring_is_empty(lane) && (first == NULL || timer_at(lane->next)->due < first->due))
            first = timer_at(lane->next);
    return first;
}

/* Pairs off the roots until one is left. */
static void timers_meld(drl_engine *engine, drl_ring *roots)
{
    while (roots->next != roots->previous && drl_goes_on(engine)) {
        drl_timer *a = timer_at(roots->next), *b = timer_at(roots->next->next);
        drl_timer *parent = b->due < a->due ? b : a, *child = parent == a ? b : a;
        drl_relist(engine, &parent->children, &child->place);
        drl_relist(engine, roots, &parent->place);
    }
}

void drl_stop_timer(drl_engine *engine, drl_timers *timers, drl_timer *timer)
{
    if (!drl_timer_is_set(timer))
        return;
    drl_unlist(engine, &timer->place);
    while (drl_has_more(engine, &timer->children))
        drl_relist(engine, &timers->heap, timer->children.next);
    timers_meld(engine, &timers->heap);
}

/* The lane that ends latest but not after `due`, which leaves the others for earlier timers. NULL
 * if each ends later. */
static drl_ring *timers_lane_for(drl_timers *timers, int64_t due)
{
    drl_ring *best = NULL, *empty = NULL;
    for (drl_ring *lane = timers->lanes; lane < timers->lanes + timers->lanes_used; lane++) {
        if (drl_ring_is_empty(lane))
            empty = lane;
        else if (timer_at(lane->previous)->due <= due &&
                 (best == NULL || timer_at(lane->previous)->due > timer_at(best->previous)->due))
            best = lane;
    }
    if (best == NULL && empty == NULL && timers->lanes_used < DRL_TIMER_LANES)
        return &timers->lanes[timers->lanes_used++];
    return best != NULL ? best : empty;
}

void drl_set_timer(drl_engine *engine, drl_timers *timers, drl_timer *timer, int64_t due)
{
    if (drl_timer_is_set(timer) && timer->due == due)
        return;
    drl_stop_timer(engine, timers, timer);
    if (due == INT64_MAX || !drl_goes_on(engine))
        return;
    DRL_SET(engine, timer->due, due);
    drl_ring *lane = timers_lane_for(timers, due);
    drl_enlist(engine, lane != NULL ? lane : &timers->heap, &timer->place);
    timers_meld(engine, &timers->heap);
}
