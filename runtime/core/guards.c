/* Guards: a `not` or `exists` over one pattern. A match keeps a single witness for each. Its link
 * is in that entry's chain; or in the guard's index of matches without one; or, until the match is
 * reviewed, nowhere. */
#include "matching.h"

static drl_link *guard_link(const drl_stage_plan *stage, drl_match *match, drl_id guard)
{
    return &match->links[stage->positions.count + guard];
}

static bool guard_accepts(drl_engine *engine, const drl_guard *guard, const drl_match *match,
                          const drl_entry *entry)
{
    DRL_COUNT_WORK(engine->network, match->stage, 1);
    return guard->test == NULL || guard->test(engine, match, entry->object);
}

static bool guard_has_key(const drl_network *network, const drl_guard *guard)
{
    return DRL_HAS(network, DRL_INDEXED_SETS) && guard->key != NULL;
}

/* Whether the matches without a witness are kept under that key too. */
static bool guard_keys_matches(const drl_network *network, const drl_guard *guard)
{
    return DRL_HAS(network, DRL_INDEXED_SETS) &&
           network->plan->indexes.at[guard->unwitnessed].key != NULL;
}

static void guard_set_witness(drl_engine *engine, drl_link *link, drl_entry *witness)
{
    DRL_SET(engine, link->entry, witness);
    drl_chain(engine, &witness->links, &link->node);
}

static void guard_stop_waiting(drl_engine *engine, const drl_guard *guard, drl_link *link)
{
    drl_index_remove(engine, &engine->network->indexes[guard->unwitnessed], &link->node);
    if (!DRL_COMPACT && guard->ranges != NULL)
        guard->ranges->follow(engine, guard, link);
}

void drl_forget_witnesses(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    for (drl_id i = 0; i < stage->guards.count && drl_goes_on(engine); i++) {
        drl_link *link = guard_link(stage, match, i);
        if (link->entry != NULL) {
            drl_unchain(engine, &link->node);
            DRL_SET(engine, link->entry, NULL);
        } else if (link->node.back != NULL) {
            guard_stop_waiting(engine, &stage->guards.at[i], link);
        }
    }
}

void drl_offer_witness(drl_engine *engine, const drl_guard *guard, drl_link *link, drl_entry *entry)
{
    drl_match *match = drl_match_of_link(&link->node);
    if (guard_accepts(engine, guard, match, entry)) {
        guard_stop_waiting(engine, guard, link);
        guard_set_witness(engine, link, entry);
        drl_ask_review(engine, match);
    }
}

static void guard_offer(drl_engine *engine, const drl_guard *guard, drl_entry *entry)
{
    drl_network *network = engine->network;
    drl_index *unwitnessed = &network->indexes[guard->unwitnessed];
    uint32_t hash = 0;
    if (guard_keys_matches(network, guard)) {
        drl_id nth = (drl_id)guard->index - network->plan->sets.at[guard->set].first_index;
        hash = drl_node_of_entry(entry, nth)->hash;
    }
    if (!DRL_COMPACT && guard->ranges != NULL && guard->ranges->offer(engine, guard, entry, hash))
        return;
    drl_node *next = NULL;
    for (drl_node *node = drl_index_first(unwitnessed, hash); node != NULL && drl_goes_on(engine);
         node = next) {
        next = drl_with_hash(node->next, hash);
        drl_offer_witness(engine, guard, (drl_link *)node, entry);
    }
}

void drl_offer_witnesses(drl_engine *engine, drl_id stage)
{
    drl_network *network = engine->network;
    const drl_stage_plan *plan = &network->plan->stages.at[stage];
    for (drl_id i = 0; i < plan->guards.count; i++) {
        const drl_guard *guard = &plan->guards.at[i];
        const drl_index *unwitnessed = &network->indexes[guard->unwitnessed];
        drl_ring *entries = &network->sets[guard->set].entries;
        for (drl_ring *member = entries->previous; member != entries && unwitnessed->count > 0;
             member = member->previous) {
            if (drl_entry_in(member)->stamp <= network->stages[stage].seen)
                break;
            guard_offer(engine, guard, drl_entry_in(member));
        }
    }
}

static drl_entry *guard_find_witness(drl_engine *engine, const drl_guard *guard,
                                     const drl_match *match, uint32_t hash)
{
    drl_entry *witness = NULL;
    if (!DRL_COMPACT && guard->ranges != NULL &&
        guard->ranges->find_witness(engine, guard, match, hash, &witness))
        return witness;
    if (guard_has_key(engine->network, guard)) {
        drl_node *node = drl_index_first(drl_index_of(engine, guard->set, guard->index), hash);
        for (; node != NULL; node = drl_with_hash(node->next, hash))
            if (guard_accepts(engine, guard, match, drl_entry_of_node(node)))
                return drl_entry_of_node(node);
        return NULL;
    }
    /* Newest first: rules tend to use up the oldest facts, and each lost witness is a search. */
    drl_ring *entries = &engine->network->sets[guard->set].entries;
    for (drl_ring *member = entries->previous; member != entries; member = member->previous)
        if (guard_accepts(engine, guard, match, drl_entry_in(member)))
            return drl_entry_in(member);
    return NULL;
}

static inline void guard_place(drl_engine *engine, const drl_guard *guard, drl_link *link,
                               drl_entry *witness, uint32_t hash)
{
    drl_network *network = engine->network;
    if (witness != NULL) {
        guard_set_witness(engine, link, witness);
        return;
    }
    bool is_keyed = guard_keys_matches(network, guard);
    drl_index_add(engine, &network->indexes[guard->unwitnessed], &link->node, is_keyed ? hash : 0);
    if (!DRL_COMPACT && guard->ranges != NULL)
        guard->ranges->follow(engine, guard, link);
}

static void guard_search(drl_engine *engine, const drl_guard *guard, drl_match *match,
                         drl_link *link)
{
    uint32_t hash = guard_has_key(engine->network, guard) ? guard->key(engine, match) : 0;
    guard_place(engine, guard, link, guard_find_witness(engine, guard, match, hash), hash);
}

drl_entry *drl_find_witness(drl_engine *engine, const drl_guard *guard, const drl_match *match)
{
    uint32_t hash = guard_has_key(engine->network, guard) ? guard->key(engine, match) : 0;
    return guard_find_witness(engine, guard, match, hash);
}

void drl_give_witness(drl_engine *engine, const drl_guard *guard, drl_link *link,
                      drl_entry *witness)
{
    uint32_t hash = 0;
    if (witness == NULL && guard_has_key(engine->network, guard)) {
        hash = guard->key(engine, drl_match_of_link(&link->node));
        drl_index_of(engine, guard->set, guard->index); /* an offer takes its entry's hash */
    }
    guard_place(engine, guard, link, witness, hash);
}

bool drl_guards_pass(drl_engine *engine, const drl_stage_plan *stage, const drl_match *match)
{
    for (size_t i = 0; i < stage->guards.count; i++) {
        const drl_guard *guard = &stage->guards.at[i];
        if ((drl_find_witness(engine, guard, match) != NULL) != guard->is_exists)
            return false;
    }
    return true;
}

bool drl_guards_hold(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    /* Later guards are left unsearched: the match is reviewed again when this one changes. */
    for (drl_id i = 0; i < stage->guards.count && drl_goes_on(engine); i++) {
        drl_link *link = guard_link(stage, match, i);
        if (link->node.back == NULL)
            guard_search(engine, &stage->guards.at[i], match, link);
        if ((link->entry != NULL) != stage->guards.at[i].is_exists)
            return false;
    }
    return true;
}
