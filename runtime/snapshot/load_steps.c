/* The tokens that matches have handed on. Each value is checked against the class that generated
 * code will take it for. */
#include "match_reader.h"

bool drl_sequel_accepts(drl_match_reader *reader, const drl_match *match,
                        const drl_stored_object *value)
{
    const drl_saved_stage *stage = &reader->loader->schema->stages[match->stage];
    if (value == NULL || !drl_is_instance(value->object, stage->type))
        reader->is_misfit = true;
    return !reader->is_misfit;
}

drl_saved_step drl_get_step(drl_match_reader *reader, drl_match *source, unsigned flags)
{
    drl_saved_step step = {.state = drl_get_at_most(reader->in, DRL_SAVED_STEP_CHANGED),
                           .flags = flags};
    if (step.state == DRL_SAVED_STEP_NONE)
        return step;
    step.value = drl_get_stored(reader->loader);
    step.source = source;
    if (source != NULL) {
        const drl_stage_plan *stage = drl_sequel_plan(reader, source);
        step.set = (flags & DRL_ENTRY_SEED) ? stage->inner : stage->tokens;
    }
    return step;
}

drl_token *drl_add_step(drl_match_reader *reader, drl_saved_step step)
{
    drl_engine *engine = reader->engine;
    drl_token *token = NULL;
    if (step.state == DRL_SAVED_STEP_NONE)
        return NULL;
    if (step.source != NULL && !reader->is_misfit && !drl_faulted(engine))
        token = drl_new_token(engine, step.set, step.source, step.flags);
    if (token != NULL) {
        drl_init_reference(&token->value, step.value != NULL ? step.value->object : NULL);
        drl_seat_entry(engine, &token->entry, 0);
        if (step.state == DRL_SAVED_STEP_CHANGED)
            drl_batch_add(engine, &reader->changed_steps, &token);
    }
    drl_batch_add(engine, &reader->steps, &token);
    return token;
}

void drl_read_step(drl_match_reader *reader, drl_match *match, drl_token **place, unsigned flags)
{
    drl_saved_step step = drl_get_step(reader, match, flags);
    drl_expect(reader->in, step.value == NULL);
    drl_token *token = drl_add_step(reader, step);
    if (place != NULL)
        *place = token;
}

drl_token *drl_read_aged_step(drl_match_reader *reader, const drl_match *owner, drl_match *source)
{
    drl_saved_step step = drl_get_step(reader, source, 0);
    uint64_t age = step.state != DRL_SAVED_STEP_NONE ? drl_get_moment(reader->loader) : 0;
    if (step.source != NULL)
        drl_sequel_accepts(reader, owner, step.value);
    drl_token *token = drl_add_step(reader, step);
    if (token != NULL)
        token->entry.age = age;
    return token;
}
