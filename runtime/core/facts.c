/* Which objects are facts, and which of those have changed. */
#include "matching.h"

#include "call.h"

static bool fact_is_box(const void *object)
{
    const drl_type *type = drl_type_of(object);
    return type->kind != DRL_KIND_REFERENCE && !(type->flags & DRL_TYPE_ARRAY);
}

/* Java has one Boolean for each value and one box for each small integer, so inserting such a
 * value twice makes one fact. */
static bool fact_is_shared_box(const void *object, uint32_t *hash)
{
    int64_t value = 0;
    switch (drl_type_of(object)->kind) {
    case DRL_KIND_BOOLEAN:
    case DRL_KIND_BYTE:
        value = *(const unsigned char *)object % 128;
        break;
    case DRL_KIND_SHORT:
        value = *(const int16_t *)object;
        break;
    case DRL_KIND_CHAR:
        value = *(const uint16_t *)object;
        break;
    case DRL_KIND_INT:
        value = *(const int32_t *)object;
        break;
    case DRL_KIND_LONG:
        value = *(const int64_t *)object;
        break;
    default:
        return false;
    }
    *hash = (uint32_t)value;
    return value >= -128 && value <= 127;
}

/* A shared object cannot point at its record, which is found through a node before it instead. */
static inline bool fact_is_shared(const void *object, uint32_t *hash)
{
    if (fact_is_box(object) && fact_is_shared_box(object, hash))
        return true;
    if (!drl_is_static(object))
        return false;
    *hash = drl_address_key(object);
    return true;
}

static bool fact_is_same_shared(const void *left, const void *right)
{
    const drl_type *type = drl_type_of(left);
    return left == right || (type == drl_type_of(right) && !drl_is_static(left) &&
                             memcmp(left, right, type->size) == 0);
}

drl_fact *drl_shared_fact_of(drl_engine *engine, const void *object)
{
    uint32_t hash = 0;
    if (!fact_is_shared(object, &hash))
        return NULL;
    drl_node *node = drl_index_first(&engine->network->shared_facts, hash);
    for (; node != NULL; node = drl_with_hash(node->next, hash)) {
        drl_fact *fact = (drl_fact *)(void *)(node + 1);
        if (fact_is_same_shared(fact->object, object))
            return fact;
    }
    return NULL;
}

/* Eager rules and events go by the order in which facts were first named, even in vain. */
static bool fact_ignores(const drl_network *network, const drl_fact *fact, drl_property property)
{
    if (DRL_COMPACT || property != DRL_UNWATCHED_PROPERTY)
        return false;
    const drl_fact_kind *kind = drl_kind_of(network, fact->object);
    return kind != NULL && kind->ignores_unwatched && fact->belief == NULL &&
           !drl_has_eager_rules(network) && !drl_has_time(network);
}

static void fact_note_change(drl_engine *engine, drl_fact *fact, drl_property property)
{
    DRL_TELL(engine, DRL_TRACE_MODIFY, fact->object);
    if (fact_ignores(engine->network, fact, property))
        return;
    DRL_PREFETCH(fact->entries);
    DRL_KEEP(engine, fact->changes[property / 32]);
    fact->changes[property / 32] |= UINT32_C(1) << (property % 32);
    if (drl_ring_is_empty(&fact->changed))
        drl_enlist(engine, &engine->network->changed_facts, &fact->changed);
}

drl_fact *drl_add_fact(drl_engine *engine, const void *object)
{
    drl_network *network = engine->network;
    uint32_t hash = 0;
    size_t node_count = fact_is_shared(object, &hash) ? 1 : 0;
    drl_node *node = drl_new_record(engine, node_count * sizeof *node + network->fact_size);
    if (node == NULL)
        return NULL;
    drl_fact *fact = (drl_fact *)(void *)(node + node_count);
    if (node_count > 0) {
        drl_index_add(engine, &network->shared_facts, node, hash);
    } else {
        if (drl_is_logging(engine))
            engine->trail->header(engine, object);
        drl_attach_record(object, fact);
    }
    drl_hold(engine, object);

    fact->object = object;
    fact->entries = NULL;
    fact->belief = NULL;
    fact->age = ++network->clock;
    fact->hash_code = 0;
    drl_clear_changes(network, fact);
    fact->changes[0] = UINT32_C(1) << DRL_NEW_FACT;
    drl_enlist(engine, &network->facts, &fact->all);
    drl_enlist(engine, &network->changed_facts, &fact->changed);
    network->fact_count++;
    if (drl_has_time(network) && !network->plan->time->hooks->insert(engine, fact, true)) {
        drl_remove_fact(engine, fact);
        return NULL;
    }
    return fact;
}

