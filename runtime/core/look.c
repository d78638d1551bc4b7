/* Looking at a rule or query: bringing its stages up to date with the net change. */
#include "matching.h"

void drl_mark_stale(drl_engine *engine, drl_id unit, uint64_t cause)
{
    drl_network *network = engine->network;
    drl_unit *state = &network->units[unit];
    drl_eagerness *eager = drl_eagerness_of(network, state);
    if (eager != NULL) {
        DRL_SET(engine, eager->changed_at, network->clock);
        if (cause > eager->cause)
            DRL_SET(engine, eager->cause, cause);
        drl_relist(engine, &network->stale_eager, &eager->due);
    }
    if (!state->is_stale)
        drl_make_stale(engine, unit);
}

void drl_make_stale(drl_engine *engine, drl_id unit)
{
    drl_unit *state = &engine->network->units[unit];
#if DRL_COMPACT
    DRL_SET(engine, state->is_stale, true);
    if (state->supports > 0)
        drl_await_refresh_by(drl_writer_of(engine), state);
#else
    drl_make_stale_by(drl_writer_of(engine), state);
#endif
}

DRL_INLINE void drl_catch_up_guards_by(drl_writer w, drl_id stage)
{
    drl_network *network = w.engine->network;
    drl_stage *state = &network->stages[stage];
    drl_bury(w.engine);
    if (DRL_COMPACT || drl_guards_have_changes(network, &network->plan->stages.at[stage], state))
        drl_offer_witnesses(w.engine, stage);
    DRL_SET_BY(w, state->seen, network->clock);
}

void drl_catch_up_guards(drl_engine *engine, drl_id stage)
{
    drl_catch_up_guards_by(drl_writer_of(engine), stage);
}

DRL_INLINE bool look_needs_join(const drl_network *network, const drl_stage_plan *plan,
                                const drl_stage *stage)
{
    if (!drl_ring_is_empty(&stage->suspects))
        return true;
    const drl_position *position = plan->positions.at, *end = position + plan->positions.count;
    do {
        if (drl_set_has_changes(network, position->set, stage->seen))
            return true;
    } while (++position != end);
    return false;
}

/* A faulting test counts as false, but only here, where every other test is known to hold. */
static bool look_report_fault(drl_engine *engine, drl_match *match)
{
    if (!(match->flags & DRL_MATCH_REPORTED) && !drl_defer_fault_of(engine, match))
        return false;
    drl_flag_match(engine, match, 0, DRL_MATCH_REPORTED);
    return true;
}

DRL_INLINE bool look_review(drl_writer w, const drl_stage_plan *plan, drl_match *match)
{
    drl_engine *engine = w.engine;
    bool holds = plan->guards.count == 0 || drl_guards_hold(engine, plan, match);
    if (DRL_HAS(engine->network, DRL_FAULTING_TESTS) && holds && engine->network->has_met_faulty &&
        plan->outlet->is_end && drl_faulty_part(engine->network, match) != NULL) {
        if (!look_report_fault(engine, match))
            return false;
        holds = false;
    }
    if (!holds) {
        drl_close_match(engine, match);
    } else if ((match->flags & (DRL_MATCH_OPEN | DRL_MATCH_REACHED)) != DRL_MATCH_OPEN) {
        drl_flag_match_by(w, match, 0, DRL_MATCH_OPEN | DRL_MATCH_REACHED);
        if (!plan->outlet->open(engine, plan, match))
            return false;
    }
    drl_flag_match_by(w, match, DRL_MATCH_REACHED, 0);
    return true;
}

static int look_review_order(const drl_ring *left, const drl_ring *right)
{
    return drl_order_matches(drl_pending_match(left), drl_pending_match(right));
}

