/* Loading the facts with the changes noted for them, and the agenda. */
#include "loader.h"

#include "../core/truth.h"
#include "../events/lengths.h"

uint64_t drl_get_moment(drl_loader *loader)
{
    size_t rank = drl_get_at_most(&loader->in, loader->moment_count);
    return rank > 0 ? loader->before_moments + rank : 0;
}

drl_fact *drl_get_fact(drl_loader *loader)
{
    size_t number = drl_get_at_most(&loader->in, loader->fact_count);
    const void *object =
        number > 0 ? DRL_ITEMS(drl_stored_object, loader->objects)[number - 1].object : NULL;
    return object != NULL ? drl_fact_of(loader->engine, object) : NULL;
}

static drl_belief *loaded_new_belief(drl_engine *engine, drl_fact *fact, bool has_changed_key)
{
    uint32_t hash = 0;
    if (drl_type_of(fact->object)->equals != NULL || drl_is_string(fact->object))
        hash = drl_merging_hash(engine, fact->object);
    drl_forgive_fault(engine);
    return drl_new_belief(engine, fact, has_changed_key ? ~hash : hash);
}

drl_belief *drl_belief_of(drl_engine *engine, drl_fact *fact)
{
    return fact->belief != NULL ? fact->belief : loaded_new_belief(engine, fact, false);
}

static void loaded_add_fact(drl_loader *loader, const void *object, size_t flags)
{
    drl_engine *engine = loader->engine;
    drl_network *network = engine->network;
    if (drl_faulted(engine) || !drl_expect(&loader->in, drl_fact_of(engine, object) == NULL))
        return;
    drl_fact *fact = drl_add_fact(engine, object);
    if (fact == NULL)
        return;
    network->stated_types |= drl_type_bit(drl_type_of(object));
    if (flags & (DRL_SAVED_LOGICAL | DRL_SAVED_KEY_CHANGED)) {
        drl_belief *belief = loaded_new_belief(engine, fact, (flags & DRL_SAVED_KEY_CHANGED) != 0);
        if (belief != NULL)
            belief->is_logical = (flags & DRL_SAVED_LOGICAL) != 0;
    }
    if (flags & DRL_SAVED_NEW)
        return;
    if (drl_follows_hash_codes(network))
        network->plan->follow_hash_codes(engine, object);
    drl_clear_changes(network, fact);
    drl_ring_remove(&fact->changed);
}

static drl_property loaded_property(const drl_schema *schema, const char *name)
{
    for (size_t i = 0; i < schema->properties.count; i++)
        if (drl_is_same_name(schema->properties.at[i], name))
            return (drl_property)(DRL_FIRST_PROPERTY + i);
    return DRL_UNWATCHED_PROPERTY;
}

static void loaded_note(drl_engine *engine, const drl_fact *fact, drl_property property)
{
    if (fact != NULL)
        drl_changed_if_fact(engine, fact->object, property);
}

static void loaded_read_change(drl_loader *loader)
{
    drl_engine *engine = loader->engine;
    drl_fact *fact = drl_get_fact(loader);
    size_t flags = drl_get_at_most(&loader->in, DRL_SAVED_CHANGE_FLAGS);
    if (fact != NULL)
        drl_ring_move(&engine->network->changed_facts, &fact->changed);
    if (flags & DRL_SAVED_UPDATE)
        loaded_note(engine, fact, DRL_EVERY_PROPERTY);
    if (flags & DRL_SAVED_OTHER_PROPERTY)
        loaded_note(engine, fact, DRL_UNWATCHED_PROPERTY);
    for (const char *name; (name = drl_get_text(&loader->in)) != NULL && *name != '\0';)
        loaded_note(engine, fact, loaded_property(loader->schema, name));
}

