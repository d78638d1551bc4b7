/* Entries entering and leaving their sets and indexes, and what that does to their matches. */
#include "matching.h"

static const drl_set_plan *entry_set_plan(const drl_engine *engine, drl_id set)
{
    return &engine->network->plan->sets.at[set];
}

static inline drl_id entry_index_count(const drl_engine *engine, drl_id set)
{
    return DRL_HAS(engine->network, DRL_INDEXED_SETS) ? entry_set_plan(engine, set)->index_count
                                                      : 0U;
}

drl_entry *drl_new_entry(drl_engine *engine, drl_id set, size_t size)
{
    size_t node_count = entry_index_count(engine, set);
    drl_node *nodes = drl_new_record(engine, node_count * sizeof(drl_node) + size);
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

void drl_free_entry(drl_engine *engine, drl_entry *entry, size_t size)
{
    size_t nodes_size = entry_index_count(engine, entry->set) * sizeof(drl_node);
    drl_free_record(engine, (char *)entry - nodes_size, nodes_size + size);
}

static inline void entry_tell_followers(drl_engine *engine, drl_entry *entry, bool is_in)
{
    drl_set_follower *next = drl_first_follower(engine->network, entry->set);
    while (next != NULL && drl_goes_on(engine)) {
        drl_set_follower *follower = next;
        next = follower->next;
        if (follower->follow != NULL)
            follower->follow(engine, follower, entry, is_in);
    }
}

void drl_reindex_entry(drl_engine *engine, drl_entry *entry)
{
    drl_network *network = engine->network;
    const drl_set_plan *set = entry_set_plan(engine, entry->set);
    for (drl_id i = 0; i < entry_index_count(engine, entry->set) && drl_goes_on(engine); i++) {
        drl_index *index = &network->indexes[set->first_index + i];
        if (!index->is_built)
            continue;
        uint32_t hash = network->plan->indexes.at[set->first_index + i].key(engine, entry->object);
        if (entry->flags & DRL_ENTRY_GHOST)
            drl_index_add(engine, index, drl_node_of_entry(entry, i), hash);
        else
            drl_index_move(engine, index, drl_node_of_entry(entry, i), hash);
    }
    entry_tell_followers(engine, entry, true);
}

void drl_build_index(drl_engine *engine, drl_id set, drl_id index)
{
    drl_network *network = engine->network;
    drl_id nth = index - entry_set_plan(engine, set)->first_index;
    drl_key_function *key = network->plan->indexes.at[index].key;
    const drl_ring *entries = &network->sets[set].entries;
    drl_fault aside; /* hashCode() is not called while a fault is pending */
    drl_set_fault_aside(engine, &aside);
    for (drl_ring *member = entries->next; member != entries; member = member->next) {
        drl_entry *entry = drl_entry_in(member);
        drl_index_link(engine, &network->indexes[index], drl_node_of_entry(entry, nth),
                       key(engine, entry->object));
    }
    network->indexes[index].is_built = true;
    drl_put_fault_back(engine, &aside);
}

static inline void entry_leave_set(drl_engine *engine, drl_entry *entry)
{
    if ((entry->flags & DRL_ENTRY_GHOST) || !drl_goes_on(engine))
        return;
    const drl_set_plan *set = entry_set_plan(engine, entry->set);
    for (drl_id i = 0; i < entry_index_count(engine, entry->set) && drl_goes_on(engine); i++) {
        drl_index *index = &engine->network->indexes[set->first_index + i];
        if (index->is_built)
            drl_index_remove(engine, index, drl_node_of_entry(entry, i));
    }
    entry_tell_followers(engine, entry, false);
    drl_unlist(engine, &entry->order);
    DRL_SET(engine, entry->flags, entry->flags | DRL_ENTRY_GHOST);
}

static void entry_stop_witnessing(drl_engine *engine, drl_node *node)
{
    drl_unchain(engine, node);
    DRL_SET(engine, ((drl_link *)node)->entry, NULL);
    drl_ask_review(engine, drl_match_of_link(node));
}

static void entry_suspect_matches(drl_engine *engine, const drl_entry *entry)
{
    drl_node *next = entry->links;
    while (next != NULL && !(next->flags & DRL_NODE_MARKED) && drl_goes_on(engine)) {
        drl_node *node = next;
        next = node->next;
        if (node->flags & DRL_NODE_GUARD) {
            entry_stop_witnessing(engine, node);
            continue;
        }
        drl_match *match = drl_match_of_link(node);
        DRL_SET(engine, node->flags, node->flags | DRL_NODE_MARKED);
        drl_flag_match(engine, match, 0, DRL_MATCH_SUSPECT);
        drl_relist(engine, &engine->network->stages[match->stage].suspects, &match->pending);
    }
}

void drl_touch_entry(drl_engine *engine, drl_entry *entry)
{
    drl_network *network = engine->network;
    const drl_set_plan *set = entry_set_plan(engine, entry->set);
    if (DRL_COMPACT || drl_keeps_indexes(network, set, entry->set))
        drl_reindex_entry(engine, entry);
    if (entry->flags & DRL_ENTRY_GHOST) {
        drl_enlist(engine, &network->sets[entry->set].entries, &entry->order);
        DRL_SET(engine, entry->flags, entry->flags ^ DRL_ENTRY_GHOST);
    } else {
        drl_relist(engine, &network->sets[entry->set].entries, &entry->order);
    }
    DRL_SET(engine, entry->stamp, network->clock);
    if (entry->links != NULL)
        entry_suspect_matches(engine, entry);
    drl_tell_readers(engine, set, entry->stamp);
}

void drl_ghost_entry(drl_engine *engine, drl_entry *entry)
{
    if (entry->flags & DRL_ENTRY_GHOST)
        return;
    entry_leave_set(engine, entry);
    DRL_SET(engine, entry->stamp, engine->network->clock);
    entry_suspect_matches(engine, entry);
    drl_tell_readers(engine, entry_set_plan(engine, entry->set), entry->stamp);
}

void drl_take_out_entry(drl_engine *engine, drl_entry *entry)
{
    /* Eager rules note every change. Others hear of it if a guard or a total is affected. */
    if (drl_has_eager_rules(engine->network) && !(entry->flags & DRL_ENTRY_GHOST)) {
        const drl_set_plan *set = entry_set_plan(engine, entry->set);
        for (drl_id i = 0; i < set->readers.count && drl_goes_on(engine); i++)
            if (engine->network->units[set->readers.at[i]].plan->flags & DRL_EAGER)
                drl_mark_stale(engine, set->readers.at[i], entry->stamp);
    }
    entry_leave_set(engine, entry);
}

void drl_cut_first_link(drl_engine *engine, drl_entry *entry)
{
    drl_node *first = entry->links;
    if (first->flags & DRL_NODE_GUARD)
        entry_stop_witnessing(engine, first);
    else
        drl_condemn(engine, drl_match_of_link(first));
}

void drl_withdraw_entry(drl_engine *engine, drl_entry *entry)
{
    drl_take_out_entry(engine, entry);
    for (drl_node *first; (first = entry->links) != NULL && drl_goes_on(engine);) {
        first->back = &entry->links; /* as it is already, which static analysis cannot see */
        drl_cut_first_link(engine, entry);
    }
}
