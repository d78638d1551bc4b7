/* The totals of an accumulate, and what each match of its source has contributed. */
#include "match_reader.h"

#include "../conditions/records.h"

/* Its own match comes later, so a stand-in holds it until then. NULL on a fault, or a misfit. */
static drl_match *totals_new_contribution(drl_match_reader *reader, drl_tally *tally,
                                          const drl_stored_object *value)
{
    const drl_saved_stage *owner = &reader->loader->schema->stages[tally->owner->stage];
    bool fits = value == NULL ? owner->may_contribute_null
                              : drl_is_instance(value->object, owner->contribution);
    reader->is_misfit |= !fits;
    drl_match *stand_in = fits ? drl_new_stand_in(reader->engine) : NULL;
    if (stand_in == NULL)
        return NULL;
    drl_contribution *contribution = drl_contribution_of(stand_in);
    const drl_type *item = drl_plan_of_tally(reader->engine->network, tally)->item;
    contribution->tally = tally;
    if (item != NULL && value != NULL)
        memcpy(&contribution->value, value->object, item->size);
    else
        drl_init_reference(&contribution->value.object, value != NULL ? value->object : NULL);
    return stand_in;
}

static void totals_read_contributions(drl_match_reader *reader, drl_tally *tally, bool are_counted)
{
    drl_engine *engine = reader->engine;
    for (size_t left = drl_get_count(reader->in); drl_get_another(reader->in, &left);) {
        const drl_stored_object *value = drl_get_stored(reader->loader);
        drl_match *stand_in = NULL;
        if (!drl_batch_add(engine, &reader->contributions, &stand_in) || tally == NULL)
            continue;
        stand_in = totals_new_contribution(reader, tally, value);
        if (stand_in == NULL)
            continue;
        drl_contribution_of(stand_in)->number = are_counted ? ++engine->network->clock : 0;
        drl_ring_append(are_counted ? &tally->counted : &tally->added, &stand_in->queue);
        drl_match **all = reader->contributions.at;
        all[reader->contributions.count - 1] = stand_in;
    }
}

static void totals_read_tally(drl_match_reader *reader, drl_match *owner, bool is_grouped)
{
    drl_engine *engine = reader->engine;
    const drl_stored_object *key = drl_get_stored(reader->loader);
    const drl_stored_object *totals = drl_get_stored(reader->loader);
    bool is_changed = drl_get_at_most(reader->in, 1) != 0;
    drl_tally *tally = NULL;
    reader->is_misfit |= owner != NULL && key != NULL && key->object == NULL;
    if (owner != NULL && (totals == NULL || drl_sequel_accepts(reader, owner, totals)))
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
    drl_token *token = drl_read_aged_step(reader, owner, tally != NULL ? owner : NULL);
    if (tally != NULL)
        tally->token = token;
    totals_read_contributions(reader, tally, true);
    totals_read_contributions(reader, tally, false);
}

void drl_read_totals(drl_match_reader *reader, drl_match *match, bool is_grouped)
{
    drl_totals_record *record = drl_sequel_record(match);
    size_t step_count = reader->steps.count;
    if (record != NULL)
        drl_ring_init(&record->tallies);
    drl_read_step(reader, match, record != NULL ? &record->seed : NULL, DRL_ENTRY_SEED);
    if (reader->steps.count == step_count)
        return;
    if (record == NULL || record->seed == NULL)
        match = NULL;
    size_t left = drl_get_at_most(reader->in, is_grouped ? INT32_MAX : 1);
    if (match != NULL && left == 0 && !is_grouped)
        drl_new_tally(reader->engine, match, NULL);
    while (drl_get_another(reader->in, &left))
        totals_read_tally(reader, match, is_grouped);
}

void drl_claim_contribution(drl_match_reader *reader, drl_match *match)
{
    size_t number = drl_get_at_most(reader->in, reader->contributions.count);
    if (number == 0 || match == NULL)
        return;
    drl_match **saved = &DRL_ITEMS(drl_match *, reader->contributions)[number - 1];
    const drl_match *owner = drl_seed_of(drl_sequel_plan(reader, match), match)->source;
    if (drl_expect(reader->in,
                   *saved != NULL && drl_contribution_of(*saved)->tally->owner == owner)) {
        drl_move_contribution(reader->engine, *saved, match);
        *saved = NULL;
    }
}

void drl_drop_unclaimed(drl_match_reader *reader)
{
    for (size_t i = 0; i < reader->contributions.count; i++) {
        drl_match *stand_in = DRL_ITEMS(drl_match *, reader->contributions)[i];
        if (stand_in != NULL)
            drl_withdraw_contribution(reader->engine, stand_in);
    }
    drl_batch_free(reader->engine, &reader->contributions);
}
