/* accumulate, collect and groupby. The outer match seeds the source's stages. Each of their matches
 * leaves a contribution with a tally (contributions.c), and when the source is up to date each
 * changed tally passes its removals and additions to the generated totals. */
#include "records.h"
#include "same_verdict.h"

void drl_await_totals(drl_engine *engine, drl_tally *tally)
{
    drl_need_look(engine, tally->owner);
    drl_await_totals_by(drl_writer_of(engine), tally);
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

static void tally_forget_all(drl_engine *engine, const drl_tally *tally, const drl_ring *matches)
{
    bool is_by_value = drl_plan_of_tally(engine->network, tally)->item != NULL;
    while (drl_has_more(engine, matches)) {
        drl_match *match = drl_queued_match(matches->next);
        DRL_SET(engine, drl_contribution_of(match)->tally, NULL);
        drl_forget_contribution_by(drl_writer_of(engine), match, is_by_value);
    }
}

static void tally_free(drl_engine *engine, drl_tally *tally)
{
    tally_forget_all(engine, tally, &tally->counted);
    tally_forget_all(engine, tally, &tally->added);
    tally_forget_all(engine, tally, &tally->removed);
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
    return stage->outlet == &drl_then_group_by || !drl_ring_is_empty(&record->tallies) ||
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

/* ---- Bringing the totals up to date ---- */

static int tally_counted_order(const drl_ring *left, const drl_ring *right)
{
    return drl_order_of(drl_contribution_of(drl_queued_match(left))->number,
                        drl_contribution_of(drl_queued_match(right))->number);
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

DRL_INLINE bool tally_call(drl_engine *engine, const drl_totals_plan *plan, const void *totals,
                           tally_step step, const void *value)
{
    if (step == TALLY_FINISH)
        return plan->finish(engine, totals);
    if (step == TALLY_REMOVE)
        return plan->remove(engine, totals, value);
    plan->add(engine, totals, value);
    return true;
}

DRL_OUT_OF_LINE static bool tally_call_undoably(drl_engine *engine, const drl_totals_plan *plan,
                                                drl_tally *tally, tally_step step,
                                                const void *value)
{
    unsigned char before[64];
    size_t size = drl_type_of(tally->totals)->size;
    bool can_undo = size <= sizeof before;
    if (can_undo)
        memcpy(before, tally->totals, size);
    bool result = tally_call(engine, plan, tally->totals, step, value);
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

/* Gives what the step gives. After a fault the totals are as they were before it, or gone. */
DRL_INLINE bool tally_run(drl_writer w, const drl_totals_plan *plan, drl_tally *tally,
                          tally_step step, const void *value)
{
    if (plan->can_undo)
        return tally_call_undoably(w.engine, plan, tally, step, value);
    bool result = tally_call(w.engine, plan, tally->totals, step, value);
    if (!drl_goes_on_by(w))
        return false;
    if (!drl_faulted(w.engine))
        return result;
    drl_refer(w.engine, &tally->totals, NULL);
    return false;
}

DRL_INLINE void tally_take_removals(drl_writer w, const drl_totals_plan *plan, drl_tally *tally)
{
    drl_engine *engine = w.engine;
    /* Emptied totals start afresh, so that rounding errors do not outlive their cause. */
    bool can_remove = plan->remove != NULL && !drl_ring_is_empty(&tally->counted);
    drl_sort_list(engine, &tally->removed, tally_counted_order);
    while (drl_has_more_by(w, &tally->removed)) {
        drl_match *match = drl_queued_match(tally->removed.next);
        const void *value = drl_contributed_value(plan, &drl_contribution_of(match)->value);
        if (tally->totals != NULL &&
            !(can_remove && tally_run(w, plan, tally, TALLY_REMOVE, value))) {
            if (drl_faulted(engine))
                return;
            drl_refer(engine, &tally->totals, NULL);
        }
        drl_forget_contribution_by(w, match, plan->item != NULL);
    }
}

DRL_OUT_OF_LINE static void tally_start_afresh(drl_engine *engine, const drl_totals_plan *plan,
                                               drl_tally *tally)
{
    drl_sort_list(engine, &tally->counted, tally_counted_order);
    while (drl_has_more(engine, &tally->counted)) {
        drl_ring *last = tally->counted.previous;
        DRL_SET(engine, drl_contribution_of(drl_queued_match(last))->number, 0);
        drl_relist(engine, tally->added.next, last); /* before the first */
    }
    const void *totals = plan->start(engine, tally->owner, tally->key);
    if (!drl_faulted(engine))
        drl_refer(engine, &tally->totals, totals);
}

/* Gives whether there is a result. */
DRL_INLINE bool tally_update_totals(drl_writer w, const drl_totals_plan *plan, drl_tally *tally)
{
    drl_engine *engine = w.engine;
    if (!drl_ring_is_empty(&tally->removed))
        tally_take_removals(w, plan, tally);
    if (tally->totals == NULL && !drl_faulted(engine))
        tally_start_afresh(engine, plan, tally);
    while (drl_has_more_by(w, &tally->added) && !drl_faulted(engine)) {
        drl_match *match = drl_queued_match(tally->added.next);
        const void *value = drl_contributed_value(plan, &drl_contribution_of(match)->value);
        if (tally_run(w, plan, tally, TALLY_ADD, value)) {
            DRL_SET_BY(w, drl_contribution_of(match)->number, ++engine->network->clock);
            drl_relist_by(w, &tally->counted, &match->queue);
        }
    }
    return !drl_faulted(engine) && drl_goes_on_by(w) &&
           (plan->finish == NULL || tally_run(w, plan, tally, TALLY_FINISH, NULL));
}

/* Hands the result to the next stage. False for want of memory. */
DRL_INLINE bool tally_announce(drl_engine *engine, const drl_stage_plan *stage,
                               const drl_stage *testing, drl_tally *tally)
{
    if (testing != NULL && tally->token != NULL && tally->token->value == tally->totals &&
        drl_keeps_verdict(engine, testing, tally->token))
        return true;
    return !drl_faulted(engine) &&
           drl_put_token(engine, &tally->token, stage->tokens, tally->owner, tally->totals, 0);
}

DRL_INLINE bool tally_finish(drl_writer w, const drl_stage_plan *stage, const drl_stage *testing,
                             drl_tally *tally)
{
    drl_engine *engine = w.engine;
    if (stage->outlet == &drl_then_group_by && drl_ring_is_empty(&tally->counted) &&
        drl_ring_is_empty(&tally->added)) {
        tally_free(engine, tally);
        return true;
    }
    bool has_result = tally_update_totals(w, stage->with.totals, tally);
    if (drl_faulted(engine) && !drl_defer_fault_of(engine, tally->owner))
        return false;
    if (!has_result)
        drl_drop_token(engine, &tally->token);
    else if (!tally_announce(engine, stage, testing, tally))
        return false;
    drl_unlist_by(w, &tally->changed);
    return true;
}

DRL_INLINE bool tally_finish_all_by(drl_writer w, drl_id id)
{
    const drl_network *network = w.engine->network;
    const drl_ring *changed = &network->stages[id].arrived;
    const drl_stage_plan *stage = &network->plan->stages.at[id];
    const drl_stage *testing = drl_testing_stage(network, id);
    bool is_done = true;
    while (is_done && drl_has_more_by(w, changed)) {
        drl_mark mark = drl_mark_objects(w.engine);
        is_done = tally_finish(w, stage, testing, DRL_OWNER(drl_tally, changed, changed->next));
        if (drl_mark_objects(w.engine) != mark)
            drl_reclaim_matching(w.engine, mark);
    }
    return is_done;
}

static bool tally_finish_all(drl_engine *engine, drl_id id)
{
    return DRL_EITHER_WAY(tally_finish_all_by, engine, id);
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