/* From here on the object is no fact, though the record still counts it. */
static void fact_retire(drl_engine *engine, drl_fact *fact)
{
    drl_network *network = engine->network;
    DRL_TELL(engine, DRL_TRACE_DELETE, fact->object);
    if (drl_follows_hash_codes(network) && !drl_ring_is_empty(&fact->changed))
        network->plan->follow_hash_codes(engine, fact->object); /* others may still refer to it */
    drl_unlist(engine, &fact->all);
    drl_unlist(engine, &fact->changed);
    network->fact_count--;
    if (fact->belief != NULL)
        drl_forget_belief(engine, fact);
    network->clock++;
    for (drl_entry *entry = fact->entries; entry != NULL; entry = entry->sibling)
        drl_take_out_entry(engine, entry);
    if (drl_has_time(network))
        network->plan->time->hooks->retire(engine, fact);
    if (drl_record_of(fact->object) == NULL) {
        drl_index_remove(engine, &network->shared_facts, (drl_node *)(void *)fact - 1);
        return;
    }
    if (drl_is_logging(engine))
        engine->trail->header(engine, fact->object);
    drl_detach_record(fact->object);
}

static void fact_free(drl_engine *engine, drl_fact *fact)
{
    for (drl_entry *entry = fact->entries; entry != NULL; entry = entry->sibling)
        if (entry->links != NULL)
            drl_withdraw_entry(engine, entry);
    drl_bury(engine);
    for (drl_entry *entry = fact->entries, *next; entry != NULL; entry = next) {
        next = entry->sibling;
        drl_free_entry(engine, entry, sizeof *entry);
    }
    uint32_t hash = 0;
    size_t node_size = fact_is_shared(fact->object, &hash) ? sizeof(drl_node) : 0;
    drl_let_go(engine, fact->object);
    drl_free_record(engine, (char *)fact - node_size, node_size + engine->network->fact_size);
}

void drl_remove_fact(drl_engine *engine, drl_fact *fact)
{
    fact_retire(engine, fact);
    fact_free(engine, fact);
}

static bool fact_has_several_matches(const drl_fact *fact)
{
    for (const drl_entry *entry = fact->entries; entry != NULL; entry = entry->sibling)
        if (entry->links != NULL && entry->links->next != NULL)
            return true;
    return false;
}

void drl_remove_fact_soon(drl_engine *engine, drl_fact *fact)
{
    drl_network *network = engine->network;
    fact_retire(engine, fact);
    /* In a fixed block, a delete must make room at once. */
    if (DRL_COMPACT || engine->heap.source == NULL || drl_is_logging(engine) ||
        !fact_has_several_matches(fact)) {
        fact_free(engine, fact);
        return;
    }
    network->deleted[network->deleted_count++] = fact;
    if (network->deleted_count == DRL_LANES)
        drl_end_deleted(engine);
}

/* Which link of its match the node is would be the first miss, so this takes what lies around. */
static void fact_prefetch_match(const drl_node *link)
{
    if (link != NULL) {
        DRL_PREFETCH((const char *)link - sizeof(drl_match));
        DRL_PREFETCH(link);
        DRL_PREFETCH((const char *)link + sizeof(drl_link));
    }
}

void drl_end_deleted(drl_engine *engine)
{
    drl_network *network = engine->network;
    drl_entry *lanes[DRL_LANES] = {NULL};
    size_t count = network->deleted_count;
    for (size_t i = 0; i < count; i++)
        lanes[i] = network->deleted[i]->entries;
    for (bool has_links = true; has_links; drl_bury(engine)) {
        has_links = false;
        for (size_t i = 0; i < count; i++) {
            while (lanes[i] != NULL && lanes[i]->links == NULL)
                lanes[i] = lanes[i]->sibling;
            if (lanes[i] != NULL) {
                drl_cut_first_link(engine, lanes[i]);
                fact_prefetch_match(lanes[i]->links);
                has_links = true;
            }
        }
    }
    for (size_t i = 0; i < count; i++)
        fact_free(engine, network->deleted[i]);
    network->deleted_count = 0;
}

