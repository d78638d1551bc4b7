/* The bitmap of promising rules, and the steps of agenda.c that the firing loop has inlined. */
#ifndef DRL_CORE_AGENDA_H
#define DRL_CORE_AGENDA_H

#include "matching.h"
#include "prefetch.h"

/* NULL if the queue is empty. */
static inline drl_match *drl_first_in(const drl_ring *queue)
{
    return drl_ring_is_empty(queue) ? NULL : drl_queued_match(queue->next);
}

DRL_INLINE void drl_make_dormant_by(drl_writer w, drl_match *match, unsigned why)
{
    const drl_outlet *outlet = drl_plan_of(w.engine->network, match)->outlet;
    if (DRL_HAS(w.engine->network, DRL_DYNAMIC_RULES) && outlet->dequeue != NULL &&
        (match->flags & DRL_MATCH_WAITING))
        outlet->dequeue(w.engine, match);
    else
        drl_unlist_by(w, &match->queue);
    drl_flag_match_by(w, match, DRL_MATCH_ARRIVED | DRL_MATCH_WAITING | DRL_MATCH_HELD, why);
}

#if DRL_COMPACT

/* A compact runtime keeps no bitmap, and asks each rule in turn. */
#define drl_next_promising(network, id) ((void)(network), (id))
#define drl_stop_promising_by(writer, rule) ((void)0)

#else

static inline drl_id drl_lowest_bit(uint64_t word)
{
#if defined(__GNUC__) && UINTPTR_MAX > UINT32_MAX
    return (drl_id)__builtin_ctzll(word);
#elif defined(__GNUC__)
    return (uint32_t)word != 0 ? (drl_id)__builtin_ctzl((uint32_t)word)
                               : 32 + (drl_id)__builtin_ctzl((uint32_t)(word >> 32));
#else
    drl_id bit = 0;
    for (; !(word & 1); word >>= 1)
        bit++;
    return bit;
#endif
}

/* There must be one. */
static inline drl_id drl_first_promising(const drl_network *network)
{
    size_t word = (size_t)drl_lowest_bit(network->promising_regions) << network->region_bits;
    while (network->promising[word] == 0)
        word++;
    return (drl_id)(word * DRL_WORD_BITS) + drl_lowest_bit(network->promising[word]);
}

/* The first from `id` on, or the count of units if there is none. */
drl_id drl_next_promising(const drl_network *network, drl_id id);
/* A word of its region has become 0. */
void drl_check_region(drl_network *network, const drl_unit *rule);

DRL_INLINE void drl_stop_promising_by(drl_writer w, const drl_unit *rule)
{
    drl_network *network = w.engine->network;
    DRL_SET_BY(w, *rule->word, *rule->word & ~rule->bit);
    if (*rule->word != 0)
        return;
    if (network->region_bits == 0)
        network->promising_regions &= ~rule->region;
    else
        drl_check_region(network, rule);
}

void drl_sort_arrived(drl_engine *engine, drl_stage *stage);

/* drl_look_at_rule() and then the first waiting match, for a rule with a `queue`. NULL if it has
 * none, or on a fault. */
DRL_INLINE drl_match *drl_first_of_rule_by(drl_writer w, drl_unit *rule)
{
    drl_engine *engine = w.engine;
    drl_stage *stage = rule->queue;
    bool looks = rule->is_stale;
    if (looks && !drl_look(engine, rule))
        return NULL;
    if (rule->has_arrivals) {
        if (stage->arrived.next != stage->arrived.previous)
            drl_sort_arrived(engine, stage);
        while (drl_has_more_by(w, &stage->arrived)) {
            drl_match *match = drl_queued_match(stage->arrived.next);
            drl_flag_match_by(w, match, DRL_MATCH_ARRIVED, DRL_MATCH_WAITING);
            drl_relist_by(w, &stage->waiting, &match->queue);
        }
        DRL_SET_BY(w, rule->has_arrivals, false);
    }
    /* Only now, so that what this look found goes before what the next one finds. */
    if (looks && (!drl_goes_on_by(w) || drl_raise_if_deferred(engine, NULL)))
        return NULL;
    if (drl_ring_is_empty(&stage->waiting))
        drl_stop_promising_by(w, rule);
    return drl_first_in(&stage->waiting);
}

#endif

/* For the match that was just picked. */
DRL_INLINE void drl_take_to_fire_by(drl_writer w, drl_match *match)
{
#if !DRL_COMPACT
    const drl_stage *stage = &w.engine->network->stages[match->stage];
#endif
#if DRL_FOR_SPEED
    if (match->queue.next != &stage->waiting && drl_exceeds_cache(w.engine))
        drl_prefetch_waiting(w.engine, match);
#endif
    DRL_STEP(drl_make_dormant, w, match, 0);
#if !DRL_COMPACT
    if (drl_ring_is_empty(&stage->waiting) && stage->unit->queue != NULL)
        drl_stop_promising_by(w, stage->unit); /* which spares the next pick a visit */
#endif
}

/* drl_pick(), which first goes straight through the rules with a `queue` at the top of MAIN. */
DRL_INLINE drl_match *drl_pick_by(drl_writer w, bool may_pop)
{
#if DRL_IS_ROOMY
    drl_network *network = w.engine->network;
    const drl_agenda_group *group = network->plan->agenda_groups.at;
    while (network->promising_regions != 0 && network->focus == NULL &&
           group->first_dynamic == group->end && !DRL_REVERSES_TIES(network)) {
        drl_id id = drl_first_promising(network);
        if (id < group->first || id >= group->end || network->units[id].queue == NULL)
            break;
        drl_match *match = drl_first_of_rule_by(w, &network->units[id]);
        if (match != NULL || drl_faulted(w.engine) || !drl_goes_on_by(w))
            return match;
    }
#endif
    return drl_pick(w.engine, may_pop);
}

#endif
