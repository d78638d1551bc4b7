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

void drl_catch_up_guards(drl_engine *engine, drl_id stage)
{
    drl_network *network = engine->network;
    drl_stage *state = &network->stages[stage];
    drl_bury(engine);
    if (DRL_COMPACT || drl_guards_have_changes(network, &network->plan->stages.at[stage], state))
        drl_offer_witnesses(engine, stage);
    DRL_SET(engine, state->seen, network->clock);
}

static bool look_needs_join(const drl_network *network, const drl_stage_plan *plan,
                            const drl_stage *stage)
{
    for (drl_id i = 0; i < plan->positions.count; i++)
        if (drl_set_has_changes(network, plan->positions.at[i].set, stage->seen))
            return true;
    return !drl_ring_is_empty(&stage->suspects);
}

/* A faulting test counts as false, but only here, where every other test is known to hold. */
static bool look_report_fault(drl_engine *engine, drl_match *match)
{
    if (!(match->flags & DRL_MATCH_REPORTED) && !drl_defer_fault_of(engine, match))
        return false;
    drl_flag_match(engine, match, 0, DRL_MATCH_REPORTED);
    return true;
}

static bool look_review(drl_engine *engine, const drl_stage_plan *plan, drl_match *match)
{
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
        drl_flag_match(engine, match, 0, DRL_MATCH_OPEN | DRL_MATCH_REACHED);
        if (!plan->outlet->open(engine, plan, match))
            return false;
    }
    drl_flag_match(engine, match, DRL_MATCH_REACHED, 0);
    return true;
}

static int look_review_order(const drl_ring *left, const drl_ring *right)
{
    return drl_order_matches(DRL_OWNER(drl_match, pending, left),
                             DRL_OWNER(drl_match, pending, right));
}

bool drl_review_stage(drl_engine *engine, const drl_stage_plan *plan, drl_stage *stage)
{
    /* The agenda sorts what arrives, so there the order decides only which fault is the first. */
    if (DRL_COMPACT || plan->outlet->open != drl_open_on_agenda || engine->network->has_met_faulty)
        drl_sort_list(engine, &stage->review, look_review_order);
    while (!drl_ring_is_empty(&stage->review)) {
        drl_match *match = DRL_OWNER(drl_match, pending, stage->review.next);
        drl_mark mark = drl_mark_objects(engine);
        bool is_done = drl_goes_on(engine) && look_review(engine, plan, match);
        if (is_done)
            drl_unlist(engine, &match->pending);
        drl_bury(engine);
        drl_reclaim_matching(engine, mark);
        if (!is_done)
            return false;
    }
    return true;
}

typedef enum look_result {
    LOOK_FAILED,
    LOOK_UNCHANGED,
    LOOK_CHANGED
} look_result;

static look_result look_at_stage(drl_engine *engine, drl_id id)
{
    drl_network *network = engine->network;
    const drl_stage_plan *plan = &network->plan->stages.at[id];
    drl_stage *stage = &network->stages[id];
    if (DRL_HAS(network, DRL_CHAINED_STAGES) && plan->finishes > 0 &&
        !drl_ring_is_empty(&(stage - plan->finishes)->arrived)) {
        bool is_done = (plan - plan->finishes)->outlet->finish(engine, id - plan->finishes);
        drl_bury(engine);
        return is_done ? LOOK_CHANGED : LOOK_FAILED;
    }

    /* Only a chain of stages depends on whether there was anything to join. */
    bool needs_join = (DRL_COMPACT && !DRL_HAS(network, DRL_CHAINED_STAGES)) ||
                      look_needs_join(network, plan, stage);
    if (needs_join && !drl_join_stage(engine, id))
        return LOOK_FAILED;
    if (!needs_join) /* even without guards: a snapshot keeps the earliest `seen` of a rule */
        drl_catch_up_guards(engine, id);
    if (drl_ring_is_empty(&stage->review))
        return needs_join ? LOOK_CHANGED : LOOK_UNCHANGED;
    return drl_review_stage(engine, plan, stage) ? LOOK_CHANGED : LOOK_FAILED;
}

/* Where queries are called, the earliest stage with work always goes next. A call's rows are then
 * complete before a `not` or a total is taken over them. */
bool drl_run_stages(drl_engine *engine, drl_unit *unit)
{
    const drl_unit_plan *plan = unit->plan;
    const drl_stage_plan *stages = engine->network->plan->stages.at;
    drl_id id = plan->first_stage;
    while (id < plan->first_stage + plan->stage_count) {
        look_result result = look_at_stage(engine, id);
        if (result == LOOK_FAILED || !drl_goes_on(engine))
            return false;
        if (!DRL_HAS(engine->network, DRL_CHAINED_STAGES))
            result = LOOK_UNCHANGED;
        if (result == LOOK_CHANGED && (plan->flags & DRL_CALLS_QUERIES))
            id = plan->first_stage;
        else if (result == LOOK_UNCHANGED || stages[id].finishes == 0)
            id++;
    }
    DRL_SET(engine, unit->is_stale, false);
    return true;
}
