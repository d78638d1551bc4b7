/* Truth maintenance: logical facts, the matches that support them, and merging by equals(). */
#include "truth.h"

#include "facts.h"
#include "prefetch.h"

/* A class with equals() of which an object has been inserted logically. */
typedef struct drl_keyed_type {
    struct drl_keyed_type *next;
    const drl_type *type;
} drl_keyed_type;

static inline uint32_t truth_hash(drl_engine *engine, const void *object)
{
    const drl_fact_kind *kind = drl_kind_of(engine->network, object);
    if (kind != NULL && kind->hash_keys != NULL)
        return kind->hash_keys(engine, object);
    /* A class with equals() has both hooks, so drl_hash() and drl_equals() need not be linked. */
    const drl_type *type = drl_type_of(object);
    return type->hash != NULL && !drl_faulted(engine) ? (uint32_t)type->hash(engine, object) : 0;
}

uint32_t drl_merging_hash(drl_engine *engine, const void *object)
{
    return truth_hash(engine, object);
}

static bool truth_is_keyed(const drl_network *network, const drl_type *type)
{
    const drl_keyed_type *keyed = network->keyed_types;
    while (keyed != NULL && keyed->type != type)
        keyed = keyed->next;
    return keyed != NULL;
}

DRL_INLINE drl_belief *truth_new_belief(drl_writer w, drl_fact *fact, uint32_t hash)
{
    drl_belief *belief = drl_faulted(w.engine) ? NULL : drl_new_record_by(w, sizeof *belief);
    if (belief == NULL)
        return NULL;
    *belief = (drl_belief){.fact = fact};
    DRL_SET_BY(w, fact->belief, belief);
    if (drl_type_of(fact->object)->equals != NULL)
        drl_index_add_by(w, &w.engine->network->keys, &belief->key, hash);
    return belief;
}

drl_belief *drl_new_belief(drl_engine *engine, drl_fact *fact, uint32_t hash)
{
    return truth_new_belief(drl_writer_of(engine), fact, hash);
}

static bool truth_key_stated(drl_engine *engine, drl_fact *fact)
{
    return drl_new_belief(engine, fact, drl_merging_hash(engine, fact->object)) != NULL;
}

bool drl_state_fact(drl_engine *engine, drl_fact *fact)
{
    if (fact->belief != NULL) {
        DRL_SET(engine, fact->belief->is_logical, false);
        return true;
    }
    return !truth_is_keyed(engine->network, drl_type_of(fact->object)) ||
           truth_key_stated(engine, fact);
}

/* Stated facts are hashed only from the first logical insertion of their class. */
static bool truth_start_keying(drl_engine *engine, const drl_type *type)
{
    drl_network *network = engine->network;
    bool may_be_stated = DRL_COMPACT || (network->stated_types & drl_type_bit(type)) != 0;
    for (drl_ring *member = network->facts.next; may_be_stated && member != &network->facts;
         member = member->next) {
        drl_fact *fact = DRL_OWNER(drl_fact, all, member);
        if (drl_type_of(fact->object) == type && !fact->belief && !truth_key_stated(engine, fact))
            return false;
    }
    drl_keyed_type *keyed = drl_new_record(engine, sizeof *keyed);
    if (keyed == NULL)
        return false;
    *keyed = (drl_keyed_type){network->keyed_types, type};
    network->keyed_types = keyed;
    return true;
}

void drl_forget_keyed_types(drl_engine *engine)
{
    while (engine->network->keyed_types != NULL) {
        drl_keyed_type *keyed = engine->network->keyed_types;
        engine->network->keyed_types = keyed->next;
        drl_free_record(engine, keyed, sizeof *keyed);
    }
}

/* With no change announced, only the hashCode() of a new fact that was altered can fault here. */
static bool truth_defer_key_fault(drl_engine *engine)
{
    const drl_network *network = engine->network;
    if (DRL_HAS(network, DRL_FAULTING_TESTS))
        return drl_deferring_key_faults.defer(engine);
    if (network->key_faults != NULL)
        return network->key_faults->defer(engine);
    if (!drl_out_of_memory(engine))
        drl_drop_fault(engine, &engine->fault);
    return !drl_faulted(engine);
}

bool drl_rekey_belief(drl_engine *engine, drl_fact *fact)
{
    drl_belief *belief = fact->belief;
    if (belief->key.back == NULL)
        return true;
    uint32_t hash = truth_hash(engine, fact->object);
    if (drl_faulted(engine))
        return truth_defer_key_fault(engine);
    if (hash != belief->key.hash && belief->is_logical && !drl_has_change(fact, DRL_NEW_FACT) &&
        !truth_defer_key_fault(engine))
        return false;
    drl_index_move(engine, &engine->network->keys, &belief->key, hash);
    return true;
}

/* The fact that equals the object: a logical one rather than a stated one. */
DRL_INLINE drl_fact *truth_find_equal(drl_engine *engine, const void *object, uint32_t hash)
{
    drl_fact *stated = NULL;
    drl_node *node = drl_index_first(&engine->network->keys, hash);
    for (; node != NULL && !drl_faulted(engine); node = drl_with_hash(node->next, hash)) {
        const drl_belief *belief = DRL_OWNER(drl_belief, key, node);
        if ((stated && !belief->is_logical) ||
            !drl_type_of(object)->equals(engine, object, belief->fact->object))
            continue;
        if (belief->is_logical)
            return belief->fact;
        stated = belief->fact;
    }
    return stated;
}

