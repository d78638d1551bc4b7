/* Queries. A call or a host's question is a seed token, and the query's stages do the rest. Their
 * last outlet hands each row back: to the calling stage as a token, or to the asker as news. */
#include "asking.h"

#include "listing.h"
#include "watches.h"

typedef union drl_row_record {
    drl_token *token;
    drl_answer *answer;
} drl_row_record;

static bool asking_give_answer(drl_engine *engine, drl_asker *asker, drl_match *match,
                               const void *row)
{
    drl_row_record *record = drl_outlet_record(match);
    drl_answer *answer = record->answer;
    if (answer == NULL) {
        answer = drl_new_record(engine, sizeof *answer);
        if (answer == NULL)
            return false;
        *answer = (drl_answer){.match = match};
        drl_enlist(engine, &asker->news, &answer->news);
        DRL_SET(engine, record->answer, answer);
    } else if (drl_ring_is_empty(&answer->news)) {
        drl_enlist(engine, &asker->news, &answer->news);
    }
    drl_refer(engine, &answer->row, row);
    return true;
}

static void asking_free_answer(drl_engine *engine, drl_answer *answer)
{
    drl_unlist(engine, &answer->news);
    drl_let_go(engine, answer->row);
    drl_free_record(engine, answer, sizeof *answer);
}

/* Whether the host asks, and not a stage. */
static bool asking_is_hosted(const drl_engine *engine, const drl_token *seed)
{
    return !DRL_HAS(engine->network, DRL_CHAINED_STAGES) || (seed->entry.flags & DRL_ENTRY_HOSTED);
}

static void asking_close_row(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    const drl_token *seed = drl_seed_of(stage, match);
    drl_row_record *record = drl_outlet_record(match);
    if (!asking_is_hosted(engine, seed)) {
        drl_drop_token(engine, &record->token);
        return;
    }
    drl_answer *answer = record->answer;
    DRL_SET(engine, record->answer, NULL);
    if (answer == NULL)
        return;
    if (answer->number == 0) {
        asking_free_answer(engine, answer); /* it came and went untold */
        return;
    }
    DRL_SET(engine, answer->match, NULL);
    drl_relist(engine, &((drl_asker *)seed->source)->news, &answer->news);
}

static bool asking_open_row(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    const void *row = stage->with.row(engine, match);
    if (drl_faulted(engine)) {
        if (!DRL_HAS(engine->network, DRL_FAULTING_TESTS) || !drl_defer_fault(engine))
            return false;
        asking_close_row(engine, stage, match);
        return true;
    }
    const drl_token *seed = drl_seed_of(stage, match);
    if (asking_is_hosted(engine, seed))
        return asking_give_answer(engine, seed->source, match, row);
    drl_row_record *record = drl_outlet_record(match);
    drl_id rows = drl_plan_of(engine->network, seed->source)->tokens;
    return drl_put_token(engine, &record->token, rows, seed->source, row, 0);
}

const drl_outlet drl_to_rows = {
    .record_size = sizeof(drl_row_record),
    .is_end = true,
    .open = asking_open_row,
    .close = asking_close_row,
};

static int asking_news_order(const drl_ring *left, const drl_ring *right)
{
    const drl_answer *a = drl_answer_in(left), *b = drl_answer_in(right);
    if (a->match == NULL && b->match == NULL)
        return drl_order_of(a->number, b->number);
    if (a->match == NULL || b->match == NULL)
        return a->match == NULL ? -1 : 1;
    if (a->match->stage != b->match->stage)
        return drl_order_of(a->match->stage, b->match->stage);
    return drl_order_matches(a->match, b->match);
}

void drl_sort_news(drl_engine *engine, drl_asker *asker)
{
    drl_sort_list(engine, &asker->news, asking_news_order);
}

void drl_answer_told(drl_engine *engine, drl_answer *answer)
{
    if (answer->number == 0)
        DRL_SET(engine, answer->number, ++engine->network->clock);
    if (answer->match == NULL)
        asking_free_answer(engine, answer);
    else
        drl_unlist(engine, &answer->news);
}

