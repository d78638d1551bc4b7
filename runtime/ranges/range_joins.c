/* A join's walk over the candidates in a range. */
#include "../core/join.h"
#include "ordered_index.h"

drl_range_walk drl_narrow(drl_join *join, size_t position, const drl_range_plan *plan, int64_t low,
                          int64_t high)
{
    drl_range_walk walk = {NULL, {low, high}, position, 0, false};
    if (plan->is_keyed)
        walk.group = join->at[position].hash;
    drl_id set = join->stage->positions.at[position].set;
    const drl_ordered_index *index = drl_ordered_entries(join->engine, set, plan, walk.group);
    if (index != NULL) {
        walk.is_ordered = true;
        walk.next = drl_tree_first(&index->tree, walk.group, walk.wanted);
    }
    return walk;
}

const void *drl_candidate_in(drl_join *join, drl_range_walk *walk)
{
    if (!walk->is_ordered)
        return drl_candidate(join, walk->position);
    while (walk->next != NULL) {
        drl_entry *entry = drl_owner_of(walk->next);
        walk->next = drl_tree_next(walk->next, walk->group, walk->wanted);
        if (drl_join_may_take(join, walk->position, entry)) {
            join->at[walk->position].entry = entry;
            return entry->object;
        }
    }
    return NULL;
}
