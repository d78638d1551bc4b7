/* A guard's two searches, each within a range: for a match's witness, and for the matches that a
 * changed entry is the first witness of. */
#include "ordered_index.h"

static const drl_guard_range_plan *range_plan_of_guard(const drl_guard *guard)
{
    return (const drl_guard_range_plan *)guard->ranges;
}

static bool range_has_witness_at(drl_engine *engine, const drl_guard *guard, const drl_match *match,
                                 const drl_tree_node *node)
{
    const drl_entry *entry = drl_owner_of(node);
    return guard->test(engine, match, entry->object);
}

bool drl_find_witness_in_range(drl_engine *engine, const drl_guard *guard, const drl_match *match,
                               uint32_t hash, drl_entry **witness)
{
    const drl_guard_range_plan *plan = range_plan_of_guard(guard);
    const drl_ordered_index *index = drl_ordered_entries(engine, guard->set, plan->facts, hash);
    if (index == NULL)
        return false;
    drl_range wanted = plan->wanted(engine, match);
    drl_tree_node *node = drl_tree_first(&index->tree, hash, wanted);
    /* With the first, rules that use up facts from that end would have every match search again
     * each time. */
    drl_tree_node *picked = node != NULL ? drl_tree_pick(node, hash, wanted) : NULL;
    if (picked != node && range_has_witness_at(engine, guard, match, picked))
        node = picked;
    else
        while (node != NULL && !range_has_witness_at(engine, guard, match, node))
            node = drl_tree_next(node, hash, wanted);
    *witness = node != NULL ? drl_owner_of(node) : NULL;
    return true;
}

static bool range_place_link(drl_engine *engine, const drl_guard_range_plan *plan,
                             drl_ordered_index *index, drl_node *link)
{
    return drl_place_owner(engine, index, link, link->hash,
                           plan->wanted(engine, drl_match_of_link(link)));
}

static drl_ordered_index *range_ordered_links(drl_engine *engine, const drl_guard *guard,
                                              uint32_t hash)
{
    const drl_guard_range_plan *plan = range_plan_of_guard(guard);
    drl_index *links = &engine->network->indexes[guard->unwitnessed];
    drl_ordered_index *index = drl_built_index(engine, guard->set, plan);
    if (index != NULL || !plan->is_storable || !drl_is_long_chain(links, hash))
        return index;
    index = drl_consider_index(engine, guard->set, plan, NULL);
    if (index == NULL)
        return NULL;
    drl_node **buckets = links->bits == 0 ? &links->buckets.one : links->buckets.many;
    for (size_t i = 0; i < (size_t)1 << links->bits; i++)
        for (drl_node *link = buckets[i]; link != NULL; link = link->next)
            if (!range_place_link(engine, plan, index, link))
                return NULL;
    index->is_fresh = false;
    return index;
}

bool drl_offer_in_range(drl_engine *engine, const drl_guard *guard, drl_entry *entry, uint32_t hash)
{
    const drl_ordered_index *index = range_ordered_links(engine, guard, hash);
    if (index == NULL)
        return false;
    drl_range offered = range_plan_of_guard(guard)->facts->range(engine, entry->object);
    drl_tree_node *next = drl_tree_first(&index->tree, hash, offered);
    while (next != NULL && drl_goes_on(engine)) {
        drl_link *link = drl_owner_of(next);
        next = drl_tree_next(next, hash, offered);
        drl_offer_witness(engine, guard, link, entry);
    }
    return true;
}

void drl_follow_unwitnessed(drl_engine *engine, const drl_guard *guard, drl_link *link)
{
    const drl_guard_range_plan *plan = range_plan_of_guard(guard);
    drl_ordered_index *index = drl_built_index(engine, guard->set, plan);
    if (index == NULL || !drl_goes_on(engine))
        return;
    if (link->node.back != NULL)
        range_place_link(engine, plan, index, &link->node);
    else
        drl_remove_owner(engine, index, link);
}