static bool asking_find_rows(drl_engine *engine, drl_asker *asker, const void *arguments)
{
    drl_network *network = engine->network;
    drl_id seeds = network->plan->stages.at[asker->unit->plan->first_stage].positions.at[0].set;
    if (!drl_put_token(engine, &asker->seed, seeds, asker, arguments,
                       DRL_ENTRY_SEED | DRL_ENTRY_HOSTED))
        return false;

    DRL_SET(engine, asker->unit->is_stale, true);
    bool is_pulled = DRL_HAS(network, DRL_CHAINED_STAGES) && network->looking != NULL;
    if (is_pulled ? !drl_run_stages(engine, asker->unit) : !drl_look(engine, asker->unit))
        return false;
    drl_sort_news(engine, asker);
    return is_pulled || !drl_raise_if_deferred(engine, asker->unit);
}

/* Nobody will finish the look that memory ran out in, unless the query is also a live one. */
DRL_COLD static void asking_drop_fault(drl_engine *engine, const drl_unit *unit)
{
    const drl_ring *watches = &engine->network->watches;
    for (drl_ring *member = watches->next; member != watches; member = member->next)
        if (drl_watch_in(member)->asker->unit == unit)
            return;
    drl_release_faults(engine, unit);
    drl_raise_deferred(engine, unit); /* gives way to the pending one */
}

drl_asker *drl_start_asking(drl_engine *engine, drl_id unit, const void *arguments)
{
    drl_asker *asker = drl_new_record(engine, sizeof *asker);
    if (asker == NULL)
        return NULL;
    asker->unit = &engine->network->units[unit];
    asker->seed = NULL;
    drl_ring_init(&asker->news);
    if (asking_find_rows(engine, asker, arguments))
        return asker;
    if (DRL_HAS(engine->network, DRL_FAULTING_TESTS) && drl_out_of_memory(engine) &&
        engine->network->looking == NULL)
        asking_drop_fault(engine, asker->unit);
    drl_stop_asking(engine, asker);
    return NULL;
}

void drl_stop_asking(drl_engine *engine, drl_asker *asker)
{
    drl_drop_token(engine, &asker->seed);
    drl_bury(engine);
    while (drl_has_more(engine, &asker->news))
        asking_free_answer(engine, drl_answer_in(asker->news.next));
    drl_free_record(engine, asker, sizeof *asker);
}

bool drl_begin_query(drl_engine *engine)
{
    drl_network *network = engine->network;
    if (network->is_testing)
        drl_fail(engine, DRL_BUSY, "a function that a condition calls may not ask a query");
    if (!drl_goes_on(engine))
        drl_raise_no_memory(engine);
    if (drl_faulted(engine))
        return false;
    network->is_testing = true;
    if (!network->is_in_consequence && !drl_settle_facts(engine))
        network->is_testing = false;
    return network->is_testing;
}

static drl_listing *asking_list_rows(drl_engine *engine, const drl_asker *asker, size_t row_size)
{
    size_t count = 0;
    for (const drl_ring *member = asker->news.next; member != &asker->news; member = member->next)
        count++;
    drl_listing *listing = drl_new_listing(engine, count, row_size);
    if (listing == NULL)
        return NULL;
    for (const drl_ring *member = asker->news.next; member != &asker->news; member = member->next)
        drl_listing_add(listing, drl_answer_in(member)->row, row_size);
    return listing;
}

const void *drl_ask(drl_engine *engine, const drl_query *query, const void *arguments)
{
    if (!drl_begin_query(engine))
        return NULL;
    drl_asker *asker = drl_start_asking(engine, query->unit, arguments);
    drl_listing *rows = NULL;
    if (asker != NULL) {
        rows = asking_list_rows(engine, asker, query->row->size);
        drl_stop_asking(engine, asker);
    }
    engine->network->is_testing = false;
    return rows;
}

const drl_query *drl_queries(const drl_ruleset *rules, size_t *count)
{
    *count = rules->network->queries.count;
    return rules->network->queries.at;
}

drl_property drl_property_named(const drl_ruleset *rules, const char *name)
{
    for (drl_id i = 0; i < rules->network->property_names.count; i++) {
        const drl_property_name *known = &rules->network->property_names.at[i];
        if (drl_is_same_name(known->name, name))
            return known->property;
    }
    return DRL_UNWATCHED_PROPERTY;
}
