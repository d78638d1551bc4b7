/* The steps of guards.h as functions, and offering changed entries as witnesses. */
#include "guards.h"

void drl_forget_witnesses(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    DRL_EITHER_WAY(drl_forget_witnesses_by, engine, stage, match);
}

void drl_offer_witness(drl_engine *engine, const drl_guard *guard, drl_link *link, drl_entry *entry)
{
    drl_match *match = drl_match_of_link(&link->node);
    if (drl_guard_accepts(engine, guard, match, entry)) {
        drl_stop_awaiting_witness_by(drl_writer_of(engine), guard, link);
        drl_set_witness_by(drl_writer_of(engine), link, entry);
        drl_ask_review(engine, match);
    }
}

static void guard_offer(drl_engine *engine, const drl_guard *guard, drl_entry *entry)
{
    drl_network *network = engine->network;
    drl_index *unwitnessed = &network->indexes[guard->unwitnessed];
    uint32_t hash = 0;
    if (drl_guard_keys_matches(network, guard)) {
        drl_id nth = (drl_id)guard->index - network->plan->sets.at[guard->set].first_index;
        hash = drl_node_of_entry(entry, nth)->hash;
    }
    if (!DRL_COMPACT && guard->ranges != NULL && guard->ranges->offer(engine, guard, entry, hash))
        return;
    drl_node *next = NULL;
    for (drl_node *node = drl_index_first(unwitnessed, hash); node != NULL && drl_goes_on(engine);
         node = next) {
        next = drl_with_hash(node->next, hash);
        drl_offer_witness(engine, guard, (drl_link *)node, entry);
    }
}

void drl_offer_witnesses(drl_engine *engine, drl_id stage)
{
    drl_network *network = engine->network;
    const drl_stage_plan *plan = &network->plan->stages.at[stage];
    for (drl_id i = 0; i < plan->guards.count; i++) {
        const drl_guard *guard = &plan->guards.at[i];
        const drl_index *unwitnessed = &network->indexes[guard->unwitnessed];
        drl_ring *entries = &network->sets[guard->set].entries;
        for (drl_ring *member = entries->previous; member != entries && unwitnessed->count > 0;
             member = member->previous) {
            if (drl_entry_in(member)->stamp <= network->stages[stage].seen)
                break;
            guard_offer(engine, guard, drl_entry_in(member));
        }
    }
}

drl_entry *drl_find_witness(drl_engine *engine, const drl_guard *guard, const drl_match *match)
{
    uint32_t hash = drl_guard_has_key(engine->network, guard) ? guard->key(engine, match) : 0;
    return drl_find_witness_under(engine, guard, match, hash);
}

void drl_give_witness(drl_engine *engine, const drl_guard *guard, drl_link *link,
                      drl_entry *witness)
{
    uint32_t hash = 0;
    if (witness == NULL && drl_guard_has_key(engine->network, guard)) {
        hash = guard->key(engine, drl_match_of_link(&link->node));
        drl_index_of(engine, guard->set, guard->index); /* an offer takes its entry's hash */
    }
    drl_place_guard_link_by(drl_writer_of(engine), guard, link, witness, hash);
}

bool drl_guards_pass(drl_engine *engine, const drl_stage_plan *stage, const drl_match *match)
{
    for (size_t i = 0; i < stage->guards.count; i++) {
        const drl_guard *guard = &stage->guards.at[i];
        if ((drl_find_witness(engine, guard, match) != NULL) != guard->is_exists)
            return false;
    }
    return true;
}

bool drl_guards_hold(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    return DRL_EITHER_WAY(drl_guards_hold_by, engine, stage, match);
}
