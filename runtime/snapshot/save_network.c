/* Writing the facts, the rules, what passes each pattern, and the agenda. */
#include "saver.h"

#include "../core/deferred.h"
#include "../core/exceptions.h"
#include "../core/truth.h"

static int saved_moment_order(const void *left, const void *right)
{
    return drl_order_of(*(const uint64_t *)left, *(const uint64_t *)right);
}

void drl_put_moment(drl_saver *saver, uint64_t moment)
{
    if (moment == 0)
        drl_put_number(&saver->out, 0);
    else if (drl_is_surveying(saver))
        drl_batch_add(saver->engine, &saver->moments, &moment);
    else
        drl_put_number(&saver->out,
                       drl_batch_search(&saver->moments, &moment, saved_moment_order) + 1);
}

void drl_rank_moments(drl_saver *saver)
{
    uint64_t *moments = saver->moments.at;
    size_t count = 0;
    drl_batch_sort(&saver->moments, saved_moment_order);
    for (size_t i = 0; i < saver->moments.count; i++)
        if (count == 0 || moments[i] != moments[count - 1])
            moments[count++] = moments[i];
    saver->moments.count = count;
}

static bool saved_key_has_changed(drl_saver *saver, const drl_fact *fact)
{
    drl_engine *engine = saver->engine;
    if (drl_is_surveying(saver) || drl_faulted(engine) || fact->belief == NULL ||
        fact->belief->key.back == NULL)
        return false;
    drl_mark mark = drl_mark_objects(engine);
    bool has_changed = drl_merging_hash(engine, fact->object) != fact->belief->key.hash;
    drl_forgive_fault(engine);
    drl_reclaim_since(engine, mark);
    return has_changed;
}

static unsigned saved_flag(bool is_set, unsigned flag)
{
    return is_set ? flag : 0U;
}

static void saved_put_change(drl_saver *saver, const drl_fact *fact)
{
    drl_put_object(saver, fact->object);
    drl_put_number(
        &saver->out,
        saved_flag(drl_has_change(fact, DRL_EVERY_PROPERTY), DRL_SAVED_UPDATE) |
            saved_flag(drl_has_change(fact, DRL_UNWATCHED_PROPERTY), DRL_SAVED_OTHER_PROPERTY));
    for (size_t i = 0; i < saver->schema->properties.count; i++)
        if (drl_has_change(fact, (drl_property)(DRL_FIRST_PROPERTY + i)))
            drl_put_text(&saver->out, saver->schema->properties.at[i]);
    drl_put_text(&saver->out, NULL);
}

static void saved_put_facts(drl_saver *saver)
{
    const drl_network *network = saver->engine->network;
    drl_put_section(&saver->out, DRL_SECTION_FACTS);
    drl_put_signed(&saver->out, saver->engine->clock);
    drl_put_number(&saver->out, saver->moments.count);
    for (drl_ring *member = network->facts.next; member != &network->facts; member = member->next) {
        const drl_fact *fact = DRL_OWNER(drl_fact, all, member);
        drl_put_number(&saver->out,
                       saved_flag(fact->belief && fact->belief->is_logical, DRL_SAVED_LOGICAL) |
                           saved_flag(drl_has_change(fact, DRL_NEW_FACT), DRL_SAVED_NEW) |
                           saved_flag(saved_key_has_changed(saver, fact), DRL_SAVED_KEY_CHANGED));
    }
    const drl_ring *changed = &network->changed_facts;
    for (drl_ring *member = changed->next; member != changed; member = member->next)
        saved_put_change(saver, DRL_OWNER(drl_fact, changed, member));
}

/* A look that ran out of memory counts as not begun. A query has no matches of its own. */
static uint64_t saved_last_look(const drl_network *network, const drl_unit_plan *plan)
{
    if ((plan->flags & DRL_IS_QUERY) || plan->stage_count == 0)
        return 0;
    uint64_t seen = network->stages[plan->first_stage].seen;
    for (drl_id i = 1; i < plan->stage_count; i++)
        if (network->stages[plan->first_stage + i].seen < seen)
            seen = network->stages[plan->first_stage + i].seen;
    return seen;
}

