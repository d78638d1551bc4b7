/* What a match that holds has led to, for each way that a stage can end. */
#include "match_reader.h"

#include "../conditions/records.h"

static void sequel_read_elements(drl_match_reader *reader, drl_match *match, bool is_from)
{
    drl_entry **end = drl_sequel_record(match);
    for (uint64_t position = 0;; position++) {
        drl_saved_step step = drl_get_step(reader, match, 0);
        if (step.state == DRL_SAVED_STEP_NONE)
            return;
        if (is_from && step.value != NULL && step.value->object == NULL)
            step.source = NULL;
        if (step.source != NULL)
            drl_sequel_accepts(reader, match, step.value);
        drl_token *token = drl_add_step(reader, step);
        if (token != NULL && end != NULL) {
            token->entry.age = position;
            *end = &token->entry;
            end = &token->entry.sibling;
        }
    }
}

/* Finishing it again does nothing unless its witnesses disagree with it. */
static void sequel_read_group(drl_match_reader *reader, drl_match *match)
{
    drl_group_record *record = drl_sequel_record(match);
    drl_read_step(reader, match, record != NULL ? &record->seed : NULL, DRL_ENTRY_SEED);
    drl_read_step(reader, match, record != NULL ? &record->token : NULL, 0);
    bool is_reached = drl_get_at_most(reader->in, 1) != 0;
    if (record != NULL && record->seed != NULL) {
        record->is_reached = is_reached;
        drl_ring_append(&reader->engine->network->stages[match->stage].arrived, &match->queue);
    }
}

static void sequel_read_call(drl_match_reader *reader, drl_match *match)
{
    drl_engine *engine = reader->engine;
    drl_saved_step step = drl_get_step(reader, match, DRL_ENTRY_SEED);
    if (step.source != NULL)
        drl_sequel_accepts(reader, match, step.value);
    drl_token *seed = drl_add_step(reader, step);
    drl_call_record *record = drl_sequel_record(match);
    if (seed == NULL || record == NULL)
        return;
    record->seed = seed;
    drl_index_add(engine, &engine->network->calls, &record->node,
                  drl_hash_arguments(engine, seed->value));
    drl_forgive_fault(engine);
}

static void sequel_read_row(drl_match_reader *reader, const drl_match *match)
{
    drl_match *caller =
        match != NULL ? drl_seed_of(drl_sequel_plan(reader, match), match)->source : NULL;
    drl_token *token = drl_read_aged_step(reader, match, caller);
    if (match != NULL)
        *(drl_token **)drl_outlet_record(match) = token;
}

static void sequel_read_wait(drl_match_reader *reader, drl_match *match)
{
    drl_saved_wait saved = {0};
    size_t count = drl_get_at_most(reader->in, DRL_WAIT_NUMBERS);
    for (size_t i = 0; i < count; i++)
        saved.numbers[i] = drl_get_signed(reader->in);
    saved.found = drl_get_moment(reader->loader);
    drl_saved_step step = drl_get_step(reader, match, 0);
    uint64_t age = step.state != DRL_SAVED_STEP_NONE ? drl_get_moment(reader->loader) : 0;
    drl_expect(reader->in, step.value == NULL);
    saved.token = drl_add_step(reader, step);
    if (saved.token != NULL) {
        saved.token->entry.age = age;
        saved.token->entry.flags |= DRL_ENTRY_SEED; /* so that it goes by that age */
    }
    if (match != NULL)
        drl_expect(reader->in, reader->loader->schema->time->restore_wait(reader->engine, match,
                                                                          &saved, count));
}

void drl_read_sequel(drl_match_reader *reader, drl_match *match, drl_sequel sequel)
{
    switch (sequel) {
    case DRL_SEQUEL_FIRING:
        drl_read_firing(reader, match);
        break;
    case DRL_SEQUEL_MORE:
        drl_read_step(reader, match, drl_sequel_record(match), 0);
        break;
    case DRL_SEQUEL_FROM:
    case DRL_SEQUEL_PULL:
        sequel_read_elements(reader, match, sequel == DRL_SEQUEL_FROM);
        break;
    case DRL_SEQUEL_GROUP:
        sequel_read_group(reader, match);
        break;
    case DRL_SEQUEL_WITNESS:
        if (match != NULL)
            drl_sequel_plan(reader, match)
                ->outlet->open(reader->engine, drl_sequel_plan(reader, match), match);
        break;
    case DRL_SEQUEL_ACCUMULATE:
    case DRL_SEQUEL_GROUP_BY:
        drl_read_totals(reader, match, sequel == DRL_SEQUEL_GROUP_BY);
        break;
    case DRL_SEQUEL_CONTRIBUTION:
        drl_claim_contribution(reader, match);
        break;
    case DRL_SEQUEL_CALL:
        sequel_read_call(reader, match);
        break;
    case DRL_SEQUEL_ROW:
        sequel_read_row(reader, match);
        break;
    default:
        sequel_read_wait(reader, match);
    }
}

void drl_start_sequels(drl_match_reader *reader)
{
    reader->contributions = (drl_batch)DRL_BATCH(drl_match *);
    drl_start_waiting(reader);
}

void drl_finish_sequels(drl_match_reader *reader)
{
    drl_queue_waiting(reader);
    drl_drop_unclaimed(reader);
}
