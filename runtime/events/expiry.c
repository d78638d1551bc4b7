/* Events that have expired. Until the agenda is idle they are still facts, but join nothing new. */
#include "events.h"

/* A walk over the facts of a match and of those before it, and over a query's arguments. */
typedef struct expiry_walk {
    const drl_match *match;
    drl_id position;
    const drl_entry *entry;
} expiry_walk;

DRL_INLINE bool expiry_next_part(const drl_network *network, expiry_walk *walk)
{
    for (;;) {
        const drl_stage_plan *stage = drl_plan_of(network, walk->match);
        if (walk->position == stage->positions.count) {
            if (stage->depth == 0)
                return false;
            *walk = (expiry_walk){.match = drl_before(walk->match, 1)};
            continue;
        }
        const drl_entry *entry = walk->entry = walk->match->links[walk->position++].entry;
        if (!(entry->flags & DRL_ENTRY_TOKEN) ||
            ((entry->flags & DRL_ENTRY_SEED) && ((const drl_token *)entry)->value != NULL))
            return true;
    }
}

/* 0 unless it is of an expired event. */
DRL_INLINE uint64_t expiry_stamp(drl_engine *engine, const drl_entry *entry)
{
    const drl_network *network = engine->network;
    const drl_fact *fact =
        entry->flags & DRL_ENTRY_TOKEN ? NULL : drl_fact_of(engine, entry->object);
    const drl_stay *first = fact != NULL ? *drl_stays_of(network, fact) : NULL;
    if (first == NULL || (!DRL_COMPACT && first->expired_at == 0 && first->next == NULL))
        return 0;
    const drl_stay *stay =
        drl_stay_in(network, fact, drl_stream_of(network, entry->set)->entry_point);
    return stay != NULL ? stay->expired_at : 0;
}

/* Its matches were found when they began to wait. Only a wait is finished and has no seeds. */
static bool expiry_follows_wait(const drl_stage_plan *stage)
{
    return stage->finishes > 0 && (stage - stage->finishes)->inner == 0;
}

/* False may be wrong. In a steady stream one event expires at a time, as it leaves its last window.
 */
static inline bool expiry_none_is_in_a_set(const drl_ring *expired)
{
    return drl_ring_is_empty(expired) ||
           (DRL_IS_ROOMY && expired->next == expired->previous &&
            DRL_OWNER(drl_stay, expired, expired->next)->fact->entries == NULL);
}

/* An expired event joins nothing that has come or changed since, and no query asked since. */
DRL_OUT_OF_LINE static bool expiry_allows(drl_engine *engine, const drl_match *match)
{
    const drl_network *network = engine->network;
    if (expiry_follows_wait(drl_plan_of(network, match)))
        return true;
    for (expiry_walk event = {.match = match}; expiry_next_part(network, &event);) {
        uint64_t expired_at = expiry_stamp(engine, event.entry);
        for (expiry_walk other = {.match = match};
             expired_at != 0 && expiry_next_part(network, &other);)
            if (other.entry->stamp > expired_at && other.entry->object != event.entry->object)
                return false;
    }
    return true;
}

bool drl_may_match(drl_engine *engine, const drl_match *match)
{
    return expiry_none_is_in_a_set(&engine->network->time->expired) || expiry_allows(engine, match);
}

static int expiry_age_order(const drl_ring *left, const drl_ring *right)
{
    const drl_stay *a = DRL_OWNER(drl_stay, expired, left);
    const drl_stay *b = DRL_OWNER(drl_stay, expired, right);
    return a->fact != b->fact ? drl_order_of(a->fact->age, b->fact->age)
                              : drl_order_of(a->entry_point, b->entry_point);
}

DRL_OUT_OF_LINE static void expiry_end_all(drl_engine *engine, drl_ring *expired)
{
    drl_sort_list(engine, expired, expiry_age_order);
    while (drl_has_more(engine, expired))
        drl_end_stay(engine, DRL_OWNER(drl_stay, expired, expired->next));
}

bool drl_end_expired(drl_engine *engine, uint64_t active_since)
{
    drl_time_state *time = engine->network->time;
    if (time->needs_fire)
        DRL_SET(engine, time->needs_fire, false);
    if (drl_ring_is_empty(&time->expired))
        return false;
    engine->network->active_since = active_since;
    expiry_end_all(engine, &time->expired);
    return true;
}
