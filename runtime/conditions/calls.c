/* Calls of queries from conditions. */
#include "elements.h"

#include "../core/asking.h"

/* Whether the call that would make this seed is inside an equal one, which already gives every row
 * that it could. */
static bool calls_repeats(drl_engine *engine, const drl_stage_plan *stage, const drl_match *match,
                          const void *arguments)
{
    const drl_token *seed = drl_seed_of(stage, match);
    while ((seed->entry.flags & DRL_ENTRY_SEED) && !drl_faulted(engine)) {
        if (seed->value != NULL && drl_type_of(seed->value) == drl_type_of(arguments) &&
            drl_equals(engine, seed->value, arguments))
            return true;
        if (seed->source == NULL || (seed->entry.flags & DRL_ENTRY_HOSTED))
            break;
        seed = drl_seed_of(drl_plan_of(engine->network, seed->source), seed->source);
    }
    return false;
}

static void calls_close(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    (void)stage;
    drl_drop_token(engine, drl_outlet_record(match));
}

static bool calls_open(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    const void *arguments = stage->with.arguments(engine, match);
    bool repeats = !drl_faulted(engine) && calls_repeats(engine, stage, match, arguments);
    if (!repeats && !drl_faulted(engine))
        return drl_put_token(engine, drl_outlet_record(match), stage->inner, match, arguments,
                             DRL_ENTRY_SEED);
    if (drl_faulted(engine) && !drl_defer_fault_of(engine, match))
        return false;
    calls_close(engine, stage, match);
    return true;
}

const drl_outlet drl_then_call = {
    .record_size = sizeof(drl_token *),
    .open = calls_open,
    .close = calls_close,
};

/* `?query`: asked once, like a query of the host. Its rows stay as they were. */
static bool calls_pull(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    drl_drop_elements(engine, stage, match);
    drl_bury(engine);
    const void *arguments = stage->with.arguments(engine, match);
    if (drl_faulted(engine))
        return drl_defer_fault_of(engine, match);

    drl_asker asker;
    bool is_done = drl_start_asking(engine, &asker, stage->inner, arguments);
    drl_entry **first = drl_outlet_record(match);
    for (drl_ring *member = asker.news.next; is_done && member != &asker.news;
         member = member->next) {
        drl_token *token = NULL;
        is_done =
            drl_put_token(engine, &token, stage->tokens, match, drl_answer_in(member)->row, 0);
        if (is_done) {
            token->entry.sibling = *first;
            *first = &token->entry;
        }
    }
    drl_stop_asking(engine, &asker);
    return is_done;
}

const drl_outlet drl_then_pull = {
    .record_size = sizeof(drl_entry *),
    .open = calls_pull,
    .close = drl_drop_elements,
};
