/* What a match that holds has led to: its place on the agenda and its supports, or its tokens and
 * totals. Each value is checked against the class that generated code will take it for. */
#include "match_reader.h"

#include "../conditions/records.h"
#include "../core/truth.h"

typedef struct sequel_waiting {
    size_t place, number;
    drl_match *match;
} sequel_waiting;

/* A step as it was saved, and where its token goes. */
typedef struct sequel_step {
    size_t state;
    const drl_stored_object *value;
    drl_match *source; /* NULL if it is not kept */
    drl_id set;
    unsigned flags;
} sequel_step;

static const drl_stage_plan *sequel_plan(const drl_match_reader *reader, const drl_match *match)
{
    return drl_plan_of(reader->engine->network, match);
}

static void *sequel_record(const drl_match *match)
{
    return match != NULL ? drl_outlet_record(match) : NULL;
}

/* Whether the value is what the match's stage deals in. If not, the rule is a misfit. */
static bool sequel_accepts(drl_match_reader *reader, const drl_match *match,
                           const drl_stored_object *value)
{
    const drl_saved_stage *stage = &reader->loader->schema->stages[match->stage];
    if (value == NULL || !drl_is_instance(value->object, stage->type))
        reader->is_misfit = true;
    return !reader->is_misfit;
}

static sequel_step sequel_get_step(drl_match_reader *reader, drl_match *source, unsigned flags)
{
    sequel_step step = {.state = drl_get_at_most(reader->in, DRL_STEP_CHANGED), .flags = flags};
    if (step.state == DRL_STEP_NONE)
        return step;
    step.value = drl_get_stored(reader->loader);
    step.source = source;
    if (source != NULL) {
        const drl_stage_plan *stage = sequel_plan(reader, source);
        step.set = (flags & DRL_ENTRY_SEED) ? stage->inner : stage->tokens;
    }
    return step;
}

/* NULL if there is none, or it is not kept. The caller must give it to its record. */
static drl_token *sequel_add_step(drl_match_reader *reader, sequel_step step)
{
    drl_engine *engine = reader->engine;
    drl_token *token = NULL;
    if (step.state == DRL_STEP_NONE)
        return NULL;
    if (step.source != NULL && !reader->is_misfit && !drl_faulted(engine))
        token = drl_new_token(engine, step.set, step.source, step.flags);
    if (token != NULL) {
        drl_init_reference(&token->value, step.value != NULL ? step.value->object : NULL);
        drl_seat_entry(engine, &token->entry, 0);
        if (step.state == DRL_STEP_CHANGED)
            drl_batch_add(engine, &reader->changed_steps, &token);
    }
    drl_batch_add(engine, &reader->steps, &token);
    return token;
}

/* One without a value. */
static void sequel_read_step(drl_match_reader *reader, drl_match *match, drl_token **place,
                             unsigned flags)
{
    sequel_step step = sequel_get_step(reader, match, flags);
    drl_expect(reader->in, step.value == NULL);
    drl_token *token = sequel_add_step(reader, step);
    if (place != NULL)
        *place = token;
}

/* One with a value of `owner`'s stage, and an age. */
static drl_token *sequel_read_aged_step(drl_match_reader *reader, const drl_match *owner,
                                        drl_match *source)
{
    sequel_step step = sequel_get_step(reader, source, 0);
    uint64_t age = step.state != DRL_STEP_NONE ? drl_get_moment(reader->loader) : 0;
    if (step.source != NULL)
        sequel_accepts(reader, owner, step.value);
    drl_token *token = sequel_add_step(reader, step);
    if (token != NULL)
        token->entry.age = age;
    return token;
}

/* The agenda */

/* One of a fact that has gone still counts for when its rule is looked at. */
static drl_belief *sequel_belief(drl_engine *engine, drl_fact *fact)
{
    if (fact != NULL)
        return drl_belief_of(engine, fact);
    drl_belief *belief = drl_new_record(engine, sizeof *belief);
    return belief != NULL ? memset(belief, 0, sizeof *belief) : NULL;
}

static void sequel_read_supports(drl_match_reader *reader, drl_support *first)
{
    drl_engine *engine = reader->engine;
    drl_support *last = NULL;
    for (size_t left = drl_get_count(reader->in); drl_get_another(reader->in, &left);) {
        drl_fact *fact = drl_get_fact(reader->loader);
        reader->loader->has_withdrawn_support |= first == NULL;
        if (first == NULL)
            continue;
        drl_support *support = last == NULL ? first : drl_new_record(engine, sizeof *support);
        drl_belief *belief = support != NULL ? sequel_belief(engine, fact) : NULL;
        if (belief == NULL) {
            if (support != NULL && support != first)
                drl_free_record(engine, support, sizeof *support);
            return;
        }
        *support = (drl_support){belief, NULL};
        belief->supports++;
        if (last != NULL)
            last->next = support;
        else
            reader->rule->supports++;
        last = support;
    }
}