DRL_INLINE bool drl_review_stage_by(drl_writer w, const drl_stage_plan *plan, drl_stage *stage)
{
    drl_engine *engine = w.engine;
    /* The agenda sorts what arrives, so there the order decides only which fault is the first. */
    if (DRL_COMPACT || plan->outlet->open != drl_open_on_agenda || engine->network->has_met_faulty)
        drl_sort_list(engine, &stage->review, look_review_order);
    while (!drl_ring_is_empty(&stage->review)) {
        drl_match *match = drl_pending_match(stage->review.next);
        drl_mark mark = drl_mark_objects(engine);
        bool is_done = drl_goes_on_by(w) && look_review(w, plan, match);
        if (is_done)
            drl_unlist_by(w, &match->pending);
        drl_bury(engine);
        drl_reclaim_matching(engine, mark);
        if (!is_done)
            return false;
    }
    return true;
}

bool drl_review_stage(drl_engine *engine, const drl_stage_plan *plan, drl_stage *stage)
{
    return drl_review_stage_by(drl_writer_of(engine), plan, stage);
}

typedef enum look_result {
    LOOK_FAILED,
    LOOK_UNCHANGED,
    LOOK_CHANGED
} look_result;

DRL_INLINE look_result look_at_stage(drl_writer w, drl_id id, const drl_stage_plan *plan,
                                     drl_stage *stage)
{
    drl_engine *engine = w.engine;
    /* Only a chain of stages depends on whether there was anything to join. */
    bool needs_join = (DRL_COMPACT && !DRL_HAS(engine->network, DRL_CHAINED_STAGES)) ||
                      look_needs_join(engine->network, plan, stage);
    if (needs_join && !drl_join_stage(engine, id))
        return LOOK_FAILED;
    if (!needs_join) /* even without guards: a snapshot keeps the earliest `seen` of a rule */
        DRL_STEP(drl_catch_up_guards, w, id);
    if (drl_ring_is_empty(&stage->review))
        return needs_join ? LOOK_CHANGED : LOOK_UNCHANGED;
    return DRL_STEP(drl_review_stage, w, plan, stage) ? LOOK_CHANGED : LOOK_FAILED;
}

/* Lets the outlet whose inner stages end before this one finish its work, if it has any. */
DRL_INLINE look_result look_finish(drl_writer w, drl_id id, const drl_stage_plan *plan,
                                   const drl_stage *stage)
{
    if (!DRL_HAS(w.engine->network, DRL_CHAINED_STAGES) || plan->finishes == 0 ||
        drl_ring_is_empty(&(stage - plan->finishes)->arrived))
        return LOOK_UNCHANGED;
    bool is_done = (plan - plan->finishes)->outlet->finish(w.engine, id - plan->finishes);
    drl_bury(w.engine);
    return is_done && drl_goes_on_by(w) ? LOOK_CHANGED : LOOK_FAILED;
}

/* Where queries are called, the earliest stage with work always goes next. A call's rows are then
 * complete before a `not` or a total is taken over them. So this ends at the first that had any. */
DRL_INLINE look_result look_go_through(drl_writer w, const drl_unit_plan *unit)
{
    const drl_network *network = w.engine->network;
    bool stops = DRL_HAS(network, DRL_CHAINED_STAGES) && (unit->flags & DRL_CALLS_QUERIES);
    drl_id id = unit->first_stage;
    const drl_stage_plan *plan = &network->plan->stages.at[id];
    drl_stage *stage = &network->stages[id];
    for (drl_id end = id + unit->stage_count; id < end; id++, plan++, stage++) {
        look_result result = look_finish(w, id, plan, stage);
        if (result == LOOK_UNCHANGED || (result == LOOK_CHANGED && !stops))
            result = look_at_stage(w, id, plan, stage);
        if (result == LOOK_FAILED || !drl_goes_on_by(w))
            return LOOK_FAILED;
        if (result == LOOK_CHANGED && stops)
            return LOOK_CHANGED;
    }
    return LOOK_UNCHANGED;
}

DRL_INLINE bool look_run_stages(drl_writer w, drl_unit *unit)
{
    look_result result = LOOK_CHANGED;
    while (result == LOOK_CHANGED)
        result = look_go_through(w, unit->plan);
    if (result == LOOK_FAILED)
        return false;
    DRL_SET_BY(w, unit->is_stale, false);
    return true;
}

bool drl_run_stages(drl_engine *engine, drl_unit *unit)
{
    return DRL_EITHER_WAY(look_run_stages, engine, unit);
}
