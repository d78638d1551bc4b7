/* Which objects are facts, and which of those have changed. */
#include "facts.h"

#include "call.h"
#include "matches.h"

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

bool drl_is_shared(const void *object, uint32_t *hash)
{
    if (drl_is_box(object) && fact_is_shared_box(object, hash))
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
    if (!drl_is_shared(object, &hash))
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

DRL_INLINE void fact_note_change_by(drl_writer w, drl_fact *fact, drl_property property)
{
    DRL_PREFETCH(fact->entries);
    DRL_KEEP_BY(w, fact->changes[property / 32]);
    fact->changes[property / 32] |= UINT32_C(1) << (property % 32);
    if (drl_ring_is_empty(&fact->changed))
        drl_enlist_by(w, &w.engine->network->changed_facts, &fact->changed);
}

DRL_INLINE void fact_note_change(drl_engine *engine, drl_fact *fact, drl_property property)
{
    DRL_TELL(engine, DRL_TRACE_MODIFY, fact->object);
    if (!fact_ignores(engine->network, fact, property))
        DRL_EITHER_WAY(fact_note_change_by, engine, fact, property);
}

drl_fact *drl_add_fact(drl_engine *engine, const void *object)
{
    return DRL_EITHER_WAY(drl_add_fact_by, engine, object);
}

/* From here on the object is no fact, though the record still counts it. */
DRL_INLINE void fact_retire(drl_writer w, drl_fact *fact)
{
    drl_engine *engine = w.engine;
    drl_network *network = engine->network;
    DRL_TELL(engine, DRL_TRACE_DELETE, fact->object);
    bool has_changed = !drl_ring_is_empty(&fact->changed);
    if (has_changed && drl_follows_hash_codes(network))
        network->plan->follow_hash_codes(engine, fact->object); /* others may still refer to it */
    drl_cast_off_by(w, &fact->all);
    if (has_changed)
        drl_unlist_by(w, &fact->changed);
    network->fact_count--;
    if (fact->belief != NULL)
        drl_forget_belief_by(w, fact->belief);
    network->clock++;
    for (drl_entry *entry = fact->entries; entry != NULL; entry = entry->sibling)
        DRL_STEP(drl_take_out_entry, w, entry);
    if (drl_has_time(network))
        network->plan->time->hooks->retire(engine, fact);
    if (drl_record_of(fact->object) == NULL) {
        drl_index_remove(engine, &network->shared_facts, (drl_node *)(void *)fact - 1);
        return;
    }
    if (DRL_LOGS(w))
        engine->trail->header(engine, fact->object);
    drl_detach_record(fact->object);
}

DRL_INLINE void fact_free(drl_writer w, drl_fact *fact)
{
    drl_engine *engine = w.engine;
    for (drl_entry *entry = fact->entries; entry != NULL; entry = entry->sibling)
        DRL_STEP(drl_cut_links, w, entry);
    drl_bury(engine);
    for (drl_entry *entry = fact->entries, *next; entry != NULL; entry = next) {
        next = entry->sibling;
        DRL_STEP(drl_free_entry, w, entry, sizeof *entry);
    }
    const void *object = fact->object;
    uint32_t hash;
    size_t node_size =
        drl_may_be_shared(object) && drl_is_shared(object, &hash) ? sizeof(drl_node) : 0;
    if (DRL_LOGS(w))
        engine->trail->let_go(engine, object);
    else
        drl_count_down(engine, object);
    drl_free_record_by(w, (char *)fact - node_size, node_size + engine->network->fact_size);
}

DRL_INLINE void fact_remove(drl_writer w, drl_fact *fact)
{
    fact_retire(w, fact);
    fact_free(w, fact);
}

void drl_remove_fact(drl_engine *engine, drl_fact *fact)
{
    DRL_EITHER_WAY(fact_remove, engine, fact);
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
    /* In a fixed block, a delete must make room at once. */
    if (!DRL_IS_ROOMY || !fact_has_several_matches(fact) || engine->heap.source == NULL ||
        drl_is_logging(engine)) {
        drl_remove_fact(engine, fact);
        return;
    }
    fact_retire(DRL_WRITER(engine, false), fact);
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
    drl_writer w = DRL_WRITER(engine, false); /* a checkpoint first ends these */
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
                drl_cut_first_link_by(w, lanes[i]);
                fact_prefetch_match(lanes[i]->links);
                has_links = true;
            }
        }
    }
    for (size_t i = 0; i < count; i++)
        fact_free(w, network->deleted[i]);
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
    if (object == NULL || !drl_can_act(engine))
        return;
    drl_fact *fact = drl_fact_of(engine, object);
    bool is_new = fact == NULL;
    if (!DRL_COMPACT)
        engine->network->stated_types |= drl_type_bit(drl_type_of(object));
    if (is_new)
        fact = DRL_FOR_SPEED ? DRL_EITHER_WAY(drl_add_fact_by, engine, object)
                             : drl_add_fact(engine, object);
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
DRL_OUT_OF_LINE static drl_fact *fact_find_or_complain(drl_engine *engine, const void *object,
                                                       const char *complaint)
{
    if (!drl_can_act(engine))
        return NULL;
    drl_fact *fact = object != NULL ? drl_fact_of(engine, object) : NULL;
    if (fact == NULL && object != NULL && drl_in_consequence(engine) && drl_is_box(object))
        return fact_of_matched_box(engine, object);
    uint32_t hash = 0;
    if (fact == NULL &&
        !(object != NULL && drl_in_consequence(engine) &&
          ((drl_header_of(object)->flags & DRL_WAS_FACT) || drl_is_shared(object, &hash))))
        drl_raise_named(engine, drl_runtime_exception_name, complaint);
    return fact;
}

static inline drl_fact *fact_to_act_on(drl_engine *engine, const void *object,
                                       const char *complaint)
{
    if (DRL_FOR_SPEED && object != NULL && drl_record_of(object) != NULL)
        return drl_can_act(engine) ? drl_record_of(object) : NULL;
    return fact_find_or_complain(engine, object, complaint);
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
