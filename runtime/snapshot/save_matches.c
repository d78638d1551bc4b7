/* Writing a rule's matches. They form a tree: a partial match has *steps*, which are its tokens,
 * and each step leads to matches of the conditions after it. The tree is written breadth first. */
#include "saver.h"

#include "../conditions/records.h"
#include "../core/truth.h"

typedef struct match_writer {
    drl_saver *saver;
    drl_outstream *out;
    drl_engine *engine;
    const drl_unit_plan *rule;
    drl_batch steps;       /* the tokens that have been written */
    drl_batch matches;     /* of one of those */
    drl_numbering waiting; /* matches, in the order of their queues */
    drl_numbering counted; /* the holders of contributions */
    drl_batch scratch;     /* pointers, for sorting */
} match_writer;

static int written_match_order(const void *left, const void *right)
{
    const drl_match *a = *(drl_match *const *)left, *b = *(drl_match *const *)right;
    return a->stage != b->stage ? drl_order_of(a->stage, b->stage) : drl_order_matches(a, b);
}

static void written_gather(drl_engine *engine, const drl_entry *entry, drl_batch *matches)
{
    for (drl_node *node = entry->links; node != NULL; node = node->next) {
        const drl_match *match = drl_match_of_link(node);
        if (node == &match->links[0].node)
            drl_batch_add(engine, matches, &match);
    }
}

void drl_gather_first_matches(drl_saver *saver)
{
    const drl_network *network = saver->engine->network;
    written_gather(saver->engine, &network->start.entry, &saver->first_matches);
    for (drl_ring *member = network->facts.next; member != &network->facts; member = member->next)
        for (const drl_entry *entry = DRL_OWNER(drl_fact, all, member)->entries; entry != NULL;
             entry = entry->sibling)
            written_gather(saver->engine, entry, &saver->first_matches);
    drl_batch_sort(&saver->first_matches, written_match_order);
}

/* Only a look that ran out of memory leaves a token that the next stage has not seen. */
static void written_put_step(match_writer *writer, const drl_token *token)
{
    if (token == NULL) {
        drl_put_number(writer->out, DRL_SAVED_STEP_NONE);
        return;
    }
    bool is_changed = false;
    for (drl_id i = 0; i < writer->rule->stage_count; i++) {
        drl_id stage = (drl_id)(writer->rule->first_stage + i);
        is_changed |= drl_stage_follows(writer->saver->schema, stage, token) &&
                      token->entry.stamp > writer->engine->network->stages[stage].seen;
    }
    drl_put_number(writer->out, is_changed ? DRL_SAVED_STEP_CHANGED : DRL_SAVED_STEP_SEEN);
    drl_put_object(writer->saver, token->value);
    drl_batch_add(writer->engine, &writer->steps, &token);
}

static void written_put_aged_step(match_writer *writer, const drl_token *token)
{
    written_put_step(writer, token);
    if (token != NULL)
        drl_put_moment(writer->saver, token->entry.age);
}

static void written_put_firing(match_writer *writer, const drl_match *match, bool is_dynamic)
{
    size_t state = (match->flags & DRL_MATCH_ARRIVED) ? DRL_SAVED_FOUND : DRL_SAVED_DORMANT;
    if (match->flags & DRL_MATCH_WAITING)
        state = DRL_SAVED_WAITING + drl_number_of(&writer->waiting, match);
    drl_put_number(writer->out, state);
    const drl_salience_record *record = drl_outlet_record(match);
    drl_put_moment(writer->saver, is_dynamic ? record->number : 0);
    if (state == DRL_SAVED_WAITING)
        drl_put_signed(writer->out, record->salience);

    const drl_support *first = drl_has_supports(match) ? drl_outlet_record(match) : NULL;
    size_t count = 0;
    for (const drl_support *support = first; support != NULL; support = support->next)
        count++;
    drl_put_number(writer->out, count);
    for (const drl_support *support = first; support != NULL; support = support->next)
        drl_put_object(writer->saver, support->belief->fact ? support->belief->fact->object : NULL);
}

