/* Making an object a fact: the steps of facts.c that truth maintenance has inlined too. */
#ifndef DRL_CORE_FACTS_H
#define DRL_CORE_FACTS_H

#include "matching.h"

static inline bool drl_is_box(const void *object)
{
    const drl_type *type = drl_type_of(object);
    return type->kind != DRL_KIND_REFERENCE && !(type->flags & DRL_TYPE_ARRAY);
}

/* A shared object cannot point at its record, which is found through a node before it instead. */
bool drl_is_shared(const void *object, uint32_t *hash);

static inline bool drl_may_be_shared(const void *object)
{
    return !DRL_FOR_SPEED || drl_type_of(object)->kind != DRL_KIND_REFERENCE ||
           drl_is_static(object);
}

/* drl_may_act() */
static inline bool drl_can_act(drl_engine *engine)
{
    return (DRL_FOR_SPEED && !engine->network->is_testing && drl_goes_on(engine))
               ? !drl_faulted(engine)
               : drl_may_act(engine);
}

DRL_INLINE drl_fact *drl_add_fact_by(drl_writer w, const void *object)
{
    drl_engine *engine = w.engine;
    drl_network *network = engine->network;
    uint32_t hash = 0;
    size_t node_count = drl_may_be_shared(object) && drl_is_shared(object, &hash) ? 1 : 0;
    drl_node *node = drl_new_record_by(w, node_count * sizeof *node + network->fact_size);
    if (node == NULL)
        return NULL;
    drl_fact *fact = (drl_fact *)(void *)(node + node_count);
    if (node_count > 0) {
        drl_index_add(engine, &network->shared_facts, node, hash);
    } else {
        if (DRL_LOGS(w))
            engine->trail->header(engine, object);
        drl_attach_record(object, fact);
    }
    if (DRL_LOGS(w))
        engine->trail->held(engine, object);
    drl_count_up(object);

    fact->object = object;
    fact->entries = NULL;
    fact->belief = NULL;
    fact->age = ++network->clock;
    fact->hash_code = 0;
    drl_clear_changes(network, fact);
    fact->changes[0] = UINT32_C(1) << DRL_NEW_FACT;
    drl_enlist_by(w, &network->facts, &fact->all);
    drl_enlist_by(w, &network->changed_facts, &fact->changed);
    network->fact_count++;
    if (drl_has_time(network) && !network->plan->time->hooks->insert(engine, fact, true)) {
        drl_remove_fact(engine, fact);
        return NULL;
    }
    return fact;
}

#endif
