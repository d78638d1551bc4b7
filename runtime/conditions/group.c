/* `not` and `exists` over more than a guard can test. The outer match seeds the group's own stages
 * and counts their matches; it has a token while the count suits it. */
#include "records.h"

static void group_await_finish(drl_engine *engine, drl_match *owner)
{
    drl_need_look(engine, owner);
    drl_relist(engine, &engine->network->stages[owner->stage].arrived, &owner->queue);
}

static bool group_open(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    drl_group_record *record = drl_outlet_record(match);
    if (!drl_put_token(engine, &record->seed, stage->inner, match, NULL, DRL_ENTRY_SEED))
        return false;
    DRL_SET(engine, record->is_reached, true);
    group_await_finish(engine, match);
    return true;
}

static void group_close(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    (void)stage;
    drl_group_record *record = drl_outlet_record(match);
    drl_drop_token(engine, &record->seed);
    drl_drop_token(engine, &record->token);
    DRL_SET(engine, record->witnesses, 0);
    drl_unlist(engine, &match->queue);
}

static bool group_finish(drl_engine *engine, drl_id id)
{
    const drl_stage_plan *stage = &engine->network->plan->stages.at[id];
    const drl_ring *owners = &engine->network->stages[id].arrived;
    while (drl_has_more(engine, owners)) {
        drl_match *match = drl_queued_match(owners->next);
        drl_group_record *record = drl_outlet_record(match);
        if ((record->witnesses > 0) != (stage->outlet == &drl_then_exists))
            drl_drop_token(engine, &record->token);
        else if ((record->token == NULL || record->is_reached) &&
                 !drl_put_token(engine, &record->token, stage->tokens, match, NULL, 0))
            return false;
        DRL_SET(engine, record->is_reached, false);
        drl_unlist(engine, &match->queue);
    }
    return true;
}

const drl_outlet drl_then_not = {
    .record_size = sizeof(drl_group_record),
    .open = group_open,
    .close = group_close,
    .finish = group_finish,
};

const drl_outlet drl_then_exists = {
    .record_size = sizeof(drl_group_record),
    .open = group_open,
    .close = group_close,
    .finish = group_finish,
};

static void group_count_witness(drl_engine *engine, const drl_stage_plan *stage, drl_match *match,
                                bool counts)
{
    bool *is_counted = drl_outlet_record(match);
    const drl_token *seed = drl_seed_of(stage, match);
    if (*is_counted != counts && !(seed->entry.flags & DRL_ENTRY_DROPPED)) {
        drl_group_record *owner = drl_outlet_record(seed->source);
        DRL_KEEP(engine, owner->witnesses);
        if (counts ? owner->witnesses++ == 0 : --owner->witnesses == 0)
            group_await_finish(engine, seed->source);
    }
    DRL_SET(engine, *is_counted, counts);
}

static bool group_open_witness(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    group_count_witness(engine, stage, match, true);
    return true;
}

static void group_close_witness(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    group_count_witness(engine, stage, match, false);
}

const drl_outlet drl_to_group = {
    .record_size = sizeof(bool),
    .is_end = true,
    .open = group_open_witness,
    .close = group_close_witness,
};