static void sequel_read_firing(drl_match_reader *reader, drl_match *match)
{
    size_t state = drl_get_count(reader->in);
    uint64_t number = drl_get_moment(reader->loader);
    int32_t salience = state == DRL_SAVED_WAITING ? (int32_t)drl_get_signed(reader->in) : 0;
    sequel_read_supports(reader, sequel_record(match));
    if (match == NULL)
        return;
    bool is_dynamic = sequel_plan(reader, match)->outlet->enqueue != NULL;
    if (is_dynamic) {
        drl_salience_record *record = drl_outlet_record(match);
        record->number = number;
        record->salience = salience;
    }
    if (is_dynamic && state == DRL_SAVED_WAITING) {
        drl_wait_by_salience(reader->engine, match);
    } else if (!is_dynamic && state >= DRL_SAVED_WAITING) {
        drl_batch_add(reader->engine, &reader->waiting,
                      &(sequel_waiting){state, reader->waiting.count, match});
    } else if (state != DRL_SAVED_DORMANT) { /* or its salience was a constant, and is not now */
        match->flags |= DRL_MATCH_ARRIVED;
        drl_ring_append(&reader->engine->network->stages[match->stage].arrived, &match->queue);
        reader->rule->has_arrivals = true;
    }
}

static int sequel_waiting_order(const void *left, const void *right)
{
    const sequel_waiting *a = left, *b = right;
    return a->place != b->place ? drl_order_of(a->place, b->place)
                                : drl_order_of(a->number, b->number);
}

static void sequel_queue_waiting(drl_match_reader *reader)
{
    drl_batch_sort(&reader->waiting, sequel_waiting_order);
    for (size_t i = 0; i < reader->waiting.count; i++) {
        drl_match *match = DRL_ITEMS(sequel_waiting, reader->waiting)[i].match;
        match->flags |= DRL_MATCH_WAITING;
        drl_ring_append(&reader->engine->network->stages[match->stage].waiting, &match->queue);
    }
}

/* Totals */

static void sequel_read_contributions(drl_match_reader *reader, drl_tally *tally, bool are_counted)
{
    drl_engine *engine = reader->engine;
    for (size_t left = drl_get_count(reader->in); drl_get_another(reader->in, &left);) {
        const drl_stored_object *value = drl_get_stored(reader->loader);
        drl_contribution *contribution = NULL;
        if (!drl_batch_add(engine, &reader->contributions, &contribution) || tally == NULL)
            continue;
        const drl_saved_stage *owner = &reader->loader->schema->stages[tally->owner->stage];
        reader->is_misfit |= value == NULL ? !owner->may_contribute_null
                                           : !drl_is_instance(value->object, owner->contribution);
        contribution = drl_new_record(engine, sizeof *contribution);
        if (contribution == NULL)
            return;
        *contribution = (drl_contribution){.tally = tally};
        contribution->number = are_counted ? ++engine->network->clock : 0;
        drl_init_reference(&contribution->value, value != NULL ? value->object : NULL);
        drl_ring_append(are_counted ? &tally->counted : &tally->added, &contribution->place);
        DRL_ITEMS(drl_contribution *, reader->contributions)
        [reader->contributions.count - 1] = contribution;
    }
}

static void sequel_read_tally(drl_match_reader *reader, drl_match *owner, bool is_grouped)
{
    drl_engine *engine = reader->engine;
    const drl_stored_object *key = drl_get_stored(reader->loader);
    const drl_stored_object *totals = drl_get_stored(reader->loader);
    bool is_changed = drl_get_at_most(reader->in, 1) != 0;
    drl_tally *tally = NULL;
    reader->is_misfit |= owner != NULL && key != NULL && key->object == NULL;
    if (owner != NULL && (totals == NULL || sequel_accepts(reader, owner, totals)))
        tally = drl_new_tally(engine, owner, key != NULL ? key->object : NULL);
    if (tally != NULL) {
        drl_init_reference(&tally->totals, totals != NULL ? totals->object : NULL);
        if (!is_changed)
            drl_ring_remove(&tally->changed);
    }
    if (tally != NULL && is_grouped) {
        drl_index_add(engine, &((drl_totals_record *)drl_outlet_record(owner))->by_key,
                      &tally->key_node, (uint32_t)drl_hash(engine, tally->key));
        drl_forgive_fault(engine);
    }
    drl_token *token = sequel_read_aged_step(reader, owner, tally != NULL ? owner : NULL);
    if (tally != NULL)
        tally->token = token;
    sequel_read_contributions(reader, tally, true);
    sequel_read_contributions(reader, tally, false);
}