void drl_load_facts(drl_loader *loader)
{
    drl_engine *engine = loader->engine;
    drl_instream *in = &loader->in;
    drl_get_section(in, DRL_SECTION_FACTS);
    engine->clock = drl_get_signed(in);
    drl_expect(in, engine->clock >= 0 && engine->clock <= DRL_TIME_LIMIT);
    loader->moment_count = drl_get_count(in);
    for (size_t i = 0; i < loader->fact_count && !drl_faulted(engine); i++) {
        const drl_stored_object *stored = &DRL_ITEMS(drl_stored_object, loader->objects)[i];
        size_t flags = drl_get_at_most(in, DRL_SAVED_FACT_FLAGS);
        if (stored->object != NULL)
            loaded_add_fact(loader, stored->object, flags);
        else if (!(flags & DRL_SAVED_LOGICAL))
            drl_miss_object(loader, stored, "a stated fact", NULL);
        drl_reclaim_since(engine, NULL);
    }
    loader->before_moments = engine->network->clock;
    engine->network->clock += loader->moment_count;

    while (drl_has_bytes(in)) {
        loaded_read_change(loader);
        drl_reclaim_since(engine, NULL);
    }
    /* To the rules, a value that gave way to its default has been modified. */
    for (size_t i = 0; i < loader->reset_fields.count && !drl_faulted(engine); i++) {
        drl_object_field reset = DRL_ITEMS(drl_object_field, loader->reset_fields)[i];
        drl_changed_if_fact(engine, reset.object,
                            loaded_property(loader->schema, reset.field->name));
    }
}

/* The groups come from the top down. One that no rule is in any more would only be popped. */
static void loaded_read_focus(drl_loader *loader)
{
    drl_engine *engine = loader->engine;
    drl_network *network = engine->network;
    drl_batch groups = DRL_BATCH(const char *);
    for (const char *name; (name = drl_get_text(&loader->in)) != NULL && *name != '\0';)
        drl_batch_add(engine, &groups, &name);
    network->is_testing = false;
    while (groups.count > 0)
        drl_set_focus(engine, DRL_ITEMS(const char *, groups)[--groups.count]);
    network->is_testing = true;
    drl_batch_free(engine, &groups);

    uint64_t active_since = drl_get_moment(loader);
    network->active_since = active_since > 0 ? active_since : DRL_NEVER;
    network->halted = drl_get_at_most(&loader->in, 1) != 0;
}

static void loaded_doom_if_unsupported(drl_engine *engine, const drl_fact *fact)
{
    if (fact->belief != NULL) {
        fact->belief->supports++;
        drl_release_supports(engine, (drl_support){fact->belief, NULL});
    }
}

static void loaded_read_unsupported(drl_loader *loader)
{
    drl_engine *engine = loader->engine;
    drl_batch facts = DRL_BATCH(drl_fact *);
    for (const drl_stored_object *stored; (stored = drl_get_stored(loader)) != NULL;) {
        const drl_fact *fact = stored->object ? drl_fact_of(engine, stored->object) : NULL;
        if (fact != NULL && !stored->is_constant)
            drl_batch_add(engine, &facts, &fact);
    }
    while (facts.count > 0)
        loaded_doom_if_unsupported(engine, DRL_ITEMS(drl_fact *, facts)[--facts.count]);
    drl_batch_free(engine, &facts);

    const drl_ring *all = &engine->network->facts;
    for (drl_ring *member = all->next; member != all; member = member->next)
        loaded_doom_if_unsupported(engine, DRL_OWNER(drl_fact, all, member));
}

static void loaded_read_fault(drl_loader *loader)
{
    drl_engine *engine = loader->engine;
    size_t number = drl_get_at_most(&loader->in, loader->rules.count);
    const char *file = drl_get_text(&loader->in);
    int line = (int)drl_get_at_most(&loader->in, INT32_MAX);
    const char *text = drl_get_text(&loader->in);
    const drl_unit *rule = number > 0 ? DRL_ITEMS(drl_unit *, loader->rules)[number - 1] : NULL;
    if (drl_faulted(engine) || (number > 0 && rule == NULL))
        return;
    drl_raise_string(engine, NULL, "%s", text);
    for (size_t i = 0; i < loader->schema->files.count; i++)
        if (drl_is_same_name(loader->schema->files.at[i], file))
            drl_locate_fault(engine, loader->schema->files.at[i], line);
    const drl_unit *origin = engine->network->origin;
    engine->network->origin = rule; /* whom the fault is kept for */
    drl_defer_fault(engine);
    engine->network->origin = origin;
}

void drl_load_agenda(drl_loader *loader)
{
    if (!drl_get_section(&loader->in, DRL_SECTION_AGENDA))
        return;
    loaded_read_focus(loader);
    loaded_read_unsupported(loader);
    while (drl_has_bytes(&loader->in))
        loaded_read_fault(loader);
}
