/* Entries entering and leaving their sets and indexes, and what that does to their matches. These
 * are the steps of entries.c, for the paths that have them inlined. */
#ifndef DRL_CORE_ENTRIES_H
#define DRL_CORE_ENTRIES_H

#include "matching.h"

#if DRL_COMPACT

static inline const drl_set_plan *drl_plan_of_set(const drl_network *network, drl_id set)
{
    return &network->plan->sets.at[set];
}

static inline size_t drl_index_count(const drl_network *network, drl_id set)
{
    return DRL_HAS(network, DRL_INDEXED_SETS) ? drl_plan_of_set(network, set)->index_count : 0U;
}

#define DRL_INDEXES_OF(network, set)                                                               \
    (&(network)->indexes[drl_plan_of_set(network, set)->first_index])
#define DRL_INDEX_PLANS_OF(network, set)                                                           \
    (&(network)->plan->indexes.at[drl_plan_of_set(network, set)->first_index])
#define DRL_HAS_BUILT_INDEX(network, set) true
#define DRL_HAS_EAGER_READERS(network, set) drl_has_eager_rules(network)

#else

#define drl_plan_of_set(network, set) ((network)->sets[set].plan)
#define drl_index_count(network, set) ((size_t)(network)->sets[set].index_count)
#define DRL_INDEXES_OF(network, set) ((network)->sets[set].indexes)
#define DRL_INDEX_PLANS_OF(network, set) ((network)->sets[set].index_plans)
#define DRL_HAS_BUILT_INDEX(network, set) ((network)->sets[set].has_built_index)
#define DRL_HAS_EAGER_READERS(network, set) ((network)->sets[set].has_eager_readers)

#endif

DRL_INLINE drl_entry *drl_new_entry_by(drl_writer w, drl_id set, size_t size)
{
    size_t node_count = drl_index_count(w.engine->network, set);
    drl_node *nodes = drl_new_record_by(w, node_count * sizeof(drl_node) + size);
    if (nodes == NULL)
        return NULL;
    drl_entry *entry = (drl_entry *)(void *)(nodes + node_count);
    for (size_t i = 0; i < node_count; i++) {
        drl_node_of_entry(entry, i)->position = (uint16_t)i;
        drl_node_of_entry(entry, i)->flags = 0;
    }
    entry->stamp = 0;
    entry->links = NULL;
    entry->sibling = NULL;
    entry->set = (drl_stored_id)set;
    entry->flags = DRL_ENTRY_GHOST;
    return entry;
}

DRL_INLINE void drl_free_entry_by(drl_writer w, drl_entry *entry, size_t size)
{
    size_t nodes_size = drl_index_count(w.engine->network, entry->set) * sizeof(drl_node);
    drl_free_record_by(w, (char *)entry - nodes_size, nodes_size + size);
}

void drl_tell_followers(drl_engine *engine, drl_entry *entry, bool is_in);

DRL_INLINE void drl_reindex_entry_by(drl_writer w, drl_entry *entry)
{
    const drl_network *network = w.engine->network;
    drl_id set = entry->set;
    size_t count = DRL_HAS_BUILT_INDEX(network, set) ? drl_index_count(network, set) : 0;
    for (size_t i = 0; i < count && drl_goes_on_by(w); i++) {
        drl_index *index = &DRL_INDEXES_OF(network, set)[i];
        if (!index->is_built)
            continue;
        drl_node *node = drl_node_of_entry(entry, i);
        uint32_t hash = DRL_INDEX_PLANS_OF(network, set)[i].key(w.engine, entry->object);
        if (entry->flags & DRL_ENTRY_GHOST)
            drl_index_add_by(w, index, node, hash);
        else if (node->hash != hash)
            drl_index_move(w.engine, index, node, hash);
    }
    if (drl_first_follower(network, set) != NULL)
        drl_tell_followers(w.engine, entry, true);
}

