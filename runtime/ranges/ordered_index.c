/* Building ordered indexes, keeping them up, and giving them up. */
#include "ordered_index.h"

enum {
    /* Building costs about as much as this many walks over the whole set. */
    ORDERED_WALKS_TO_BUILD = DRL_LONG_WALK / 2,
    ORDERED_WALKS_AFTER_NO_ROOM = 1000,
    /* One tree holds all keys, so it is deeper than one key's members would make it. */
    ORDERED_LONG_CHAIN = DRL_LONG_WALK > 1 ? 3 * DRL_LONG_WALK : 1
};

bool drl_is_long_chain(drl_index *index, uint32_t hash)
{
    unsigned length = 0;
    for (drl_node *node = index->count >= ORDERED_LONG_CHAIN ? drl_index_first(index, hash) : NULL;
         node != NULL && length < ORDERED_LONG_CHAIN; node = drl_with_hash(node->next, hash))
        length++;
    return length == ORDERED_LONG_CHAIN;
}

/* Running out of memory here is no fault. */
static void *ordered_try_record(drl_engine *engine, size_t size)
{
    void *record = drl_goes_on(engine) ? drl_try_allocate(engine, size) : NULL;
    if (record != NULL)
        drl_adopt_record(engine, record, size);
    else
        engine->network->long_walks = -ORDERED_WALKS_AFTER_NO_ROOM;
    return record;
}

drl_ordered_index *drl_consider_index(drl_engine *engine, drl_id set, const void *plan,
                                      drl_follow_function *follow)
{
    drl_network *network = engine->network;
    if (DRL_COMPACT || ++network->long_walks < ORDERED_WALKS_TO_BUILD)
        return NULL;
    network->long_walks = 0;
    drl_ordered_index *index = ordered_try_record(engine, sizeof *index);
    if (index == NULL)
        return NULL;
    memset(index, 0, sizeof *index);
    index->follower = (drl_set_follower){drl_first_follower(network, set), follow};
    index->plan = plan;
    index->set = set;
    index->is_fresh = true;
    drl_keep(engine, drl_followers_of(network, set), sizeof(drl_set_follower *));
    *drl_followers_of(network, set) = &index->follower;
    return index;
}

static drl_engine *ordered_logger(drl_engine *engine, const drl_ordered_index *index)
{
    return index->is_fresh || !drl_is_logging(engine) ? NULL : engine;
}

static void ordered_free_node(drl_engine *engine, drl_ordered_index *index, drl_ordered_node *node)
{
    drl_tree_remove(ordered_logger(engine, index), &index->tree, &node->in_tree);
    if (!drl_goes_on(engine))
        return;
    drl_index_remove(engine, &index->by_owner, &node->by_owner);
    drl_free_record(engine, node, sizeof *node);
}

static void ordered_free(drl_engine *engine, drl_ordered_index *index)
{
    while (index->tree.last != NULL && drl_goes_on(engine))
        ordered_free_node(engine, index, (drl_ordered_node *)index->tree.last);
    if (!drl_goes_on(engine))
        return;
    drl_set_follower **place = drl_followers_of(engine->network, index->set);
    while (*place != &index->follower)
        place = &(*place)->next;
    drl_keep(engine, place, sizeof(drl_set_follower *));
    *place = index->follower.next;
    drl_free_record(engine, index, sizeof *index);
}

static drl_ordered_node *ordered_node_of(drl_ordered_index *index, const void *owner)
{
    uint32_t hash = drl_address_key(owner);
    drl_node *node = drl_index_first(&index->by_owner, hash);
    for (; node != NULL; node = drl_with_hash(node->next, hash))
        if (DRL_OWNER(drl_ordered_node, by_owner, node)->owner == owner)
            return DRL_OWNER(drl_ordered_node, by_owner, node);
    return NULL;
}

bool drl_place_owner(drl_engine *engine, drl_ordered_index *index, void *owner, uint32_t group,
                     drl_range range)
{
    drl_ordered_node *node = index->is_fresh ? NULL : ordered_node_of(index, owner);
    if (node != NULL) {
        const drl_tree_node *old = &node->in_tree;
        if (old->group == group && old->range.low == range.low && old->range.high == range.high)
            return true;
        drl_tree_remove(ordered_logger(engine, index), &index->tree, &node->in_tree);
    } else {
        node = ordered_try_record(engine, sizeof *node);
        if (node == NULL) {
            ordered_free(engine, index);
            return false;
        }
        node->owner = owner;
        drl_index_add(engine, &index->by_owner, &node->by_owner, drl_address_key(owner));
    }
    drl_tree_add(ordered_logger(engine, index), &index->tree, &node->in_tree, group, range);
    return true;
}

void drl_remove_owner(drl_engine *engine, drl_ordered_index *index, const void *owner)
{
    drl_ordered_node *node = ordered_node_of(index, owner);
    if (node != NULL)
        ordered_free_node(engine, index, node);
    if (index->tree.root == NULL)
        ordered_free(engine, index);
}

/* ---- Of a set's entries ---- */

static bool ordered_place_entry(drl_engine *engine, drl_ordered_index *index, drl_entry *entry)
{
    const drl_range_plan *plan = index->plan;
    uint32_t group = 0;
    if (plan->is_keyed) {
        drl_id nth = plan->index - engine->network->plan->sets.at[entry->set].first_index;
        group = drl_node_of_entry(entry, nth)->hash;
    }
    return drl_place_owner(engine, index, entry, group, plan->range(engine, entry->object));
}

static void ordered_follow_entry(drl_engine *engine, drl_set_follower *follower, drl_entry *entry,
                                 bool is_in)
{
    if (is_in)
        ordered_place_entry(engine, (drl_ordered_index *)follower, entry);
    else
        drl_remove_owner(engine, (drl_ordered_index *)follower, entry);
}

static bool ordered_is_long_list(const drl_ring *list)
{
    unsigned length = 0;
    for (const drl_ring *member = list->next; member != list && length < DRL_LONG_WALK;
         member = member->next)
        length++;
    return length == DRL_LONG_WALK;
}

drl_ordered_index *drl_ordered_entries(drl_engine *engine, drl_id set, const drl_range_plan *plan,
                                       uint32_t hash)
{
    drl_ordered_index *index = drl_built_index(engine, set, plan);
    if (index != NULL)
        return index;
    const drl_ring *entries = &engine->network->sets[set].entries;
    if (plan->is_keyed ? !drl_is_long_chain(drl_index_of(engine, set, plan->index), hash)
                       : !ordered_is_long_list(entries))
        return NULL;
    index = drl_consider_index(engine, set, plan, ordered_follow_entry);
    if (index == NULL)
        return NULL;
    for (const drl_ring *member = entries->next; member != entries; member = member->next)
        if (!ordered_place_entry(engine, index, drl_entry_in(member)))
            return NULL;
    index->is_fresh = false;
    return index;
}
