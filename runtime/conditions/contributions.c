/* What the matches of an accumulate's source contribute. Each holds its own contribution, and is in
 * a list of the tally that accumulate.c brings up to date. */
#include "records.h"

drl_match *drl_new_stand_in(drl_engine *engine)
{
    drl_match *match =
        drl_new_record(engine, sizeof *match + sizeof(drl_link) + sizeof(drl_contribution));
    if (match == NULL)
        return NULL;
    match->flags = DRL_MATCH_BURIED;
    DRL_LINK_COUNT(match) = 1;
    drl_ring_init(&match->queue);
    *drl_contribution_of(match) = (drl_contribution){.tally = NULL};
    return match;
}

void drl_move_contribution(drl_engine *engine, drl_match *from, drl_match *to)
{
    DRL_SET(engine, *drl_contribution_of(to), *drl_contribution_of(from));
    drl_enlist(engine, &from->queue, &to->queue);
    drl_forget_contribution_by(drl_writer_of(engine), from, true); /* `to` has its count */
}

DRL_INLINE void contribution_withdraw(drl_writer w, drl_match *match)
{
    const drl_network *network = w.engine->network;
    drl_contribution *contribution = drl_contribution_of(match);
    drl_tally *tally = contribution->tally;
    DRL_SET_BY(w, contribution->tally, NULL);
    /* Even if it was never counted, since it may have made the totals fault. */
    drl_need_look(w.engine, tally->owner);
    drl_await_totals_by(w, tally);
    if (contribution->number != 0 && tally->totals != NULL)
        drl_relist_by(w, &tally->removed, &match->queue);
    else
        drl_forget_contribution_by(w, match, drl_plan_of_tally(network, tally)->item != NULL);
}

void drl_withdraw_contribution(drl_engine *engine, drl_match *match)
{
    DRL_EITHER_WAY(contribution_withdraw, engine, match);
}

static void contribution_close(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    (void)stage;
    if (drl_contribution_of(match)->tally != NULL)
        drl_withdraw_contribution(engine, match);
}

DRL_OUT_OF_LINE static drl_tally *contribution_group(drl_engine *engine, drl_match *owner,
                                                     const void *key)
{
    drl_totals_record *record = drl_outlet_record(owner);
    uint32_t hash = (uint32_t)drl_hash(engine, key);
    drl_node *node = drl_index_first(&record->by_key, hash);
    for (; node != NULL && !drl_faulted(engine); node = drl_with_hash(node->next, hash))
        if (drl_equals(engine, key, DRL_OWNER(drl_tally, key_node, node)->key))
            return DRL_OWNER(drl_tally, key_node, node);
    drl_tally *tally = drl_faulted(engine) ? NULL : drl_new_tally(engine, owner, key);
    if (tally != NULL)
        drl_index_add(engine, &record->by_key, &tally->key_node, hash);
    return tally;
}

/* It may fault. */
DRL_INLINE void contribution_evaluate(drl_engine *engine, const drl_stage_plan *stage,
                                      const drl_match *match, drl_contributed *value)
{
    *value = (drl_contributed){.item = 0};
    if (stage->with.contribution.fill != NULL)
        stage->with.contribution.fill(engine, match, value);
    else if (stage->with.contribution.value != NULL)
        value->object = stage->with.contribution.value(engine, match);
    else
        value->object = NULL;
}