static void saved_put_rule(drl_saver *saver, const drl_saved_rule *row)
{
    drl_outstream *out = &saver->out;
    const drl_network *network = saver->engine->network;
    const drl_unit *rule = &network->units[row->unit];
    const drl_eagerness *eager = drl_eagerness_of(network, rule);
    drl_put_text(out, rule->plan->name);
    drl_put_fixed(out, row->fingerprint, sizeof row->fingerprint);
    drl_put_number(out, saved_flag(eager && eager->wants_focus, DRL_SAVED_WANTS_FOCUS) |
                            saved_flag(rule == network->origin, DRL_SAVED_JUST_FIRED) |
                            saved_flag(rule == network->defeated, DRL_SAVED_DEFEATED));
    drl_put_moment(saver, saved_last_look(network, rule->plan));
    bool is_due = eager != NULL && !drl_ring_is_empty(&eager->due);
    drl_put_moment(saver, is_due ? eager->changed_at : 0);
    drl_put_moment(saver, is_due ? eager->cause : 0);
    drl_put_number(out, drl_count_patterns(saver->schema, rule->plan));
    for (drl_pattern_walk walk = {.unit = rule->plan}; drl_next_pattern(saver->schema, &walk);)
        drl_put_number(
            out, drl_give_number(saver->engine, &saver->selections, &network->sets[walk.set]));
}

static void saved_put_selection(drl_saver *saver, const drl_set_state *set)
{
    for (drl_ring *member = set->entries.next; member != &set->entries; member = member->next) {
        const drl_entry *entry = drl_entry_in(member);
        drl_put_object(saver, entry->object);
        drl_put_moment(saver, entry->stamp);
        drl_put_number(&saver->out, (entry->flags & DRL_ENTRY_DOUBTFUL) != 0);
    }
    drl_put_object(saver, NULL);
}

static void saved_put_focus(drl_saver *saver)
{
    const drl_network *network = saver->engine->network;
    for (const drl_focus_layer *layer = network->focus; layer != NULL; layer = layer->below)
        drl_put_text(&saver->out, network->plan->agenda_groups.at[layer->group].name);
    drl_put_text(&saver->out, NULL);
    drl_put_moment(saver, network->active_since != DRL_NEVER ? network->active_since : 0);
    drl_put_number(&saver->out, network->halted);
}

/* In the order in which they will go. */
static void saved_put_unsupported(drl_saver *saver)
{
    const drl_network *network = saver->engine->network;
    const drl_belief *lanes[DRL_LANES];
    memcpy(lanes, network->doomed, sizeof lanes);
    for (size_t left = network->doomed_count; left-- > 0;) {
        const drl_belief *belief = lanes[left % DRL_LANES];
        lanes[left % DRL_LANES] = belief->next_doomed;
        if (belief->fact != NULL && belief->supports == 0 && belief->is_logical)
            drl_put_object(saver, belief->fact->object);
    }
    drl_put_object(saver, NULL);
}

DRL_COLD static void saved_put_fault(drl_saver *saver, const drl_deferred_fault *deferred)
{
    drl_outstream *out = &saver->out;
    const drl_fault *fault = &deferred->fault;
    size_t number = saver->schema->units.count;
    while (number > 0 &&
           deferred->unit !=
               &saver->engine->network->units[saver->schema->units.at[number - 1].unit])
        number--;
    drl_put_number(out, number);
    drl_put_text(out, fault->file);
    drl_put_number(out, (unsigned)fault->line);

    drl_batch text = DRL_BATCH(char);
    size_t size = drl_describe_fault(fault, NULL, 0);
    if (drl_batch_fill(saver->engine, &text, size)) {
        drl_describe_fault(fault, text.at, size);
        drl_put_text(out, text.at);
    }
    drl_batch_free(saver->engine, &text);
}

void drl_save_network(drl_saver *saver)
{
    const drl_schema *schema = saver->schema;
    const drl_network *network = saver->engine->network;
    saved_put_facts(saver);
    if (schema->time != NULL) {
        drl_put_section(&saver->out, DRL_SECTION_TIME);
        schema->time->save(saver);
    }

    drl_put_section(&saver->out, DRL_SECTION_RULES);
    drl_put_moment(saver, network->start.entry.stamp);
    for (size_t i = 0; i < schema->units.count; i++)
        saved_put_rule(saver, &schema->units.at[i]);

    drl_put_section(&saver->out, DRL_SECTION_PATTERNS);
    for (size_t number = 1; number <= saver->selections.pointers.count; number++)
        saved_put_selection(saver, drl_numbered(&saver->selections, number));

    drl_put_section(&saver->out, DRL_SECTION_MATCHES);
    for (size_t i = 0; i < schema->units.count && !drl_faulted(saver->engine); i++)
        drl_save_matches(saver, &network->units[schema->units.at[i].unit]);

    drl_put_section(&saver->out, DRL_SECTION_AGENDA);
    saved_put_focus(saver);
    saved_put_unsupported(saver);
    if (saver->engine->owed_fault.status != DRL_OK)
        saved_put_fault(saver, &(drl_deferred_fault){.fault = saver->engine->owed_fault});
    for (const drl_deferred_fault *fault = network->faults; fault != NULL; fault = fault->next)
        saved_put_fault(saver, fault);
}