/* The belief that the object is, equals or becomes. NULL if it is stated, or on a fault. */
DRL_INLINE drl_belief *truth_belief_for(drl_writer w, const void *object)
{
    drl_engine *engine = w.engine;
    const drl_type *type = drl_type_of(object);
    drl_fact *fact = drl_fact_of(engine, object);
    uint32_t hash = 0;
    if (fact == NULL && type->equals != NULL) {
        if (!truth_is_keyed(engine->network, type) && !truth_start_keying(engine, type))
            return NULL;
        hash = truth_hash(engine, object);
        fact = truth_find_equal(engine, object, hash);
    }
    if (drl_faulted(engine))
        return NULL;
    if (fact != NULL)
        return fact->belief != NULL && fact->belief->is_logical ? fact->belief : NULL;

    fact = DRL_STEP(drl_add_fact, w, object);
    drl_belief *belief = fact != NULL ? truth_new_belief(w, fact, hash) : NULL;
    if (belief != NULL)
        belief->is_logical = true;
    else if (fact != NULL)
        drl_remove_fact(engine, fact);
    return belief;
}

DRL_INLINE void truth_support(drl_writer w, const void *object)
{
    drl_engine *engine = w.engine;
    drl_network *network = engine->network;
    drl_support *first = drl_outlet_record(network->firing);
    drl_support *support = first->belief == NULL ? first : drl_new_record(engine, sizeof *support);
    drl_belief *belief = support != NULL ? truth_belief_for(w, object) : NULL;
    if (belief == NULL) {
        if (support != NULL && support != first)
            drl_free_record(engine, support, sizeof *support);
        return;
    }
    DRL_TELL(engine, DRL_TRACE_INSERT_LOGICAL, belief->fact->object);
    DRL_SET_BY(w, belief->supports, belief->supports + 1);
    DRL_KEEP_BY(w, *first);
    support->belief = belief;

    drl_unit *rule = drl_unit_of(network, network->firing);
    if (support == first) {
        DRL_SET_BY(w, rule->supports, rule->supports + 1);
    } else {
        support->next = first->next;
        first->next = support;
    }
    if (rule->is_stale)
        drl_await_refresh_by(w, rule);
}

void drl_insert_logical(drl_engine *engine, const void *object)
{
    const drl_network *network = engine->network;
    if (object != NULL && drl_can_act(engine) && network->is_in_consequence &&
        network->firing != NULL)
        DRL_EITHER_WAY(truth_support, engine, object);
}

drl_support drl_take_supports(drl_engine *engine, drl_match *match)
{
    drl_support *first = drl_outlet_record(match), taken = *first;
    drl_unit *rule = drl_unit_of(engine->network, match);
    DRL_SET(engine, rule->supports, rule->supports - 1);
    DRL_KEEP(engine, *first);
    *first = (drl_support){NULL, NULL};
    return taken;
}

void drl_release_supports(drl_engine *engine, drl_support first)
{
    drl_release_belief_by(drl_writer_of(engine), first.belief);
    while (first.next != NULL && drl_goes_on(engine)) {
        drl_support *support = first.next;
        first.next = support->next;
        drl_release_belief_by(drl_writer_of(engine), support->belief);
        drl_free_record(engine, support, sizeof *support);
    }
}

DRL_INLINE void truth_delete_doomed_by(drl_writer w, drl_network *network)
{
    while (network->doomed_count > 0 && drl_goes_on_by(w)) {
        drl_belief **lane = &network->doomed[--network->doomed_count % DRL_LANES];
        drl_belief *belief = *lane;
        *lane = belief->next_doomed;
        DRL_SET_BY(w, belief->is_doomed, false);
#if DRL_FOR_SPEED
        if (drl_exceeds_cache(w.engine))
            drl_prefetch_doomed(network);
#endif
        drl_mark mark = drl_mark_objects(w.engine);
        if (belief->fact != NULL && belief->supports == 0 && belief->is_logical)
            drl_remove_fact(w.engine, belief->fact);
        else
            drl_free_belief_if_unused_by(w, belief);
        drl_reclaim_matching(w.engine, mark); /* while the object is still in the cache */
    }
}

static void truth_delete_doomed(drl_engine *engine)
{
    DRL_EITHER_WAY(truth_delete_doomed_by, engine, engine->network);
}

static bool truth_refresh_supporters(drl_engine *engine)
{
    drl_network *network = engine->network;
    while (network->stale_supporters != NULL) {
        drl_unit *rule = network->stale_supporters;
        if (!drl_goes_on(engine) || (rule->supports > 0 && !drl_look(engine, rule)))
            return false;
        network->stale_supporters = rule->next_supporter;
        DRL_SET(engine, rule->awaits_refresh, false);
    }
    return true;
}

/* A rule that logically inserts what its own `not` forbids would go round for ever. In Drools it
 * fires once, so what the fact's withdrawal restores is left dormant. */
static bool truth_undo_defeat(drl_engine *engine)
{
    drl_network *network = engine->network;
    network->is_undoing = true;
    if (drl_look(engine, network->defeated))
        network->defeated = NULL;
    network->is_undoing = false;
    return network->defeated == NULL;
}

bool drl_settle_facts(drl_engine *engine)
{
    drl_network *network = engine->network;
    drl_end_any_deleted(engine);
    bool has_changes =
        DRL_COMPACT || !drl_ring_is_empty(&network->changed_facts) || network->has_new_hash_codes;
    if (has_changes ? !drl_apply_changes(engine) : drl_faulted(engine) || !drl_goes_on(engine)) {
        truth_delete_doomed(engine); /* makes room for the next try */
        return false;
    }
    while (drl_has_lost_support(network)) {
        if (DRL_COMPACT || network->doomed_count > 0)
            truth_delete_doomed(engine);
        if (!drl_goes_on(engine) || (network->defeated && !truth_undo_defeat(engine)) ||
            !truth_refresh_supporters(engine))
            return false;
    }
    return true;
}
