/* Finding a stage's matches. The network keeps no list of them, so they are reached through the
 * entries at the first position. */
#include "report.h"

void drl_visit_matches(const drl_network *network, drl_id stage, drl_match_visitor *visit,
                       void *context)
{
    const drl_ring *entries =
        &network->sets[network->plan->stages.at[stage].positions.at[0].set].entries;
    for (const drl_ring *member = entries->next; member != entries; member = member->next)
        for (drl_node *node = drl_entry_in(member)->links; node != NULL; node = node->next)
            if (node->position == 0 && drl_match_of_link(node)->stage == stage)
                visit(context, drl_match_of_link(node));
}

static bool shortlist_is_before(const drl_match *left, const drl_match *right)
{
    return left->stage != right->stage ? left->stage < right->stage
                                       : drl_order_matches(left, right) < 0;
}

void drl_offer_match(drl_shortlist *list, const drl_match *match)
{
    size_t place = list->count;
    for (; place > 0 && shortlist_is_before(match, list->at[place - 1]); place--)
        if (place < DRL_MOST_LISTED)
            list->at[place] = list->at[place - 1];
    if (place < DRL_MOST_LISTED)
        list->at[place] = match;
    list->count += list->count < DRL_MOST_LISTED;
    list->offered++;
}

static void shortlist_offer_open(void *list, const drl_match *match)
{
    if (match->flags & DRL_MATCH_OPEN)
        drl_offer_match(list, match);
}

drl_shortlist drl_first_matches(const drl_network *network, drl_id stage)
{
    drl_shortlist list = {{NULL}, 0, 0};
    drl_visit_matches(network, stage, shortlist_offer_open, &list);
    return list;
}

const drl_match *drl_part_in(const drl_match *match, drl_id stage)
{
    while (match->stage != stage)
        match = drl_before(match, 1);
    return match;
}

const void *drl_object_of_step(const drl_debug_step *step, const drl_match *match)
{
    if (step->kind == DRL_DEBUG_PATTERN)
        return drl_at(drl_part_in(match, step->stage), step->position);
    return step->kind == DRL_DEBUG_FROM ? drl_value_in(drl_part_in(match, step->stage)) : NULL;
}
