/* Starting and resetting a network, and the host's calls on single facts. */
#include "matching.h"

#include "quick_call.h"
#include "resolving.h"

/* Hands out the parts of one block, each aligned to 8. */
static size_t network_carve(size_t *size, size_t count, size_t item_size)
{
    size_t start = *size;
    *size += (count * item_size + 7) / 8 * 8;
    return start;
}

/* Gives the size of the block that a network starts; and, unless it is NULL, its parts. */
static size_t network_lay_out(drl_network *network, const drl_network_plan *plan)
{
    bool has_eager = DRL_BUILT_WITH(DRL_EAGER_RULES) && (plan->features & DRL_EAGER_RULES);
    bool has_time = DRL_BUILT_WITH(DRL_EVENTS) && plan->time != NULL;
    size_t size = 0;
    network_carve(&size, 1, sizeof *network);
    size_t sets = network_carve(&size, plan->sets.count, sizeof(drl_set_state));
    size_t indexes = network_carve(&size, plan->indexes.count, sizeof(drl_index));
    size_t stages = network_carve(&size, plan->stages.count, sizeof(drl_stage));
    size_t units = network_carve(&size, plan->units.count, sizeof(drl_unit));
    size_t promising = network_carve(&size, drl_promising_words(plan), sizeof(drl_word));
    size_t eager = network_carve(&size, has_eager ? plan->units.count : 0, sizeof(drl_eagerness));
    size_t time = network_carve(&size, 1, has_time ? plan->time->hooks->state_size(plan->time) : 0);
    if (network == NULL)
        return size;
    char *block = (char *)network;
    network->sets = (void *)(block + sets);
    network->indexes = (void *)(block + indexes);
    network->stages = (void *)(block + stages);
    network->units = (void *)(block + units);
    network->promising = (void *)(block + promising);
    network->eagerness = has_eager ? (void *)(block + eager) : NULL;
    network->time = has_time ? (void *)(block + time) : NULL;
    return size;
}

static void network_init_parts(drl_network *network)
{
    const drl_network_plan *plan = network->plan;
    drl_ring_init(&network->facts);
    drl_ring_init(&network->changed_facts);
    drl_ring_init(&network->dying);
    drl_ring_init(&network->stale_eager);
    drl_ring_init(&network->watches);
    for (drl_id i = 0; i < plan->sets.count; i++)
        drl_ring_init(&network->sets[i].entries);
    for (drl_id i = 0; i < plan->stages.count; i++) {
        drl_ring_init(&network->stages[i].suspects);
        drl_ring_init(&network->stages[i].review);
        drl_ring_init(&network->stages[i].arrived);
        drl_ring_init(&network->stages[i].waiting);
    }
    for (drl_id i = 0; i < plan->units.count; i++) {
        network->units[i].plan = &plan->units.at[i];
        drl_eagerness *eager = drl_eagerness_of(network, &network->units[i]);
        if (eager != NULL) {
            drl_ring_init(&eager->due);
            eager->declared = plan->units.at[i].declared;
            network->has_eager_rules = true;
        }
    }
    drl_resolve_plan(network);
}

static void network_put_start_token(drl_engine *engine)
{
    engine->network->clock++;
    drl_touch_entry(engine, &engine->network->start.entry);
}

bool drl_network_start(drl_engine *engine)
{
    const drl_network_plan *plan = engine->rules->network;
    size_t size = network_lay_out(NULL, plan);
    drl_network *network = drl_allocate(engine, size);
    if (network == NULL)
        return false;
    memset(network, 0, size);
    network_lay_out(network, plan);
    network->plan = plan;
    network->fact_size =
        offsetof(drl_fact, changes) + (plan->last_property / 32U + 1) * sizeof(uint32_t);
    network->active_since = DRL_NEVER;
    network_init_parts(network);
    engine->network = network;
    if (drl_has_time(network))
        plan->time->hooks->start(engine);

    network->start.entry.object = &network->start;
    network->start.entry.set = DRL_START_SET;
    network->start.entry.flags = DRL_ENTRY_GHOST | DRL_ENTRY_TOKEN | DRL_ENTRY_SEED;
    network_put_start_token(engine);
    return true;
}

static void network_empty(drl_engine *engine)
{
    drl_network *network = engine->network;
    drl_withdraw_entry(engine, &network->start.entry);
    drl_bury(engine);
    while (drl_has_more(engine, &network->facts))
        drl_remove_fact(engine, DRL_OWNER(drl_fact, all, network->facts.next));
    network->defeated = NULL;
    drl_settle_facts(engine); /* no rule supports anything now, so this only frees */
    drl_release_faults(engine, NULL);
    while (drl_raise_deferred(engine, NULL))
        drl_drop_fault(engine, &engine->fault);
    drl_forget_keyed_types(engine);
    drl_clear_focus(engine);
    network->origin = NULL;
    network->halted = false;
}

void drl_network_end(drl_engine *engine)
{
    drl_network *network = engine->network;
    network_empty(engine);
    drl_deallocate(engine, network, network_lay_out(NULL, network->plan));
    engine->network = NULL;
}

drl_status drl_reset(drl_engine *engine)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_CHANGING_AT_ONCE))
        return call.status;
    network_empty(engine);
    drl_forget_owed_fault(engine);
    network_put_start_token(engine);
    return drl_leave(engine, &call);
}

DRL_INLINE drl_status network_act(drl_engine *engine, const void *object, drl_access access,
                                  void (*action)(drl_engine *engine, const void *object))
{
    drl_call call;
    if (!drl_enter_quickly(engine, &call, access))
        return call.status;
    if (!drl_is_plainly_ours(engine, object) && drl_accept(engine, object))
        drl_refuse_if_stale(engine, object);
    if (!drl_faulted(engine))
        action(engine, object);
    return drl_leave_quickly(engine, &call);
}

static void network_update(drl_engine *engine, const void *object)
{
    if (drl_fact_of(engine, object) != NULL)
        drl_changed(engine, object, DRL_EVERY_PROPERTY);
    else
        drl_fail(engine, DRL_INVALID, "the object to update is not a fact");
}

static void network_delete(drl_engine *engine, const void *object)
{
    if (drl_may_be_unsettled(engine) && !drl_finish_settling(engine)) {
        if (!drl_goes_on(engine))
            return;
        drl_drop_fault(engine, &engine->fault); /* deleting is the way to make room */
    }
    drl_fact *fact = drl_fact_of(engine, object);
    const drl_time_plan *time = engine->network->plan->time;
    if (fact != NULL && (time == NULL || time->hooks->may_delete(engine, fact)))
        drl_remove_fact_soon(engine, fact);
}

drl_status drl_insert(drl_engine *engine, const void *object)
{
    return network_act(engine, object, DRL_CHANGING, drl_insert_fact);
}

drl_status drl_update(drl_engine *engine, const void *object)
{
    return network_act(engine, object, DRL_CHANGING, network_update);
}

drl_status drl_delete(drl_engine *engine, const void *object)
{
    return network_act(engine, object, DRL_CHANGING_AT_ONCE, network_delete);
}

bool drl_is_fact(drl_engine *engine, const void *object)
{
    drl_call call;
    if (object == NULL || !drl_enter(engine, &call, DRL_LENDING))
        return false;
    bool is_fact = drl_accept(engine, object) && drl_fact_of(engine, object) != NULL;
    drl_leave(engine, &call);
    return is_fact;
}
