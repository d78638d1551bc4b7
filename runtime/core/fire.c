/* The loop that fires rules. */
#include "agenda.h"
#include "quick_call.h"

void drl_halt(drl_engine *engine)
{
    if (drl_may_act(engine) && drl_in_consequence(engine))
        engine->network->halted = true;
}

bool drl_in_consequence(const drl_engine *engine)
{
    return engine->network != NULL && engine->network->is_in_consequence;
}

void drl_set_firing_listener(drl_engine *engine, drl_firing_function *listener, void *user)
{
    if (engine != NULL) {
        engine->network->on_firing = listener;
        engine->network->on_firing_user = user;
    }
}

/* A match that is not enabled, or whose test of that faults, is spent without firing. */
static inline bool fire_is_enabled(drl_engine *engine, drl_match *match)
{
    const drl_stage_plan *stage = drl_plan_of(engine->network, match);
    if (!DRL_HAS(engine->network, DRL_DYNAMIC_RULES) || stage->with.rule.is_enabled == NULL)
        return true;
    bool is_enabled = stage->with.rule.is_enabled(engine, match) && !drl_faulted(engine);
    if (drl_out_of_memory(engine))
        return false;
    if (drl_faulted(engine))
        drl_blame_rule(engine, engine->network->units[stage->unit].plan->name);
    if (!is_enabled)
        drl_make_dormant(engine, match, DRL_MATCH_DISABLED);
    return is_enabled;
}

DRL_INLINE void fire_match(drl_writer w, drl_match *match)
{
    drl_engine *engine = w.engine;
    drl_network *network = engine->network;
    const drl_stage_plan *stage = drl_plan_of(network, match);
    const drl_unit *rule = drl_unit_of(network, match);
    drl_take_to_fire_by(w, match);
    if (DRL_HAS(network, DRL_EAGER_RULES) && rule->plan->activation_group > 0)
        drl_cancel_activation_group(
            engine, &network->plan->activation_groups.at[rule->plan->activation_group - 1]);

    /* The old supports count until the end, so a fact that is inserted again never flickers. */
    drl_support old_supports = {NULL, NULL};
    if (drl_has_supports(match))
        old_supports = drl_take_supports(engine, match);
    network->firing = match;
    network->origin = rule;
    network->is_testing = false;
    network->is_in_consequence = true;
    if (network->on_firing != NULL)
        network->on_firing(engine, rule->plan->name, network->on_firing_user);
    DRL_TELL(engine, DRL_TRACE_FIRE, rule->plan->name);
    stage->with.rule.fire(engine, match);
    network->is_in_consequence = false;
    network->is_testing = true;
    if (old_supports.belief != NULL)
        drl_release_supports(engine, old_supports);
    if (drl_faulted(engine))
        drl_blame_rule(engine, rule->plan->name);
}

#if !DRL_COMPACT
void drl_fire_match(drl_engine *engine, drl_match *match)
{
    fire_match(drl_writer_of(engine), match);
}
#endif

/* What a faulting consequence did still takes effect. */
DRL_COLD static void fire_settle_after_fault(drl_engine *engine)
{
    drl_fault fault;
    drl_set_fault_aside(engine, &fault);
    drl_reclaim(engine);
    drl_settle(engine);
    drl_end_with_fault(engine, &fault);
    engine->network->halted = false;
}

DRL_INLINE size_t fire_until_done(drl_writer w, size_t limit)
{
    drl_engine *engine = w.engine;
    drl_network *network = engine->network;
    size_t fired = 0;
    while (drl_goes_on_by(w)) {
        if (!DRL_COMPACT && DRL_RARELY(network->plan->fire_best_match != NULL)) {
            for (; fired < limit && network->plan->fire_best_match(engine); fired++)
                drl_reclaim(engine);
            if (drl_faulted(engine))
                break;
        }
        if (!drl_settle(engine) || drl_raise_if_deferred(engine, NULL))
            break;
        if (network->halted) {
            if (DRL_HAS(network, DRL_EAGER_RULES) && network->focus == NULL &&
                !drl_has_waiting(network, 0))
                network->active_since = DRL_NEVER;
            break;
        }
        uint64_t active_since = network->focus == NULL ? network->active_since : network->clock;
        drl_match *match = drl_pick_by(w, fired < limit);
        if (match == NULL && drl_has_time(network) && !drl_faulted(engine) &&
            network->plan->time->hooks->idle(engine, active_since))
            continue;
        if (match == NULL || !drl_goes_on_by(w))
            break;
        if (!fire_is_enabled(engine, match)) {
            if (drl_faulted(engine))
                break;
        } else if (fired == limit) {
            drl_fail(engine, DRL_LIMIT, "the limit on firings was reached with rules waiting");
            break;
        } else {
            fire_match(w, match);
            fired++;
            if (drl_faulted(engine)) {
                fire_settle_after_fault(engine);
                break;
            }
        }
        drl_reclaim(engine);
    }
    return fired;
}

size_t drl_fire_in_call(drl_engine *engine, size_t limit)
{
    drl_network *network = engine->network;
    network->is_testing = true;
    size_t count = 0;
    if (DRL_RARELY(engine->owed_fault.status != DRL_OK) && drl_raise_owed_fault(engine))
        fire_settle_after_fault(engine);
    else
        count = DRL_EITHER_WAY(fire_until_done, engine, limit);
    if (drl_is_logging(engine))
        engine->trail->end_fire(engine);
    else if (network->report_watches != NULL)
        network->report_watches(engine);
    network->is_testing = false;
    if (!drl_out_of_memory(engine))
        network->halted = false; /* otherwise the repeated call must stop there too */
    else if (DRL_HAS(network, DRL_EAGER_RULES))
        engine->may_be_unsettled = true;
    return drl_goes_on(engine) ? count : 0;
}

drl_status drl_fire(drl_engine *engine, size_t limit, size_t *fired)
{
    if (fired != NULL)
        *fired = 0;
    drl_call call;
    if (!drl_enter_quickly(engine, &call, DRL_CHANGING_AT_ONCE))
        return call.status;
    size_t count = drl_fire_in_call(engine, limit);
    if (fired != NULL)
        *fired = count;
    return drl_leave_quickly(engine, &call);
}
