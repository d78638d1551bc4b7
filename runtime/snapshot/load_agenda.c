/* Loading the focus, the logical facts that are about to go, and the faults yet to be reported. */
#include "loader.h"

#include "../core/truth.h"

/* The groups come from the top down. One that no rule is in any more would only be popped. */
static void resumed_read_focus(drl_loader *loader)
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

static void resumed_doom_if_unsupported(drl_engine *engine, const drl_fact *fact)
{
    if (fact->belief != NULL) {
        fact->belief->supports++;
        drl_release_supports(engine, (drl_support){fact->belief, NULL});
    }
}

static void resumed_read_unsupported(drl_loader *loader)
{
    drl_engine *engine = loader->engine;
    drl_batch facts = DRL_BATCH(drl_fact *);
    for (const drl_stored_object *stored; (stored = drl_get_stored(loader)) != NULL;) {
        const drl_fact *fact = stored->object ? drl_fact_of(engine, stored->object) : NULL;
        if (fact != NULL && !stored->is_constant)
            drl_batch_add(engine, &facts, &fact);
    }
    while (facts.count > 0)
        resumed_doom_if_unsupported(engine, DRL_ITEMS(drl_fact *, facts)[--facts.count]);
    drl_batch_free(engine, &facts);

    const drl_ring *all = &engine->network->facts;
    for (drl_ring *member = all->next; member != all; member = member->next)
        resumed_doom_if_unsupported(engine, DRL_OWNER(drl_fact, all, member));
}

static void resumed_read_fault(drl_loader *loader)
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
    resumed_read_focus(loader);
    resumed_read_unsupported(loader);
    while (drl_has_bytes(&loader->in))
        resumed_read_fault(loader);
}
