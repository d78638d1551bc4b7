/* The order of matches, and their end. */
#include "matches.h"

int drl_order_matches(const drl_match *left, const drl_match *right)
{
    /* Tokens of different matches go as those do. Seeds go by their own age: what starts from
     * different seeds is never ranked together. */
    const drl_entry *a = left->links[0].entry, *b = right->links[0].entry;
    while (DRL_BUILT_WITH(DRL_CHAINED_STAGES) &&
           (a->flags & (DRL_ENTRY_TOKEN | DRL_ENTRY_SEED)) == DRL_ENTRY_TOKEN &&
           ((const drl_token *)a)->source != ((const drl_token *)b)->source) {
        left = ((const drl_token *)a)->source;
        right = ((const drl_token *)b)->source;
        a = left->links[0].entry;
        b = right->links[0].entry;
    }
    for (size_t i = 1; a == b; i++) {
        if (i == DRL_LINK_COUNT(left) || (left->links[i].node.flags & DRL_NODE_GUARD))
            return 0;
        a = left->links[i].entry;
        b = right->links[i].entry;
    }
    return drl_order_of(a->age, b->age);
}

void drl_ask_review(drl_engine *engine, drl_match *match)
{
    drl_need_look(engine, match);
    if (!(match->flags & DRL_MATCH_SUSPECT))
        drl_relist(engine, &engine->network->stages[match->stage].review, &match->pending);
}

void drl_close_match(drl_engine *engine, drl_match *match)
{
    if (match->flags & DRL_MATCH_OPEN) {
        const drl_stage_plan *stage = drl_plan_of(engine->network, match);
        drl_flag_match(engine, match, DRL_MATCH_OPEN, 0);
        stage->outlet->close(engine, stage, match);
    }
}

void drl_condemn(drl_engine *engine, drl_match *match)
{
    DRL_EITHER_WAY(drl_condemn_by, engine, match);
}

/* Closing a match may condemn more, which join the end of the list. Nothing is freed until all are
 * closed, since a match finds its owner through the tokens and matches before it. */
void drl_bury_all(drl_engine *engine)
{
    drl_network *network = engine->network;
    drl_ring *dying = &network->dying;
    for (drl_ring *member = dying->next; member != dying && drl_goes_on(engine);
         member = member->next)
        drl_close_match(engine, drl_pending_match(member));

    while (drl_has_more(engine, dying)) {
        drl_match *match = drl_pending_match(dying->next);
        drl_unlist(engine, &match->pending);
        const drl_stage_plan *plan = drl_plan_of(network, match);
        if (DRL_HAS(network, DRL_CHAINED_STAGES) && plan->outlet->keeps_matches &&
            !drl_ring_is_empty(&match->queue))
            drl_flag_match(engine, match, 0, DRL_MATCH_BURIED);
        else
            drl_free_record(engine, match, drl_match_size(plan));
    }

    while (network->dropped != NULL) {
        drl_entry *entry = network->dropped;
        network->dropped = entry->sibling;
        drl_let_go(engine, ((drl_token *)entry)->value);
        drl_free_entry(engine, entry, sizeof(drl_token));
    }
}
