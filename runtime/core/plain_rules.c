/* A shorter way for the commonest rules: one stage, whose matches go straight to the agenda. Their
 * outlet can neither fail nor end other matches, and the agenda sorts what arrives. */
#include "matching.h"

static inline void plain_open(drl_engine *engine, drl_unit *rule, drl_stage *stage,
                              drl_match *match)
{
    if (match->flags & (DRL_MATCH_ARRIVED | DRL_MATCH_WAITING)) {
        drl_flag_match(engine, match, DRL_MATCH_REACHED, DRL_MATCH_OPEN);
        return;
    }
    if (!rule->has_arrivals)
        DRL_SET(engine, rule->has_arrivals, true);
    drl_flag_match(engine, match, DRL_MATCH_REACHED, DRL_MATCH_OPEN | DRL_MATCH_ARRIVED);
    drl_enlist(engine, &stage->arrived, &match->queue);
}

/* A third of all rules, and every row of a decision table, need no more than this. */
static bool plain_match_new_entries(drl_engine *engine, drl_unit *rule, drl_id id,
                                    drl_set_state *set)
{
    drl_stage *stage = &engine->network->stages[id];
    DRL_KEEP(engine, stage->seen);
    DRL_KEEP(engine, rule->has_arrivals);
    for (drl_ring *member = drl_first_changed(set, stage->seen); member != &set->entries;
         member = member->next) {
        drl_entry *entry = drl_entry_in(member);
        drl_match *match =
            drl_new_record(engine, sizeof(drl_match) + sizeof(drl_link) + sizeof(drl_support));
        if (match == NULL)
            return false;
        match->stage = (drl_stored_id)id;
        match->flags = DRL_MATCH_OPEN | DRL_MATCH_ARRIVED;
        DRL_LINK_COUNT(match) = 1;
        match->links[0].node.position = 0;
        match->links[0].node.flags = DRL_NODE_LINK;
        match->links[0].entry = entry;
        *(drl_support *)drl_outlet_record(match) = (drl_support){NULL, NULL};
        drl_ring_init(&match->pending);
        drl_chain(engine, &entry->links, &match->links[0].node);
        drl_enlist(engine, &stage->arrived, &match->queue);
        rule->has_arrivals = true;
        stage->seen = entry->stamp;
    }
    return true;
}

static bool plain_join(drl_engine *engine, drl_unit *rule, drl_id id, const drl_stage_plan *plan)
{
    drl_network *network = engine->network;
    drl_stage *stage = &network->stages[id];
    bool needs_no_review = plan->guards.count == 0 && drl_ring_is_empty(&stage->suspects) &&
                           !drl_is_logging(engine) && !drl_has_time(network);
    if (!drl_join_stage(engine, id, needs_no_review ? rule : NULL))
        return false;
    drl_bury(engine);
    if (drl_guards_have_changes(network, plan, stage))
        drl_offer_witnesses(engine, id);
    DRL_SET(engine, stage->seen, network->clock);
    if (network->has_met_faulty)
        return drl_run_stages(engine, rule);

    while (drl_has_more(engine, &stage->review)) {
        drl_match *match = DRL_OWNER(drl_match, pending, stage->review.next);
        drl_unlist(engine, &match->pending);
        if (plan->guards.count > 0 && !drl_guards_hold(engine, plan, match))
            drl_close_match(engine, match);
        else if ((match->flags & (DRL_MATCH_OPEN | DRL_MATCH_REACHED)) != DRL_MATCH_OPEN)
            plain_open(engine, rule, stage, match);
    }
    return drl_goes_on(engine);
}

bool drl_look_at_plain_rule(drl_engine *engine, drl_unit *rule)
{
    drl_network *network = engine->network;
    drl_id id = rule->plan->first_stage;
    const drl_stage_plan *plan = &network->plan->stages.at[id];
    const drl_stage *stage = &network->stages[id];
    bool is_done =
        rule->is_one_pattern && drl_ring_is_empty(&stage->suspects) &&
                drl_ring_is_empty(&stage->review)
            ? plain_match_new_entries(engine, rule, id, &network->sets[plan->positions.at[0].set])
            : plain_join(engine, rule, id, plan);
    DRL_SET(engine, rule->is_stale, !is_done);
    return is_done;
}
