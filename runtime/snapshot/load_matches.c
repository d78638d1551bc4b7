/* Making a rule's matches from their facts. See save_matches.c for their order. */
#include "match_reader.h"

typedef struct read_head {
    drl_id stage;
    bool is_kept;
    drl_entry *entries[DRL_MAX_POSITIONS];
} read_head;

static const drl_stage_plan *read_plan_of(const drl_match_reader *reader, drl_id stage)
{
    return &reader->engine->network->plan->stages.at[stage];
}

static bool read_fits(drl_match_reader *reader, bool condition)
{
    reader->is_misfit |= !condition;
    return !reader->is_misfit && !drl_faulted(reader->engine);
}

static bool read_find_stage(drl_match_reader *reader, const drl_token *token, size_t branch,
                            drl_id *found)
{
    const drl_unit_plan *rule = reader->rule->plan;
    for (size_t i = 0; i < rule->stage_count; i++) {
        *found = (drl_id)(rule->first_stage + i);
        if (drl_stage_follows(reader->loader->schema, *found, token) && branch-- == 0)
            return true;
    }
    return false;
}

static drl_entry *read_entry_in(const drl_fact *fact, drl_id set)
{
    drl_entry *entry = fact != NULL ? fact->entries : NULL;
    while (entry != NULL && entry->set != set)
        entry = entry->sibling;
    return entry;
}

/* A fact that has left the pattern since the rule's last look is a ghost in its set. */
static drl_entry *read_entry_for(drl_match_reader *reader, drl_fact *fact, drl_id set)
{
    if (fact == NULL || !drl_is_instance(fact->object, reader->loader->schema->set_types[set]))
        return NULL;
    drl_entry *entry = read_entry_in(fact, set);
    return entry != NULL ? entry : drl_add_ghost(reader->engine, fact, set);
}

static void read_facts(drl_match_reader *reader, read_head *head, drl_token *token)
{
    const drl_stage_plan *stage = head->is_kept ? read_plan_of(reader, head->stage) : NULL;
    size_t position = 0;
    if (stage != NULL && !drl_is_pattern_set(reader->loader->schema, stage->positions.at[0].set))
        head->entries[position++] = token ? &token->entry : &reader->engine->network->start.entry;
    size_t left = drl_get_count(reader->in);
    head->is_kept = stage != NULL && read_fits(reader, position + left == stage->positions.count);
    for (; drl_get_another(reader->in, &left); position++) {
        drl_fact *fact = drl_get_fact(reader->loader);
        if (stage != NULL && head->is_kept) {
            head->entries[position] =
                read_entry_for(reader, fact, stage->positions.at[position].set);
            head->is_kept = head->entries[position] != NULL;
        }
    }
}

static drl_match *read_new_match(drl_engine *engine, const read_head *head)
{
    const drl_stage_plan *plan = &engine->network->plan->stages.at[head->stage];
    drl_match *match = drl_faulted(engine) ? NULL : drl_new_record(engine, drl_match_size(plan));
    if (match == NULL)
        return NULL;
    memset(match, 0, drl_match_size(plan));
    drl_ring_init(&match->queue);
    drl_ring_init(&match->pending);
    match->stage = (drl_stored_id)head->stage;
    DRL_LINK_COUNT(match) = (uint32_t)plan->positions.count + plan->guards.count;
    drl_stage *stage = &engine->network->stages[head->stage];
    for (uint32_t i = 0; i < DRL_LINK_COUNT(match); i++) {
        drl_link *link = &match->links[i];
        link->node.position = (uint16_t)i;
        link->node.flags = DRL_NODE_LINK | (i < plan->positions.count ? 0 : DRL_NODE_GUARD);
        if (i >= plan->positions.count)
            continue;
        link->entry = head->entries[i];
        drl_chain_push(&link->entry->links, &link->node);
        if ((link->entry->flags & DRL_ENTRY_GHOST) || link->entry->stamp > stage->seen) {
            match->flags |= DRL_MATCH_SUSPECT;
            drl_ring_move(&stage->suspects, &match->pending);
        }
    }
    return match;
}

static void read_witness(drl_match_reader *reader, drl_match *match, size_t index)
{
    drl_engine *engine = reader->engine;
    size_t state = drl_get_at_most(reader->in, DRL_WITNESS_NAMED);
    const drl_fact *named = state == DRL_WITNESS_NAMED ? drl_get_fact(reader->loader) : NULL;
    if (match == NULL || drl_faulted(engine))
        return;
    const drl_stage_plan *stage = read_plan_of(reader, match->stage);
    const drl_guard *guard = &stage->guards.at[index];
    drl_entry *witness = state == DRL_WITNESS_SOME ? drl_find_witness(engine, guard, match)
                                                   : read_entry_in(named, guard->set);
    if (state == DRL_WITNESS_NONE || (witness != NULL && !(witness->flags & DRL_ENTRY_GHOST)))
        drl_give_witness(engine, guard, &match->links[stage->positions.count + index], witness);
}