static int written_token_order(const void *left, const void *right)
{
    return drl_order_of((*(drl_entry *const *)left)->age, (*(drl_entry *const *)right)->age);
}

static void written_put_elements(match_writer *writer, const drl_entry *first)
{
    writer->scratch.count = 0;
    for (const drl_entry *entry = first; entry != NULL; entry = entry->sibling)
        drl_batch_add(writer->engine, &writer->scratch, &entry);
    drl_batch_sort(&writer->scratch, written_token_order);
    for (size_t i = 0; i < writer->scratch.count; i++)
        written_put_step(writer, DRL_ITEMS(const drl_token *, writer->scratch)[i]);
    written_put_step(writer, NULL);
}

static int written_contribution_order(const void *left, const void *right)
{
    return drl_order_of(drl_contribution_of(*(drl_match *const *)left)->number,
                        drl_contribution_of(*(drl_match *const *)right)->number);
}

static void written_gather_contributions(match_writer *writer, const drl_ring *list)
{
    for (drl_ring *member = list->next; member != list; member = member->next) {
        const drl_match *match = drl_queued_match(member);
        drl_batch_add(writer->engine, &writer->scratch, &match);
    }
}

/* An item that is held by value is saved as an object, which the survey makes. */
static const void *written_item(drl_saver *saver, const drl_type *type, const void *fields)
{
    if (!drl_is_surveying(saver))
        return DRL_ITEMS(const void *, saver->items)[saver->items_written++];
    void *item = drl_faulted(saver->engine) ? NULL : drl_new_object(saver->engine, type);
    if (item != NULL) {
        memcpy(item, fields, type->size);
        drl_batch_add(saver->engine, &saver->items, &item);
    }
    return item;
}

static void written_put_contributions(match_writer *writer, const drl_tally *tally)
{
    const drl_type *item = drl_plan_of_tally(writer->engine->network, tally)->item;
    drl_put_number(writer->out, writer->scratch.count);
    for (size_t i = 0; i < writer->scratch.count; i++) {
        const drl_match *match = DRL_ITEMS(const drl_match *, writer->scratch)[i];
        const drl_contributed *value = &drl_contribution_of(match)->value;
        drl_give_number(writer->engine, &writer->counted, match);
        drl_put_object(writer->saver,
                       item != NULL ? written_item(writer->saver, item, value) : value->object);
    }
    writer->scratch.count = 0;
}

static void written_put_tally(match_writer *writer, const drl_tally *tally)
{
    drl_put_object(writer->saver, tally->key);
    drl_put_object(writer->saver, tally->totals);
    drl_put_number(writer->out, !drl_ring_is_empty(&tally->changed));
    written_put_aged_step(writer, tally->token);
    writer->scratch.count = 0;
    written_gather_contributions(writer, &tally->counted);
    written_gather_contributions(writer, &tally->removed);
    drl_batch_sort(&writer->scratch, written_contribution_order);
    written_put_contributions(writer, tally);
    written_gather_contributions(writer, &tally->added);
    written_put_contributions(writer, tally);
}

static void written_put_totals(match_writer *writer, const drl_totals_record *record)
{
    written_put_step(writer, record->seed);
    if (record->seed == NULL)
        return;
    size_t count = 0;
    for (drl_ring *member = record->tallies.next; member != &record->tallies; member = member->next)
        count++;
    drl_put_number(writer->out, count);
    for (drl_ring *member = record->tallies.next; member != &record->tallies; member = member->next)
        written_put_tally(writer, DRL_OWNER(drl_tally, siblings, member));
}

static void written_put_group(match_writer *writer, const drl_group_record *record)
{
    written_put_step(writer, record->seed);
    written_put_step(writer, record->token);
    drl_put_number(writer->out, record->is_reached);
}

static void written_put_wait(match_writer *writer, const drl_match *match)
{
    drl_saved_wait saved = {0};
    size_t count = writer->saver->schema->time->describe_wait(match, &saved);
    drl_put_number(writer->out, count);
    for (size_t i = 0; i < count; i++)
        drl_put_signed(writer->out, saved.numbers[i]);
    drl_put_moment(writer->saver, saved.found);
    written_put_aged_step(writer, saved.token);
}

