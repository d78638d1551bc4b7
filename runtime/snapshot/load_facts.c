/* Loading the facts with the changes noted for them. */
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