/* For an entry that is no ghost. */
DRL_INLINE void drl_leave_set_by(drl_writer w, drl_entry *entry)
{
    const drl_network *network = w.engine->network;
    drl_id set = entry->set;
    if (!drl_goes_on_by(w))
        return;
    size_t count = DRL_HAS_BUILT_INDEX(network, set) ? drl_index_count(network, set) : 0;
    for (size_t i = 0; i < count && drl_goes_on_by(w); i++) {
        drl_index *index = &DRL_INDEXES_OF(network, set)[i];
        if (index->is_built)
            drl_index_remove_by(w, index, drl_node_of_entry(entry, i));
    }
    if (drl_first_follower(network, set) != NULL)
        drl_tell_followers(w.engine, entry, false);
    drl_cast_off_by(w, &entry->order);
    DRL_SET_BY(w, entry->flags, entry->flags | DRL_ENTRY_GHOST);
}

/* The node is a guard's link. */
void drl_stop_witnessing(drl_engine *engine, drl_node *node);

DRL_INLINE void drl_suspect_matches_by(drl_writer w, const drl_entry *entry)
{
    drl_node *next = entry->links;
    while (next != NULL && !(next->flags & DRL_NODE_MARKED) && drl_goes_on_by(w)) {
        drl_node *node = next;
        next = node->next;
        DRL_PREFETCH(next);
        if (node->flags & DRL_NODE_GUARD) {
            drl_stop_witnessing(w.engine, node);
            continue;
        }
        drl_match *match = drl_match_of_link(node);
        DRL_SET_BY(w, node->flags, node->flags | DRL_NODE_MARKED);
        if (!DRL_COMPACT && (match->flags & DRL_MATCH_SUSPECT))
            continue;
        drl_flag_match_by(w, match, 0, DRL_MATCH_SUSPECT);
        drl_relist_by(w, &w.engine->network->stages[match->stage].suspects, &match->pending);
    }
}

DRL_INLINE void drl_tell_readers_by(drl_writer w, drl_id set, uint64_t stamp)
{
    const drl_network *network = w.engine->network;
    const drl_set_plan *plan = drl_plan_of_set(network, set);
    const drl_stored_id *reader = plan->readers.at;
    for (size_t left = plan->readers.count; left > 0 && drl_goes_on_by(w); left--, reader++) {
#if DRL_COMPACT
        if (DRL_HAS(network, DRL_EAGER_RULES))
            drl_mark_stale(w.engine, *reader, stamp);
        else if (!network->units[*reader].is_stale)
            drl_make_stale(w.engine, *reader);
#else
        drl_unit *unit = &network->units[*reader];
        if (unit->is_eager)
            drl_mark_stale(w.engine, *reader, stamp);
        else if (!unit->is_stale)
            drl_make_stale_by(w, unit);
#endif
    }
}

DRL_INLINE void drl_touch_entry_by(drl_writer w, drl_entry *entry)
{
    drl_network *network = w.engine->network;
    drl_id set = entry->set;
    DRL_STEP(drl_reindex_entry, w, entry);
    if (entry->flags & DRL_ENTRY_GHOST) {
        drl_enlist_by(w, &network->sets[set].entries, &entry->order);
        DRL_SET_BY(w, entry->flags, entry->flags ^ DRL_ENTRY_GHOST);
    } else {
        drl_relist_by(w, &network->sets[set].entries, &entry->order);
    }
    DRL_SET_BY(w, entry->stamp, network->clock);
    drl_suspect_matches_by(w, entry);
    drl_tell_readers_by(w, set, network->clock);
}

DRL_INLINE void drl_ghost_entry_by(drl_writer w, drl_entry *entry)
{
    if (entry->flags & DRL_ENTRY_GHOST)
        return;
    drl_leave_set_by(w, entry);
    DRL_SET_BY(w, entry->stamp, w.engine->network->clock);
    drl_suspect_matches_by(w, entry);
    drl_tell_readers_by(w, entry->set, entry->stamp);
}

void drl_tell_eager_readers(drl_engine *engine, const drl_entry *entry);

DRL_INLINE void drl_take_out_entry_by(drl_writer w, drl_entry *entry)
{
    if (entry->flags & DRL_ENTRY_GHOST)
        return;
    /* Eager rules note every change. Others hear of it if a guard or a total is affected. */
    if (DRL_HAS_EAGER_READERS(w.engine->network, entry->set))
        drl_tell_eager_readers(w.engine, entry);
    drl_leave_set_by(w, entry);
}

#endif