/* For a match that has no contribution, or only one that is yet to be removed. */
DRL_INLINE bool contribution_add(drl_writer w, const drl_stage_plan *stage, drl_match *match)
{
    drl_engine *engine = w.engine;
    drl_value_function *key_of = stage->with.contribution.key;
    const void *key = key_of != NULL ? key_of(engine, match) : NULL;
    if (drl_faulted(engine))
        return drl_defer_fault(engine);
    drl_contributed value;
    contribution_evaluate(engine, stage, match, &value);
    if (drl_faulted(engine))
        return drl_defer_fault(engine);
    drl_match *owner = drl_seed_of(stage, match)->source;
    const drl_totals_record *record = drl_outlet_record(owner);
    drl_tally *tally = key_of != NULL ? contribution_group(engine, owner, key)
                                      : DRL_OWNER(drl_tally, siblings, record->tallies.next);
    if (tally == NULL)
        return drl_defer_fault(engine);
    if (!drl_ring_is_empty(&match->queue)) {
        drl_match *stand_in = drl_new_stand_in(engine);
        if (stand_in == NULL)
            return false;
        drl_move_contribution(engine, match, stand_in);
    }

    drl_contribution *contribution = drl_contribution_of(match);
    DRL_KEEP_BY(w, *contribution);
    contribution->tally = tally;
    contribution->number = 0;
    contribution->value = value;
    if (stage->with.contribution.value != NULL)
        drl_hold(engine, value.object);
    drl_enlist_by(w, &tally->added, &match->queue);
    drl_await_totals_by(w, tally);
    return true;
}

/* Whether the match, which is under review, is all that changes in its tally in this look, and is
 * not alone there. The totals then take just its removal and its addition, and may do so now. */
static inline bool contribution_is_only_change(const drl_network *network,
                                               const drl_stage_plan *stage, const drl_match *match)
{
    const drl_tally *tally = drl_contribution_of(match)->tally;
    /* Later alternatives of the source, and other groups, may yet bring more. */
    if (!drl_ring_is_empty(&tally->changed) || stage[1].finishes == 0 ||
        stage->with.contribution.key != NULL)
        return false;
    if (tally->totals == NULL || !drl_ring_is_empty(&tally->added) ||
        tally->counted.next == tally->counted.previous)
        return false;
    const drl_ring *next = match->pending.next; /* a review keeps those of one seed together */
    return next == &network->stages[match->stage].review ||
           drl_seed_of(stage, drl_pending_match(next)) != drl_seed_of(stage, match);
}

/* Replaces it in place, which touches no other match. */
DRL_INLINE bool contribution_revise(drl_writer w, const drl_stage_plan *stage,
                                    const drl_totals_plan *plan, drl_match *match)
{
    drl_engine *engine = w.engine;
    drl_contribution *contribution = drl_contribution_of(match);
    drl_contributed value;
    contribution_evaluate(engine, stage, match, &value);
    if (drl_faulted(engine)) {
        drl_withdraw_contribution(engine, match);
        return drl_defer_fault(engine);
    }
    drl_tally *tally = contribution->tally;
    plan->remove(engine, tally->totals, drl_contributed_value(plan, &contribution->value));
    plan->add(engine, tally->totals, drl_contributed_value(plan, &value));
    DRL_SET_BY(w, contribution->value.item, value.item);
    DRL_SET_BY(w, contribution->number, ++engine->network->clock);
    drl_await_totals_by(w, tally);
    return drl_goes_on_by(w);
}

DRL_INLINE bool contribution_open_by(drl_writer w, const drl_stage_plan *stage, drl_match *match)
{
    const drl_network *network = w.engine->network;
    const drl_tally *tally = drl_contribution_of(match)->tally;
    if (tally != NULL) {
        DRL_PREFETCH(tally->token);
        const drl_totals_plan *plan = drl_plan_of_tally(network, tally);
        if (!DRL_COMPACT && plan->is_arithmetic &&
            contribution_is_only_change(network, stage, match))
            return contribution_revise(w, stage, plan, match);
        drl_withdraw_contribution(w.engine, match);
    }
    return contribution_add(w, stage, match);
}

static bool contribution_open(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    return DRL_EITHER_WAY(contribution_open_by, engine, stage, match);
}

const drl_outlet drl_to_totals = {
    .record_size = sizeof(drl_contribution),
    .is_end = true,
    .keeps_matches = true,
    .open = contribution_open,
    .close = contribution_close,
};