static void written_put_sequel(match_writer *writer, const drl_match *match, drl_sequel sequel)
{
    const void *record = drl_outlet_record(match);
    switch (sequel) {
    case DRL_SEQUEL_FIRING:
        written_put_firing(writer, match,
                           drl_plan_of(writer->engine->network, match)->outlet->enqueue != NULL);
        break;
    case DRL_SEQUEL_MORE:
        written_put_step(writer, *(drl_token *const *)record);
        break;
    case DRL_SEQUEL_FROM:
    case DRL_SEQUEL_PULL:
        written_put_elements(writer, *(drl_entry *const *)record);
        break;
    case DRL_SEQUEL_GROUP:
        written_put_group(writer, record);
        break;
    case DRL_SEQUEL_ACCUMULATE:
    case DRL_SEQUEL_GROUP_BY:
        written_put_totals(writer, record);
        break;
    case DRL_SEQUEL_CONTRIBUTION:
        drl_put_number(writer->out, drl_contribution_of(match)->tally != NULL
                                        ? drl_number_of(&writer->counted, match)
                                        : 0);
        break;
    case DRL_SEQUEL_CALL:
        written_put_step(writer, ((const drl_call_record *)record)->seed);
        break;
    case DRL_SEQUEL_ROW:
        written_put_aged_step(writer, *(drl_token *const *)record);
        break;
    case DRL_SEQUEL_WAIT:
        written_put_wait(writer, match);
        break;
    default:
        break;
    }
}

/* Which of several witnesses a match keeps may depend on addresses, so one is named only if no
 * search would find any: when it has changed, and the rules have not been told. */
static unsigned written_witness_state(drl_engine *engine, const drl_guard *guard,
                                      const drl_match *match, const drl_link *link)
{
    if (link->entry == NULL && link->node.back != NULL)
        return DRL_WITNESS_NONE;
    if (link->entry != NULL &&
        (guard->test == NULL || guard->test(engine, match, link->entry->object)))
        return DRL_WITNESS_SOME;
    if (drl_find_witness(engine, guard, match) != NULL)
        return DRL_WITNESS_SOME;
    return link->entry != NULL ? DRL_WITNESS_NAMED : DRL_WITNESS_UNKNOWN;
}

static void written_put_witnesses(match_writer *writer, const drl_stage_plan *stage,
                                  const drl_match *match)
{
    bool is_known = !(match->flags & DRL_MATCH_SUSPECT) && !drl_is_surveying(writer->saver);
    drl_put_number(writer->out, stage->guards.count);
    for (drl_id i = 0; i < stage->guards.count; i++) {
        const drl_guard *guard = &stage->guards.at[i];
        const drl_link *link = &match->links[stage->positions.count + i];
        unsigned state = is_known && !drl_faulted(writer->engine)
                             ? written_witness_state(writer->engine, guard, match, link)
                             : DRL_WITNESS_UNKNOWN;
        drl_put_number(writer->out, state);
        if (state == DRL_WITNESS_NAMED)
            drl_put_object(writer->saver, link->entry->object);
        is_known = state != DRL_WITNESS_UNKNOWN && (state != DRL_WITNESS_NONE) == guard->is_exists;
    }
}

static unsigned written_flags_of(const drl_network *network, const drl_match *match)
{
    return ((match->flags & DRL_MATCH_OPEN) ? DRL_SAVED_HOLDS : 0U) |
           ((match->flags & DRL_MATCH_REACHED) ? DRL_SAVED_UNFINISHED : 0U) |
           ((match->flags & DRL_MATCH_FAULTY) ? DRL_SAVED_FAULTY : 0U) |
           ((match->flags & DRL_MATCH_REPORTED) ? DRL_SAVED_REPORTED : 0U) |
           ((match->flags & DRL_MATCH_CANCELLED) ? DRL_SAVED_CANCELLED : 0U) |
           ((match->flags & DRL_MATCH_PARKED) ? DRL_SAVED_PARKED : 0U) |
           ((match->flags & DRL_MATCH_DISABLED) ? DRL_SAVED_DISABLED : 0U) |
           (match == network->firing ? DRL_SAVED_FIRING : 0U);
}