static void read_flags(drl_match_reader *reader, drl_match *match, size_t flags)
{
    drl_network *network = reader->engine->network;
    const drl_stage_plan *stage = read_plan_of(reader, match->stage);
    bool is_faulty = (flags & DRL_SAVED_FAULTY) && stage->recheck != NULL;
    network->has_met_faulty |= is_faulty;
    drl_flag_match(reader->engine, match, 0,
                   ((flags & DRL_SAVED_HOLDS) ? DRL_MATCH_OPEN : 0U) |
                       ((flags & DRL_SAVED_UNFINISHED) ? DRL_MATCH_REACHED : 0U) |
                       (is_faulty ? DRL_MATCH_FAULTY : 0U) |
                       ((flags & DRL_SAVED_CANCELLED) ? DRL_MATCH_CANCELLED : 0U) |
                       ((flags & DRL_SAVED_PARKED) ? DRL_MATCH_PARKED : 0U) |
                       ((flags & DRL_SAVED_DISABLED) ? DRL_MATCH_DISABLED : 0U) |
                       ((flags & DRL_SAVED_REPORTED) ? DRL_MATCH_REPORTED : 0U));
    if (flags & DRL_SAVED_FIRING)
        network->firing = match;
    /* The review does nothing to a match that agrees with its witnesses. */
    if (stage->guards.count > 0 || (flags & DRL_SAVED_UNFINISHED) ||
        ((flags & DRL_SAVED_FAULTY) && !is_faulty))
        drl_ask_review(reader->engine, match);
}

/* `is_kept` is false if the step that it follows is not. */
static drl_match *read_match(drl_match_reader *reader, drl_token *token, bool is_kept)
{
    size_t branch = drl_get_count(reader->in);
    drl_sequel sequel = (drl_sequel)drl_get_at_most(reader->in, DRL_SEQUEL_COUNT - 1);
    size_t flags = drl_get_at_most(reader->in, DRL_SAVED_MATCH_FLAGS);
    read_head head = {0};
    head.is_kept = is_kept &&
                   read_fits(reader, read_find_stage(reader, token, branch, &head.stage)) &&
                   read_fits(reader, reader->loader->schema->stages[head.stage].sequel == sequel);
    read_facts(reader, &head, token);
    size_t left = drl_get_count(reader->in);
    drl_match *match = NULL;
    if (head.is_kept && read_fits(reader, left == read_plan_of(reader, head.stage)->guards.count))
        match = read_new_match(reader->engine, &head);
    for (size_t i = 0; drl_get_another(reader->in, &left); i++)
        read_witness(reader, match, i);
    if (match != NULL)
        read_flags(reader, match,
                   sequel == DRL_SEQUEL_FIRING ? flags : flags & ~(size_t)DRL_SAVED_FIRING);
    if (flags & DRL_SAVED_HOLDS)
        drl_read_sequel(reader, match, sequel);
    return match;
}

static void read_tree(drl_match_reader *reader, drl_batch *first_matches)
{
    for (size_t left = drl_get_count(reader->in); drl_get_another(reader->in, &left);) {
        const drl_match *match = read_match(reader, NULL, reader->rule != NULL);
        if (match != NULL)
            drl_batch_add(reader->engine, first_matches, &match);
    }
    for (size_t i = 0; i < reader->steps.count && !drl_faulted(reader->engine); i++) {
        drl_token *token = DRL_ITEMS(drl_token *, reader->steps)[i];
        for (size_t left = drl_get_count(reader->in); drl_get_another(reader->in, &left);)
            read_match(reader, token, token != NULL);
    }
}

bool drl_load_matches(drl_loader *loader, drl_unit *rule)
{
    drl_engine *engine = loader->engine;
    drl_match_reader reader = {.loader = loader,
                               .engine = engine,
                               .in = &loader->in,
                               .rule = rule,
                               .steps = DRL_BATCH(drl_token *),
                               .changed_steps = DRL_BATCH(drl_token *)};
    drl_batch first_matches = DRL_BATCH(drl_match *);
    drl_start_sequels(&reader);
    read_tree(&reader, &first_matches);
    drl_finish_sequels(&reader);
    for (size_t i = 0; i < reader.changed_steps.count && !drl_faulted(engine); i++) {
        drl_token *token = DRL_ITEMS(drl_token *, reader.changed_steps)[i];
        drl_touch_token(engine, token, token->value);
    }
    if (reader.is_misfit) {
        loader->has_withdrawn_support |= rule->supports > 0;
        for (size_t i = 0; i < first_matches.count; i++)
            drl_condemn(engine, DRL_ITEMS(drl_match *, first_matches)[i]);
        drl_bury(engine);
    }
    drl_batch_free(engine, &first_matches);
    drl_batch_free(engine, &reader.steps);
    drl_batch_free(engine, &reader.changed_steps);
    return !reader.is_misfit;
}
