/* A join's walk over the candidates in a range. */
#include "ordered_index.h"

static const void *range_candidate(drl_join *join, size_t position)
{
    drl_join_step *step = &join->at[position];
    drl_range_walk *walk = (drl_range_walk *)step->ordered;
    while (walk->next != NULL) {
        step->entry = drl_owner_of(walk->next);
        walk->next = drl_tree_next(walk->next, step->hash, walk->wanted);
        if (drl_join_may_take(join, position, step->entry))
            return step->entry->object;
    }
    return NULL;
}

#undef drl_find_in_range /* generated code that is not compact may still call it */
void drl_find_in_range(drl_join *join, size_t position, const drl_range_plan *plan, uint32_t hash,
                       int64_t low, int64_t high)
{
    drl_id set = join->stage->positions.at[position].set;
    drl_ordered_index *index = drl_ordered_entries(join->engine, set, plan, hash);
    if (index != NULL) {
        drl_range wanted = {low, high};
        drl_range_walk *walk = &index->walks[position];
        *walk =
            (drl_range_walk){{range_candidate}, drl_tree_first(&index->tree, hash, wanted), wanted};
        join->at[position] = (drl_join_step){.ordered = &walk->methods, .hash = hash};
    } else if (plan->is_keyed) {
        drl_find(join, position, plan->index, hash);
    } else {
        drl_scan(join, position);
    }
}
