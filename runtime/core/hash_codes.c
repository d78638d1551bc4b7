/* Keeps the indexes on objects' hashCode() right when a change to a fact changes that. */
#include "matching.h"

/* Gives a node that has been taken out of its bucket its present hash. */
static void hash_codes_renew(drl_engine *engine, drl_id index, drl_node *node)
{
    bool is_match = (node->flags & DRL_NODE_LINK) != 0;
    uint32_t hash = engine->network->plan->indexes.at[index].key(
        engine, is_match ? drl_match_of_link(node) : drl_entry_of_node(node)->object);
    if (hash == node->hash || !drl_goes_on(engine))
        return;
    if (drl_is_logging(engine))
        engine->trail->indexed(engine, &engine->network->indexes[index], node, true);
    node->hash = hash;
}

/* Where the hash code is the whole key, what it affects is found under the old one. */
static void hash_codes_move_from(drl_engine *engine, uint32_t old)
{
    drl_network *network = engine->network;
    for (drl_id i = 0; i < network->plan->indexes.count; i++) {
        const drl_index_plan *plan = &network->plan->indexes.at[i];
        if (plan->hash_code_is != DRL_WHOLE_KEY)
            continue;
        drl_node *next = drl_index_take(&network->indexes[i], old);
        for (drl_node *node = next; node != NULL; node = next) {
            next = node->next;
            hash_codes_renew(engine, i, node);
            drl_index_link(engine, &network->indexes[i], node, node->hash);
        }
    }
}

static void hash_codes_rebuild_indexes(drl_engine *engine)
{
    drl_network *network = engine->network;
    for (drl_id i = 0; i < network->plan->indexes.count; i++) {
        const drl_index_plan *plan = &network->plan->indexes.at[i];
        if (plan->hash_code_is != DRL_PART_OF_KEY)
            continue;
        drl_node *nodes = drl_index_take_all(&network->indexes[i]);
        for (drl_node *node = nodes; node != NULL; node = node->next)
            hash_codes_renew(engine, i, node);
        drl_index_put_back(&network->indexes[i], nodes);
    }
}

static void hash_codes_follow_fact(drl_engine *engine, drl_fact *fact)
{
    const drl_fact_kind *kind = drl_kind_of(engine->network, fact->object);
    if (kind == NULL || !kind->is_key || !drl_goes_on(engine))
        return;
    uint32_t old = fact->hash_code;
    DRL_SET(engine, fact->hash_code, (uint32_t)drl_hash(engine, fact->object));
    if (fact->hash_code == old || (old == 0 && drl_has_change(fact, DRL_NEW_FACT)))
        return;
    hash_codes_move_from(engine, old);
    engine->network->has_new_hash_codes = true;
}

void drl_follow_hash_codes(drl_engine *engine, const void *only)
{
    if (only != NULL) {
        hash_codes_follow_fact(engine, drl_fact_of(engine, only));
        return;
    }
    drl_network *network = engine->network;
    drl_ring *changed = &network->changed_facts;
    for (drl_ring *member = changed->next; member != changed; member = member->next)
        hash_codes_follow_fact(engine, DRL_OWNER(drl_fact, changed, member));
    if (network->has_new_hash_codes)
        hash_codes_rebuild_indexes(engine);
    network->has_new_hash_codes = false;
}
