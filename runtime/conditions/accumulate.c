/* accumulate, collect and groupby. The outer match seeds the source's stages. Each of their matches
 * leaves a contribution with a tally, and when the source is up to date each changed tally passes
 * its removals and additions to the generated totals. */
#include "records.h"

static drl_contribution *tally_first(const drl_ring *contributions)
{
    return DRL_OWNER(drl_contribution, place, contributions->next);
}

void drl_await_totals(drl_engine *engine, drl_tally *tally)
{
    drl_need_look(engine, tally->owner);
    if (drl_ring_is_empty(&tally->changed))
        drl_enlist(engine, &engine->network->stages[tally->owner->stage].arrived, &tally->changed);
}

static bool tally_is_grouped(const drl_network *network, const drl_match *owner)
{
    return drl_plan_of(network, owner)->outlet == &drl_then_group_by;
}

drl_tally *drl_new_tally(drl_engine *engine, drl_match *owner, const void *key)
{
    drl_tally *tally = drl_new_record(engine, sizeof *tally);
    if (tally == NULL)
        return NULL;
    *tally = (drl_tally){.owner = owner, .key = key};
    drl_hold(engine, key);
    drl_ring_init(&tally->changed);
    drl_ring_init(&tally->counted);
    drl_ring_init(&tally->added);
    drl_ring_init(&tally->removed);
    drl_enlist(engine, &((drl_totals_record *)drl_outlet_record(owner))->tallies, &tally->siblings);
    drl_await_totals(engine, tally);
    return tally;
}

static void tally_free_contribution(drl_engine *engine, drl_contribution *contribution)
{
    drl_let_go(engine, contribution->value);
    drl_free_record(engine, contribution, sizeof *contribution);
}

static void tally_forget_first_removed(drl_engine *engine, drl_tally *tally)
{
    drl_contribution *contribution = tally_first(&tally->removed);
    drl_unlist(engine, &contribution->place);
    tally_free_contribution(engine, contribution);
}

/* Contributions whose matches are still open are freed when those close. */
static void tally_free(drl_engine *engine, drl_tally *tally)
{
    while (drl_has_more(engine, &tally->removed))
        tally_forget_first_removed(engine, tally);
    drl_totals_record *record = drl_outlet_record(tally->owner);
    if (tally->key_node.back != NULL)
        drl_index_remove(engine, &record->by_key, &tally->key_node);
    drl_unlist(engine, &tally->siblings);
    drl_unlist(engine, &tally->changed);
    drl_drop_token(engine, &tally->token);
    drl_let_go(engine, tally->key);
    drl_let_go(engine, tally->totals);
    drl_free_record(engine, tally, sizeof *tally);
}

/* ---- The outer match ---- */

static bool tally_open_owner(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    drl_totals_record *record = drl_outlet_record(match);
    if (record->tallies.next == NULL)
        drl_ring_init(&record->tallies);
    if (!drl_put_token(engine, &record->seed, stage->inner, match, NULL, DRL_ENTRY_SEED))
        return false;
    /* The totals may have read the outer facts. */
    for (drl_ring *member = record->tallies.next; member != &record->tallies && drl_goes_on(engine);
         member = member->next) {
        drl_tally *tally = DRL_OWNER(drl_tally, siblings, member);
        drl_refer(engine, &tally->totals, NULL);
        drl_await_totals(engine, tally);
    }
    return tally_is_grouped(engine->network, match) || !drl_ring_is_empty(&record->tallies) ||
           drl_new_tally(engine, match, NULL) != NULL;
}

static void tally_close_owner(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    (void)stage;
    drl_totals_record *record = drl_outlet_record(match);
    while (record->seed != NULL && drl_has_more(engine, &record->tallies))
        tally_free(engine, DRL_OWNER(drl_tally, siblings, record->tallies.next));
    drl_drop_token(engine, &record->seed);
}

static int tally_counted_order(const drl_ring *left, const drl_ring *right)
{
    return drl_order_of(DRL_OWNER(drl_contribution, place, left)->number,
                        DRL_OWNER(drl_contribution, place, right)->number);
}

