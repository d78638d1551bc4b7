/* The routines that stand in for generated join loops. */
#include "join_table.h"

#include "join.h"

void drl_find_nth(drl_join *join, size_t position, size_t nth, uint32_t hash)
{
    drl_id set = join->stage->positions.at[position].set;
    drl_id first = join->engine->network->plan->sets.at[set].first_index;
    drl_find(join, position, first + (drl_id)nth, hash);
}

void drl_join_by_table(drl_join *join, const void *changed, const drl_table_step *table,
                       drl_join_parts *parts)
{
    size_t count = drl_position_count(join);
    const drl_table_step *first = table + drl_changed_position(join) * count, *step = first;
    const void *at[DRL_MAX_POSITIONS];
    at[first->position] = changed;
    for (;;) {
        if (step->test == 0 || parts(join, at, step->test)) {
            if (step == first + count - 1)
                drl_add_match(join);
            else if ((++step)->find == 0)
                drl_scan(join, step->position);
            else
                parts(join, at, step->find);
        }
        while (step != first && (at[step->position] = drl_candidate(join, step->position)) == NULL)
            step--;
        if (step == first)
            return;
    }
}

/* It recurses no deeper than DRL_MAX_POSITIONS. */
static void join_table_combine(drl_join *join, size_t position)
{
    position += position == drl_changed_position(join);
    if (position == drl_position_count(join)) {
        drl_add_match(join);
        return;
    }
    drl_scan(join, position);
    while (drl_candidate(join, position) != NULL)
        join_table_combine(join, position + 1);
}

void drl_join_all(drl_join *join, const void *changed)
{
    (void)changed;
    join_table_combine(join, 0);
}
