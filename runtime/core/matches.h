/* The order of matches, and their end. These are the steps of matches.c, for the paths that have
 * them inlined. */
#ifndef DRL_CORE_MATCHES_H
#define DRL_CORE_MATCHES_H

#include "entries.h"
#include "truth.h"

/* drl_order_matches() < 0 */
static inline bool drl_match_precedes(const drl_match *left, const drl_match *right)
{
    if (DRL_FOR_SPEED && left->links[0].entry != right->links[0].entry &&
        !(left->links[0].entry->flags & DRL_ENTRY_TOKEN))
        return left->links[0].entry->age < right->links[0].entry->age;
    return drl_order_matches(left, right) < 0;
}

#if !DRL_COMPACT
/* No other match hangs on one that ends a rule, so it need not wait to be buried with them. */
DRL_INLINE void drl_end_rule_match_by(drl_writer w, const drl_stage *stage, drl_match *match)
{
    drl_support *support = drl_outlet_record(match);
    if (match->flags & (DRL_MATCH_ARRIVED | DRL_MATCH_WAITING))
        drl_cast_off_by(w, &match->queue);
    if (!drl_ring_is_empty(&match->pending))
        drl_cast_off_by(w, &match->pending);
    if (support->belief != NULL) {
        DRL_SET_BY(w, stage->unit->supports, stage->unit->supports - 1);
        if (support->next == NULL)
            drl_release_belief_by(w, support->belief);
        else
            drl_release_supports(w.engine, *support);
    }
    drl_free_record_by(w, match, stage->match_size);
}
#endif

DRL_INLINE void drl_condemn_by(drl_writer w, drl_match *match)
{
    drl_network *network = w.engine->network;
    const drl_stage_plan *plan = drl_plan_of(network, match);
    for (drl_id i = 0, count = plan->positions.count; i < count; i++)
        drl_unchain_by(w, &match->links[i].node);
    if (plan->guards.count > 0)
        drl_forget_witnesses(w.engine, plan, match);
#if !DRL_COMPACT
    /* Supports are released in the order in which their matches were condemned. */
    const drl_stage *stage = &network->stages[match->stage];
    if (stage->ends_rule && match != network->firing &&
        (drl_ring_is_empty(&network->dying) || !drl_has_supports(match))) {
        drl_end_rule_match_by(w, stage, match);
        return;
    }
#endif
    drl_relist_by(w, &network->dying, &match->pending);
}

DRL_INLINE void drl_cut_first_link_by(drl_writer w, drl_entry *entry)
{
    drl_node *first = entry->links;
    first->back = &entry->links; /* as it is already, which static analysis cannot see */
    if (first->flags & DRL_NODE_GUARD)
        drl_stop_witnessing(w.engine, first);
    else
        DRL_STEP(drl_condemn, w, drl_match_of_link(first));
}

DRL_INLINE void drl_cut_links_by(drl_writer w, drl_entry *entry)
{
    while (entry->links != NULL && drl_goes_on_by(w))
        drl_cut_first_link_by(w, entry);
}

#endif
