/* Guards: a `not` or `exists` over one pattern. A match keeps a single witness for each. Its link
 * is in that entry's chain; or in the guard's index of matches without one; or, until the match is
 * reviewed, nowhere. These are the steps of guards.c, for the paths that have them inlined. */
#ifndef DRL_CORE_GUARDS_H
#define DRL_CORE_GUARDS_H

#include "matching.h"

static inline bool drl_guard_accepts(drl_engine *engine, const drl_guard *guard,
                                     const drl_match *match, const drl_entry *entry)
{
    DRL_COUNT_WORK(engine->network, match->stage, 1);
    return guard->test == NULL || guard->test(engine, match, entry->object);
}

static inline bool drl_guard_has_key(const drl_network *network, const drl_guard *guard)
{
    return DRL_HAS(network, DRL_INDEXED_SETS) && guard->key != NULL;
}

/* Whether the matches without a witness are kept under that key too. */
static inline bool drl_guard_keys_matches(const drl_network *network, const drl_guard *guard)
{
    return DRL_HAS(network, DRL_INDEXED_SETS) &&
           network->plan->indexes.at[guard->unwitnessed].key != NULL;
}

DRL_INLINE void drl_set_witness_by(drl_writer w, drl_link *link, drl_entry *witness)
{
    DRL_SET_BY(w, link->entry, witness);
    drl_chain_by(w, &witness->links, &link->node);
}

/* For a link in the index of those without a witness. */
DRL_INLINE void drl_stop_awaiting_witness_by(drl_writer w, const drl_guard *guard, drl_link *link)
{
    drl_index_remove_by(w, &w.engine->network->indexes[guard->unwitnessed], &link->node);
    if (!DRL_COMPACT && guard->ranges != NULL)
        guard->ranges->follow(w.engine, guard, link);
}

DRL_INLINE void drl_forget_witnesses_by(drl_writer w, const drl_stage_plan *stage, drl_match *match)
{
    drl_link *link = &match->links[stage->positions.count];
    for (drl_id i = 0; i < stage->guards.count && drl_goes_on_by(w); i++, link++) {
        if (link->entry != NULL) {
            drl_unchain_by(w, &link->node);
            DRL_SET_BY(w, link->entry, NULL);
        } else if (link->node.back != NULL) {
            drl_stop_awaiting_witness_by(w, &stage->guards.at[i], link);
        }
    }
}

/* `hash` is the match's key. */
DRL_INLINE drl_entry *drl_find_witness_under(drl_engine *engine, const drl_guard *guard,
                                             const drl_match *match, uint32_t hash)
{
    if (!DRL_COMPACT && guard->ranges != NULL) {
        drl_entry *witness = NULL;
        if (guard->ranges->find_witness(engine, guard, match, hash, &witness))
            return witness;
    }
    if (drl_guard_has_key(engine->network, guard)) {
        drl_node *node = drl_index_first(drl_index_of(engine, guard->set, guard->index), hash);
        for (; node != NULL; node = drl_with_hash(node->next, hash))
            if (drl_guard_accepts(engine, guard, match, drl_entry_of_node(node)))
                return drl_entry_of_node(node);
        return NULL;
    }
    /* Newest first: rules tend to use up the oldest facts, and each lost witness is a search. */
    drl_ring *entries = &engine->network->sets[guard->set].entries;
    for (drl_ring *member = entries->previous; member != entries; member = member->previous)
        if (drl_guard_accepts(engine, guard, match, drl_entry_in(member)))
            return drl_entry_in(member);
    return NULL;
}

/* For a link that is nowhere. `witness` is NULL if it has none. */
DRL_INLINE void drl_place_guard_link_by(drl_writer w, const drl_guard *guard, drl_link *link,
                                        drl_entry *witness, uint32_t hash)
{
    drl_network *network = w.engine->network;
    if (witness != NULL) {
        drl_set_witness_by(w, link, witness);
        return;
    }
    drl_index_add_by(w, &network->indexes[guard->unwitnessed], &link->node,
                     drl_guard_keys_matches(network, guard) ? hash : 0);
    if (!DRL_COMPACT && guard->ranges != NULL)
        guard->ranges->follow(w.engine, guard, link);
}

/* Later guards are left unsearched: the match is reviewed again when this one changes. */
DRL_INLINE bool drl_guards_hold_by(drl_writer w, const drl_stage_plan *stage, drl_match *match)
{
    drl_engine *engine = w.engine;
    drl_link *link = &match->links[stage->positions.count];
    for (drl_id i = 0; i < stage->guards.count && drl_goes_on_by(w); i++, link++) {
        const drl_guard *guard = &stage->guards.at[i];
        if (link->node.back == NULL) {
            uint32_t hash =
                drl_guard_has_key(engine->network, guard) ? guard->key(engine, match) : 0;
            if (DRL_FOR_SPEED)
                DRL_PREFETCH(drl_bucket(&engine->network->indexes[guard->unwitnessed], hash));
            drl_place_guard_link_by(w, guard, link,
                                    drl_find_witness_under(engine, guard, match, hash), hash);
        }
        if ((link->entry != NULL) != guard->is_exists)
            return false;
    }
    return true;
}

#endif