static void sequel_read_totals(drl_match_reader *reader, drl_match *match, bool is_grouped)
{
    drl_totals_record *record = sequel_record(match);
    size_t step_count = reader->steps.count;
    if (record != NULL)
        drl_ring_init(&record->tallies);
    sequel_read_step(reader, match, record != NULL ? &record->seed : NULL, DRL_ENTRY_SEED);
    if (reader->steps.count == step_count)
        return;
    if (record == NULL || record->seed == NULL)
        match = NULL;
    size_t left = drl_get_at_most(reader->in, is_grouped ? INT32_MAX : 1);
    if (match != NULL && left == 0 && !is_grouped)
        drl_new_tally(reader->engine, match, NULL);
    while (drl_get_another(reader->in, &left))
        sequel_read_tally(reader, match, is_grouped);
}

static void sequel_claim_contribution(drl_match_reader *reader, const drl_match *match)
{
    size_t number = drl_get_at_most(reader->in, reader->contributions.count);
    if (number == 0 || match == NULL)
        return;
    drl_contribution **saved = &DRL_ITEMS(drl_contribution *, reader->contributions)[number - 1];
    const drl_match *owner = drl_seed_of(sequel_plan(reader, match), match)->source;
    if (drl_expect(reader->in, *saved != NULL && (*saved)->tally->owner == owner)) {
        *(drl_contribution **)drl_outlet_record(match) = *saved;
        *saved = NULL;
    }
}

/* No match has it any more, so the totals are yet to lose it. */
static void sequel_remove_contribution(drl_engine *engine, drl_contribution *contribution)
{
    drl_await_totals(engine, contribution->tally);
    if (contribution->number != 0) {
        drl_ring_move(&contribution->tally->removed, &contribution->place);
        return;
    }
    drl_ring_remove(&contribution->place);
    drl_count_down(engine, contribution->value);
    drl_free_record(engine, contribution, sizeof *contribution);
}

/* The other conditions */

static void sequel_read_elements(drl_match_reader *reader, drl_match *match, bool is_from)
{
    drl_entry **end = sequel_record(match);
    for (uint64_t position = 0;; position++) {
        sequel_step step = sequel_get_step(reader, match, 0);
        if (step.state == DRL_STEP_NONE)
            return;
        if (is_from && step.value != NULL && step.value->object == NULL)
            step.source = NULL;
        if (step.source != NULL)
            sequel_accepts(reader, match, step.value);
        drl_token *token = sequel_add_step(reader, step);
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
    drl_group_record *record = sequel_record(match);
    sequel_read_step(reader, match, record != NULL ? &record->seed : NULL, DRL_ENTRY_SEED);
    sequel_read_step(reader, match, record != NULL ? &record->token : NULL, 0);
    bool is_reached = drl_get_at_most(reader->in, 1) != 0;
    if (record != NULL && record->seed != NULL) {
        record->is_reached = is_reached;
        drl_ring_append(&reader->engine->network->stages[match->stage].arrived, &match->queue);
    }
}

static void sequel_read_call(drl_match_reader *reader, drl_match *match)
{
    drl_engine *engine = reader->engine;
    sequel_step step = sequel_get_step(reader, match, DRL_ENTRY_SEED);
    if (step.source != NULL)
        sequel_accepts(reader, match, step.value);
    drl_token *seed = sequel_add_step(reader, step);
    drl_call_record *record = sequel_record(match);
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
        match != NULL ? drl_seed_of(sequel_plan(reader, match), match)->source : NULL;
    drl_token *token = sequel_read_aged_step(reader, match, caller);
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
    sequel_step step = sequel_get_step(reader, match, 0);
    uint64_t age = step.state != DRL_STEP_NONE ? drl_get_moment(reader->loader) : 0;
    drl_expect(reader->in, step.value == NULL);
    saved.token = sequel_add_step(reader, step);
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
        sequel_read_firing(reader, match);
        break;
    case DRL_SEQUEL_MORE:
        sequel_read_step(reader, match, sequel_record(match), 0);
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
            sequel_plan(reader, match)
                ->outlet->open(reader->engine, sequel_plan(reader, match), match);
        break;
    case DRL_SEQUEL_ACCUMULATE:
    case DRL_SEQUEL_GROUP_BY:
        sequel_read_totals(reader, match, sequel == DRL_SEQUEL_GROUP_BY);
        break;
    case DRL_SEQUEL_CONTRIBUTION:
        sequel_claim_contribution(reader, match);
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
    reader->contributions = (drl_batch)DRL_BATCH(drl_contribution *);
    reader->waiting = (drl_batch)DRL_BATCH(sequel_waiting);
}

void drl_finish_sequels(drl_match_reader *reader)
{
    sequel_queue_waiting(reader);
    for (size_t i = 0; i < reader->contributions.count; i++) {
        drl_contribution *contribution = DRL_ITEMS(drl_contribution *, reader->contributions)[i];
        if (contribution != NULL)
            sequel_remove_contribution(reader->engine, contribution);
    }
    drl_batch_free(reader->engine, &reader->contributions);
    drl_batch_free(reader->engine, &reader->waiting);
}
