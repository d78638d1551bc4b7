/* The steps of entries.h as functions, and their rarer parts. */
#include "entries.h"

#include "matches.h"

drl_entry *drl_new_entry(drl_engine *engine, drl_id set, size_t size)
{
    return drl_new_entry_by(drl_writer_of(engine), set, size);
}

void drl_free_entry(drl_engine *engine, drl_entry *entry, size_t size)
{
    drl_free_entry_by(drl_writer_of(engine), entry, size);
}

void drl_tell_followers(drl_engine *engine, drl_entry *entry, bool is_in)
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
    drl_reindex_entry_by(drl_writer_of(engine), entry);
}

void drl_build_index(drl_engine *engine, drl_id set, drl_id index)
{
    drl_network *network = engine->network;
    drl_id nth = index - drl_plan_of_set(network, set)->first_index;
    drl_key_function *key = network->plan->indexes.at[index].key;
    const drl_ring *entries = &network->sets[set].entries;
    drl_fault aside; /* hashCode() is not called while a fault is pending */
    drl_set_fault_aside(engine, &aside);
    for (drl_ring *member = entries->next; member != entries; member = member->next) {
        drl_entry *entry = drl_entry_in(member);
        DRL_PREFETCH(member->next != entries ? drl_entry_in(member->next)->object : NULL);
        drl_index_link(engine, &network->indexes[index], drl_node_of_entry(entry, nth),
                       key(engine, entry->object));
    }
    network->indexes[index].is_built = true;
#if !DRL_COMPACT
    network->sets[set].has_built_index = true;
#endif
    drl_put_fault_back(engine, &aside);
}

void drl_stop_witnessing(drl_engine *engine, drl_node *node)
{
    drl_unchain(engine, node);
    DRL_SET(engine, ((drl_link *)node)->entry, NULL);
    drl_ask_review(engine, drl_match_of_link(node));
}

void drl_touch_entry(drl_engine *engine, drl_entry *entry)
{
    DRL_EITHER_WAY(drl_touch_entry_by, engine, entry);
}

void drl_ghost_entry(drl_engine *engine, drl_entry *entry)
{
    drl_ghost_entry_by(drl_writer_of(engine), entry);
}

void drl_tell_eager_readers(drl_engine *engine, const drl_entry *entry)
{
    const drl_set_plan *set = drl_plan_of_set(engine->network, entry->set);
    for (drl_id i = 0; i < set->readers.count && drl_goes_on(engine); i++)
        if (engine->network->units[set->readers.at[i]].plan->flags & DRL_EAGER)
            drl_mark_stale(engine, set->readers.at[i], entry->stamp);
}

void drl_take_out_entry(drl_engine *engine, drl_entry *entry)
{
    drl_take_out_entry_by(drl_writer_of(engine), entry);
}

void drl_cut_links(drl_engine *engine, drl_entry *entry)
{
    DRL_EITHER_WAY(drl_cut_links_by, engine, entry);
}

void drl_withdraw_entry(drl_engine *engine, drl_entry *entry)
{
    drl_take_out_entry(engine, entry);
    drl_cut_links(engine, entry);
}
