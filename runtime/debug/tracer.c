/* Turns what the core tells of into events for the host. A compact runtime tells of nothing. */
#include "../core/call.h"
#include "../core/truth.h"
#include "debug_info.h"

#if DRL_COMPACT

static drl_status tracer_refuse(drl_engine *engine)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_CHANGING))
        return call.status;
    drl_fail(engine, DRL_INVALID, "the runtime was built with DRL_COMPACT");
    return drl_leave(engine, &call);
}

drl_status drl_set_tracer(drl_engine *engine, const drl_debug_info *info,
                          drl_trace_function *tracer, void *user)
{
    (void)info, (void)tracer, (void)user;
    return tracer_refuse(engine);
}

drl_status drl_reverse_ties(drl_engine *engine)
{
    return tracer_refuse(engine);
}

void drl_note_line(drl_engine *engine, const char *file, int line)
{
    (void)engine, (void)file, (void)line;
}

#else

void drl_note_line(drl_engine *engine, const char *file, int line)
{
    engine->network->tracing.file = file;
    engine->network->tracing.line = line;
}

static void tracer_send(drl_engine *engine, drl_trace_kind kind, const void *fact)
{
    drl_network *network = engine->network;
    const drl_tracing *tracing = &network->tracing;
    drl_trace_event event = {kind, fact, NULL, NULL, 0};
    if (network->is_in_consequence && kind != DRL_TRACE_WITHDRAW)
        event = (drl_trace_event){kind, fact, tracing->rule, tracing->file, tracing->line};
    bool was_testing = network->is_testing;
    network->is_testing = true;
    tracing->tracer(engine, &event, tracing->user);
    network->is_testing = was_testing;
}

/* It recurses once for each stage of the rule. */
static void tracer_send_match(drl_engine *engine, const drl_match *match)
{
    const drl_stage_plan *stage = drl_plan_of(engine->network, match);
    if (stage->depth > 0)
        tracer_send_match(engine, drl_before(match, 1));
    for (drl_id i = 0; i < stage->positions.count; i++)
        if (!(match->links[i].entry->flags & DRL_ENTRY_TOKEN))
            tracer_send(engine, DRL_TRACE_MATCHED, drl_at(match, i));
}

static drl_trace_kind tracer_cause_of_end(drl_engine *engine, const void *object)
{
    const drl_belief *belief = drl_fact_of(engine, object)->belief;
    if (!engine->network->is_testing)
        return DRL_TRACE_DELETE;
    return belief != NULL && belief->is_logical && belief->supports == 0 ? DRL_TRACE_WITHDRAW
                                                                         : DRL_TRACE_EXPIRE;
}

/* An input is told of as a firing, but has no match. */
static void tracer_tell_firing(drl_engine *engine, const char *name)
{
    drl_network *network = engine->network;
    const drl_debug_info *info = network->tracing.info;
    const drl_match *match = network->firing;
    const drl_debug_rule *rule =
        match != NULL && info != NULL ? &info->rules.at[drl_plan_of(network, match)->unit] : NULL;
    network->tracing.rule = name;
    drl_note_line(engine, rule != NULL ? rule->file : NULL, rule != NULL ? rule->line : 0);
    tracer_send(engine, DRL_TRACE_FIRE, NULL);
    if (match != NULL)
        tracer_send_match(engine, match);
}

static void tracer_tell(drl_engine *engine, drl_trace_kind kind, const void *subject)
{
    if (kind == DRL_TRACE_FIRE)
        tracer_tell_firing(engine, subject);
    else
        tracer_send(engine, kind == DRL_TRACE_DELETE ? tracer_cause_of_end(engine, subject) : kind,
                    subject);
}

drl_status drl_set_tracer(drl_engine *engine, const drl_debug_info *info,
                          drl_trace_function *tracer, void *user)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_CHANGING))
        return call.status;
    if (info != NULL && info->rule_set != engine->rules)
        drl_fail(engine, DRL_INVALID, "the debug info is not that of the engine's rule set");
    else
        engine->network->tracing =
            (drl_tracing){tracer != NULL ? tracer_tell : NULL, tracer, user, .info = info};
    return drl_leave(engine, &call);
}

drl_status drl_reverse_ties(drl_engine *engine)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_CHANGING))
        return call.status;
    drl_start_reversing_ties(engine->network);
    return drl_leave(engine, &call);
}

#endif