bool drl_may_act(drl_engine *engine)
{
    if (engine->network->is_testing)
        drl_fail(engine, DRL_FAULT, "a condition may not change the facts or the agenda");
    if (!drl_goes_on(engine))
        drl_raise_no_memory(engine);
    return !drl_faulted(engine);
}

void drl_insert_fact(drl_engine *engine, const void *object)
{
    if (object == NULL || !drl_may_act(engine))
        return;
    drl_fact *fact = drl_fact_of(engine, object);
    bool is_new = fact == NULL;
    if (!DRL_COMPACT)
        engine->network->stated_types |= drl_type_bit(drl_type_of(object));
    if (is_new)
        fact = drl_add_fact(engine, object);
    else if (drl_has_time(engine->network) &&
             !engine->network->plan->time->hooks->insert(engine, fact, false))
        return;
    if (fact != NULL && is_new)
        DRL_TELL(engine, DRL_TRACE_INSERT, object);
    if (fact == NULL || (is_new && engine->network->keyed_types == NULL))
        return;
    if (!drl_state_fact(engine, fact) && is_new)
        drl_remove_fact(engine, fact);
}

/* A consequence holds a boxed number by value, and so names its fact by an equal box. */
static drl_fact *fact_of_matched_box(drl_engine *engine, const void *box)
{
    const drl_type *type = drl_type_of(box);
    for (const drl_match *match = engine->network->firing; match != NULL;) {
        const drl_stage_plan *stage = drl_plan_of(engine->network, match);
        for (drl_id i = stage->depth > 0 ? 1 : 0; i < stage->positions.count; i++) {
            const drl_entry *entry = match->links[i].entry;
            if (!(entry->flags & DRL_ENTRY_TOKEN) && drl_type_of(entry->object) == type &&
                memcmp(entry->object, box, type->size) == 0)
                return drl_fact_of(engine, entry->object);
        }
        match = stage->depth > 0 ? drl_before(match, 1) : NULL;
    }
    return NULL;
}

/* A consequence may delete a fact twice, or modify it afterwards, to no effect. */
static drl_fact *fact_to_act_on(drl_engine *engine, const void *object, const char *complaint)
{
    if (!drl_may_act(engine))
        return NULL;
    drl_fact *fact = object != NULL ? drl_fact_of(engine, object) : NULL;
    if (fact == NULL && object != NULL && drl_in_consequence(engine) && fact_is_box(object))
        return fact_of_matched_box(engine, object);
    uint32_t hash = 0;
    if (fact == NULL &&
        !(object != NULL && drl_in_consequence(engine) &&
          ((drl_header_of(object)->flags & DRL_WAS_FACT) || fact_is_shared(object, &hash))))
        drl_raise_named(engine, drl_runtime_exception_name, complaint);
    return fact;
}

void drl_delete_fact(drl_engine *engine, const void *object)
{
    drl_fact *fact = fact_to_act_on(engine, object, "the object to delete is not a fact");
    if (fact != NULL)
        drl_remove_fact(engine, fact);
}

void drl_changed(drl_engine *engine, const void *object, drl_property property)
{
    drl_fact *fact = fact_to_act_on(engine, object, "the object to modify or update is not a fact");
    engine->network->key_faults = &drl_deferring_key_faults;
    if (fact != NULL)
        fact_note_change(engine, fact, property);
}

void drl_changed_if_fact(drl_engine *engine, const void *object, drl_property property)
{
    drl_fact *fact = drl_fact_of(engine, object);
    engine->network->key_faults = &drl_deferring_key_faults;
    if (fact == NULL)
        drl_refuse_if_stale(engine, object);
    else if (drl_goes_on(engine))
        fact_note_change(engine, fact, property);
}

void drl_changed_keyless(drl_engine *engine, const void *object, drl_property property)
{
    drl_fact *fact = drl_record_of(object);
    if (fact == NULL && !drl_in_consequence(engine))
        drl_refuse_if_stale(engine, object);
    if (fact != NULL && drl_goes_on(engine))
        fact_note_change(engine, fact, property);
}

void drl_delete_if_fact(drl_engine *engine, const void *object)
{
    drl_fact *fact = drl_record_of(object);
    if (drl_may_act(engine) && fact != NULL)
        drl_remove_fact(engine, fact);
}

int64_t drl_fact_count(drl_engine *engine)
{
    return (int64_t)engine->network->fact_count;
}