typedef enum tally_step {
    TALLY_ADD,
    TALLY_REMOVE,
    TALLY_FINISH
} tally_step;

static void tally_keep(drl_engine *engine, const void *reference)
{
    (void)engine;
    drl_count_up(reference);
}

/* What the step replaced is at zero, but nothing has reclaimed it yet. */
DRL_OUT_OF_LINE static void tally_undo_step(drl_engine *engine, const void *totals,
                                            const void *before, size_t size)
{
    bool is_logged = drl_is_logged(engine, totals);
    drl_visit_references(engine, totals, is_logged ? drl_let_go : drl_count_down);
    memcpy((void *)totals, before, size);
    drl_visit_references(engine, totals, is_logged ? drl_hold : tally_keep);
}

/* Gives what the step gives. After a fault the totals are as they were before it, or gone. */
DRL_INLINE bool tally_run(drl_engine *engine, const drl_totals_plan *plan, drl_tally *tally,
                          tally_step step, const void *value)
{
    unsigned char before[64];
    size_t size = plan->can_undo ? drl_type_of(tally->totals)->size : SIZE_MAX;
    bool can_undo = size <= sizeof before;
    if (can_undo)
        memcpy(before, tally->totals, size);

    bool result = true;
    if (step == TALLY_ADD)
        plan->add(engine, tally->totals, value);
    else if (step == TALLY_REMOVE)
        result = plan->remove(engine, tally->totals, value);
    else
        result = plan->finish(engine, tally->totals);

    if (!drl_goes_on(engine))
        return false;
    if (!drl_faulted(engine))
        return result;
    if (can_undo && drl_out_of_memory(engine))
        tally_undo_step(engine, tally->totals, before, size);
    else
        drl_refer(engine, &tally->totals, NULL);
    return false;
}

static void tally_take_removals(drl_engine *engine, const drl_totals_plan *plan, drl_tally *tally)
{
    /* Emptied totals start afresh, so that rounding errors do not outlive their cause. */
    bool can_remove = plan->remove != NULL && !drl_ring_is_empty(&tally->counted);
    drl_sort_list(engine, &tally->removed, tally_counted_order);
    while (drl_has_more(engine, &tally->removed)) {
        const void *value = tally_first(&tally->removed)->value;
        if (tally->totals != NULL &&
            !(can_remove && tally_run(engine, plan, tally, TALLY_REMOVE, value))) {
            if (drl_faulted(engine))
                return;
            drl_refer(engine, &tally->totals, NULL);
        }
        tally_forget_first_removed(engine, tally);
    }
}

static void tally_start_afresh(drl_engine *engine, const drl_totals_plan *plan, drl_tally *tally)
{
    while (drl_has_more(engine, &tally->counted)) {
        drl_ring *last = tally->counted.previous;
        DRL_SET(engine, DRL_OWNER(drl_contribution, place, last)->number, 0);
        drl_relist(engine, tally->added.next, last); /* before the first */
    }
    const void *totals = plan->start(engine, tally->owner, tally->key);
    if (!drl_faulted(engine))
        drl_refer(engine, &tally->totals, totals);
}

/* Gives whether there is a result. */
static bool tally_update_totals(drl_engine *engine, const drl_totals_plan *plan, drl_tally *tally)
{
    tally_take_removals(engine, plan, tally);
    if (tally->totals == NULL && !drl_faulted(engine))
        tally_start_afresh(engine, plan, tally);
    while (!drl_faulted(engine) && drl_has_more(engine, &tally->added)) {
        drl_contribution *contribution = tally_first(&tally->added);
        if (tally_run(engine, plan, tally, TALLY_ADD, contribution->value)) {
            DRL_SET(engine, contribution->number, ++engine->network->clock);
            drl_relist(engine, &tally->counted, &contribution->place);
        }
    }
    return !drl_faulted(engine) && tally_run(engine, plan, tally, TALLY_FINISH, NULL);
}

