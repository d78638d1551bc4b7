/* The place of a rule's match on the agenda, and the logical facts that it supports. */
#include "match_reader.h"

#include "../conditions/records.h"
#include "../core/truth.h"

typedef struct queued_match {
    size_t place, number;
    drl_match *match;
} queued_match;

/* One of a fact that has gone still counts for when its rule is looked at. */
static drl_belief *queued_belief(drl_engine *engine, drl_fact *fact)
{
    if (fact != NULL)
        return drl_belief_of(engine, fact);
    drl_belief *belief = drl_new_record(engine, sizeof *belief);
    return belief != NULL ? memset(belief, 0, sizeof *belief) : NULL;
}

static void queued_read_supports(drl_match_reader *reader, drl_support *first)
{
    drl_engine *engine = reader->engine;
    drl_support *last = NULL;
    for (size_t left = drl_get_count(reader->in); drl_get_another(reader->in, &left);) {
        drl_fact *fact = drl_get_fact(reader->loader);
        reader->loader->has_withdrawn_support |= first == NULL;
        if (first == NULL)
            continue;
        drl_support *support = last == NULL ? first : drl_new_record(engine, sizeof *support);
        drl_belief *belief = support != NULL ? queued_belief(engine, fact) : NULL;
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

void drl_read_firing(drl_match_reader *reader, drl_match *match)
{
    size_t state = drl_get_count(reader->in);
    uint64_t number = drl_get_moment(reader->loader);
    int32_t salience = state == DRL_SAVED_WAITING ? (int32_t)drl_get_signed(reader->in) : 0;
    queued_read_supports(reader, drl_sequel_record(match));
    if (match == NULL)
        return;
    bool is_dynamic = drl_sequel_plan(reader, match)->outlet->enqueue != NULL;
    if (is_dynamic) {
        drl_salience_record *record = drl_outlet_record(match);
        record->number = number;
        record->salience = salience;
    }
    if (is_dynamic && state == DRL_SAVED_WAITING) {
        drl_wait_by_salience(reader->engine, match);
    } else if (!is_dynamic && state >= DRL_SAVED_WAITING) {
        drl_batch_add(reader->engine, &reader->waiting,
                      &(queued_match){state, reader->waiting.count, match});
    } else if (state != DRL_SAVED_DORMANT) { /* or its salience was a constant, and is not now */
        match->flags |= DRL_MATCH_ARRIVED;
        drl_ring_append(&reader->engine->network->stages[match->stage].arrived, &match->queue);
        reader->rule->has_arrivals = true;
    }
}

static int queued_match_order(const void *left, const void *right)
{
    const queued_match *a = left, *b = right;
    return a->place != b->place ? drl_order_of(a->place, b->place)
                                : drl_order_of(a->number, b->number);
}

void drl_queue_waiting(drl_match_reader *reader)
{
    drl_batch_sort(&reader->waiting, queued_match_order);
    for (size_t i = 0; i < reader->waiting.count; i++) {
        drl_match *match = DRL_ITEMS(queued_match, reader->waiting)[i].match;
        match->flags |= DRL_MATCH_WAITING;
        drl_ring_append(&reader->engine->network->stages[match->stage].waiting, &match->queue);
    }
    drl_batch_free(reader->engine, &reader->waiting);
}

void drl_start_waiting(drl_match_reader *reader)
{
    reader->waiting = (drl_batch)DRL_BATCH(queued_match);
}