static void written_put_match(match_writer *writer, const drl_match *match, const drl_token *token)
{
    const drl_schema *schema = writer->saver->schema;
    const drl_stage_plan *stage = drl_plan_of(writer->engine->network, match);
    size_t branch = 0;
    for (drl_id earlier = writer->rule->first_stage; earlier < match->stage; earlier++)
        branch += drl_stage_follows(schema, earlier, token);
    drl_sequel sequel = (drl_sequel)schema->stages[match->stage].sequel;
    drl_put_number(writer->out, branch);
    drl_put_number(writer->out, sequel);
    drl_put_number(writer->out, written_flags_of(writer->engine->network, match));

    size_t first = drl_is_pattern_set(schema, stage->positions.at[0].set) ? 0 : 1;
    drl_put_number(writer->out, stage->positions.count - first);
    for (size_t i = first; i < stage->positions.count; i++)
        drl_put_object(writer->saver, drl_at(match, i));
    written_put_witnesses(writer, stage, match);
    if (match->flags & DRL_MATCH_OPEN)
        written_put_sequel(writer, match, sequel);
}

static void written_put_matches(match_writer *writer, drl_match *const *matches, size_t first,
                                size_t end, const drl_token *token)
{
    drl_put_number(writer->out, end - first);
    for (size_t i = first; i < end && !drl_faulted(writer->engine); i++)
        written_put_match(writer, matches[i], token);
}

static int written_stage_order(const void *match, const void *stage)
{
    return drl_order_of((*(drl_match *const *)match)->stage, *(const size_t *)stage);
}

static void written_number_waiting(match_writer *writer)
{
    const drl_network *network = writer->engine->network;
    for (size_t i = 0; i < writer->rule->stage_count; i++) {
        size_t stage = writer->rule->first_stage + i;
        const drl_ring *queue = &network->stages[stage].waiting;
        if (network->plan->stages.at[stage].outlet->enqueue != NULL)
            continue;
        for (drl_ring *member = queue->next; member != queue; member = member->next)
            drl_give_number(writer->engine, &writer->waiting, drl_queued_match(member));
    }
}

void drl_save_matches(drl_saver *saver, const drl_unit *rule)
{
    drl_engine *engine = saver->engine;
    match_writer writer = {.saver = saver,
                           .out = &saver->out,
                           .engine = engine,
                           .rule = rule->plan,
                           .steps = DRL_BATCH(drl_token *),
                           .matches = DRL_BATCH(drl_match *),
                           .waiting = DRL_NUMBERING,
                           .counted = DRL_NUMBERING,
                           .scratch = DRL_BATCH(void *)};
    written_number_waiting(&writer);
    size_t first = rule->plan->first_stage, end = first + rule->plan->stage_count;
    written_put_matches(&writer, saver->first_matches.at,
                        drl_batch_search(&saver->first_matches, &first, written_stage_order),
                        drl_batch_search(&saver->first_matches, &end, written_stage_order), NULL);
    for (size_t i = 0; i < writer.steps.count && !drl_faulted(engine); i++) {
        const drl_token *token = DRL_ITEMS(const drl_token *, writer.steps)[i];
        writer.matches.count = 0;
        written_gather(engine, &token->entry, &writer.matches);
        drl_batch_sort(&writer.matches, written_match_order);
        written_put_matches(&writer, writer.matches.at, 0, writer.matches.count, token);
    }
    drl_batch_free(engine, &writer.steps);
    drl_batch_free(engine, &writer.matches);
    drl_numbering_free(engine, &writer.waiting);
    drl_numbering_free(engine, &writer.counted);
    drl_batch_free(engine, &writer.scratch);
}