static bool tally_finish(drl_engine *engine, const drl_stage_plan *stage, drl_tally *tally)
{
    if (stage->outlet == &drl_then_group_by && drl_ring_is_empty(&tally->counted) &&
        drl_ring_is_empty(&tally->added)) {
        tally_free(engine, tally);
        return true;
    }
    bool has_result = tally_update_totals(engine, stage->with.totals, tally);
    if (drl_faulted(engine) && !drl_defer_fault_of(engine, tally->owner))
        return false;
    if (!has_result)
        drl_drop_token(engine, &tally->token);
    else if (!drl_put_token(engine, &tally->token, stage->tokens, tally->owner, tally->totals, 0))
        return false;
    drl_unlist(engine, &tally->changed);
    return true;
}

static bool tally_finish_all(drl_engine *engine, drl_id id)
{
    const drl_ring *changed = &engine->network->stages[id].arrived;
    bool is_done = true;
    while (is_done && drl_has_more(engine, changed)) {
        drl_mark mark = drl_mark_objects(engine);
        is_done = tally_finish(engine, &engine->network->plan->stages.at[id],
                               DRL_OWNER(drl_tally, changed, changed->next));
        drl_reclaim_matching(engine, mark);
    }
    return is_done;
}

const drl_outlet drl_then_accumulate = {
    .record_size = sizeof(drl_totals_record),
    .open = tally_open_owner,
    .close = tally_close_owner,
    .finish = tally_finish_all,
};

const drl_outlet drl_then_group_by = {
    .record_size = sizeof(drl_totals_record),
    .open = tally_open_owner,
    .close = tally_close_owner,
    .finish = tally_finish_all,
};

/* ---- The source's matches ---- */

static drl_tally *tally_for_key(drl_engine *engine, drl_match *owner, const void *key)
{
    drl_totals_record *record = drl_outlet_record(owner);
    if (!tally_is_grouped(engine->network, owner))
        return DRL_OWNER(drl_tally, siblings, record->tallies.next);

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

static void tally_close_source(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    drl_contribution **record = drl_outlet_record(match);
    drl_contribution *contribution = *record;
    if (contribution == NULL)
        return;
    DRL_SET(engine, *record, NULL);
    if (drl_seed_of(stage, match)->entry.flags & DRL_ENTRY_DROPPED) {
        tally_free_contribution(engine, contribution); /* its tally has gone */
    } else if (contribution->number == 0) {
        drl_await_totals(engine, contribution->tally); /* it may have made them fault */
        drl_unlist(engine, &contribution->place);
        tally_free_contribution(engine, contribution);
    } else {
        DRL_PREFETCH(contribution->value);
        drl_relist(engine, &contribution->tally->removed, &contribution->place);
        drl_await_totals(engine, contribution->tally);
    }
}

static const void *tally_evaluate(drl_engine *engine, drl_value_function *function,
                                  const drl_match *match)
{
    return function != NULL && !drl_faulted(engine) ? function(engine, match) : NULL;
}

static bool tally_open_source(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    tally_close_source(engine, stage, match);
    const void *key = tally_evaluate(engine, stage->with.contribution.key, match);
    const void *value = tally_evaluate(engine, stage->with.contribution.value, match);
    drl_match *owner = drl_seed_of(stage, match)->source;
    drl_tally *tally = drl_faulted(engine) ? NULL : tally_for_key(engine, owner, key);
    drl_contribution *contribution =
        drl_faulted(engine) ? NULL : drl_new_record(engine, sizeof *contribution);
    if (tally == NULL || contribution == NULL)
        return drl_defer_fault(engine);

    *contribution = (drl_contribution){.tally = tally, .value = value};
    drl_hold(engine, value);
    drl_enlist(engine, &tally->added, &contribution->place);
    drl_await_totals(engine, tally);
    drl_contribution **record = drl_outlet_record(match);
    DRL_SET(engine, *record, contribution);
    return true;
}

const drl_outlet drl_to_totals = {
    .record_size = sizeof(drl_contribution *),
    .is_end = true,
    .open = tally_open_source,
    .close = tally_close_source,
};
