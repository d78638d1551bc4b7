/* What the parts of an engine's network ask of each other.
 *
 * Removals are eager: deleting a fact ends its matches, and all that hangs on them, before any
 * look and without allocating. Everything else is lazy: a change stamps an entry and makes its
 * matches suspects, and a later look at the unit finds them again or drops them. A look that runs
 * out of memory leaves every record valid, so it can be repeated. */
#ifndef DRL_CORE_MATCHING_H
#define DRL_CORE_MATCHING_H

#include "records.h"

/* entries.c */

/* A ghost, until it is entered. NULL on a fault. */
drl_entry *drl_new_entry(drl_engine *engine, drl_id set, size_t size);
void drl_free_entry(drl_engine *engine, drl_entry *entry, size_t size);
/* A change has reached the entry, and it is in its set, or (the second) is not. */
void drl_touch_entry(drl_engine *engine, drl_entry *entry);
void drl_ghost_entry(drl_engine *engine, drl_entry *entry);
/* Takes it out for good and condemns its matches; or the same in two steps. */
void drl_withdraw_entry(drl_engine *engine, drl_entry *entry);
void drl_take_out_entry(drl_engine *engine, drl_entry *entry);
void drl_cut_links(drl_engine *engine, drl_entry *entry);
void drl_reindex_entry(drl_engine *engine, drl_entry *entry);
void drl_build_index(drl_engine *engine, drl_id set, drl_id index);

/* An index serves changes to the other sets of a join. Where those never change, as with reference
 * data, it is never needed, and so costs nothing. */
static inline drl_index *drl_index_of(drl_engine *engine, drl_id set, drl_id index)
{
    if (!engine->network->indexes[index].is_built)
        drl_build_index(engine, set, index);
    return &engine->network->indexes[index];
}

/* The first that is stamped later than `seen`, or the set's own head. */
static inline drl_ring *drl_first_changed(drl_set_state *set, uint64_t seen)
{
    drl_ring *first = set->entries.next;
    if (first == &set->entries || drl_entry_in(first)->stamp > seen)
        return first;
    drl_ring *unchanged = set->entries.previous;
    while (drl_entry_in(unchanged)->stamp > seen)
        unchanged = unchanged->previous;
    return unchanged->next;
}

static inline bool drl_set_has_changes(const drl_network *network, drl_id set, uint64_t seen)
{
    const drl_ring *entries = &network->sets[set].entries;
    return !drl_ring_is_empty(entries) && drl_entry_in(entries->previous)->stamp > seen;
}

static inline bool drl_guards_have_changes(const drl_network *network, const drl_stage_plan *plan,
                                           const drl_stage *stage)
{
    for (drl_id i = 0; i < plan->guards.count; i++)
        if (drl_set_has_changes(network, plan->guards.at[i].set, stage->seen))
            return true;
    return false;
}

/* tokens.c */

/* It enters the set when it is first touched. `flags` may make it a seed. NULL on a fault. */
drl_token *drl_new_token(drl_engine *engine, drl_id set, void *source, unsigned flags);
void drl_touch_token(drl_engine *engine, drl_token *token, const void *value);
/* Withdraws it. It is freed by drl_bury(). */
void drl_end_token(drl_engine *engine, drl_token *token);

/* The same for `*token`, a member of a record that is NULL while there is none. False on a fault.
 */
bool drl_put_token(drl_engine *engine, drl_token **token, drl_id set, void *source,
                   const void *value, unsigned flags);
void drl_drop_token(drl_engine *engine, drl_token **token);

/* matches.c */

static inline size_t drl_match_size(const drl_stage_plan *stage)
{
    size_t link_count = (size_t)stage->positions.count + stage->guards.count;
    return sizeof(drl_match) + link_count * sizeof(drl_link) + stage->outlet->record_size;
}

/* Of two matches of one stage, by the age of their facts. */
int drl_order_matches(const drl_match *left, const drl_match *right);
/* Unlinks a match. Its outlet is told, and it is freed, by drl_bury(). */
void drl_condemn(drl_engine *engine, drl_match *match);
void drl_bury_all(drl_engine *engine);
void drl_ask_review(drl_engine *engine, drl_match *match);
void drl_close_match(drl_engine *engine, drl_match *match);

static inline void drl_bury(drl_engine *engine)
{
    if (!drl_ring_is_empty(&engine->network->dying) || engine->network->dropped != NULL)
        drl_bury_all(engine);
}

/* join.c */

/* Brings a stage's matches and their witnesses up to date with its sets; some then await review.
 * False for want of memory. A runtime that is not compact has this in direct_join.c. */
bool drl_join_stage(drl_engine *engine, drl_id stage);
/* Adds to `found`, in order, what a query's first stage would match for a seed that is in no set,
 * guards apart. These matches are no records: the caller frees them, even after a fault. */
void drl_join_apart(drl_engine *engine, drl_id stage, drl_entry *seed, drl_ring *found);

/* direct_join.c: drl_run_stages() for a rule that `is_plain`. */
bool drl_run_plain_rule(drl_engine *engine, drl_unit *rule);

/* guards.c */

void drl_forget_witnesses(drl_engine *engine, const drl_stage_plan *stage, drl_match *match);
/* Offers the guards' changed entries to the matches that have no witness. */
void drl_offer_witnesses(drl_engine *engine, drl_id stage);
/* The same for one entry, and one such match's link. */
void drl_offer_witness(drl_engine *engine, const drl_guard *guard, drl_link *link,
                       drl_entry *entry);
/* Any one; NULL if there is none. */
drl_entry *drl_find_witness(drl_engine *engine, const drl_guard *guard, const drl_match *match);
/* For a link that has not been searched for. NULL says that it has none. */
void drl_give_witness(drl_engine *engine, const drl_guard *guard, drl_link *link,
                      drl_entry *witness);
/* For a match that is no record, and so keeps no witnesses. */
bool drl_guards_pass(drl_engine *engine, const drl_stage_plan *stage, const drl_match *match);
bool drl_guards_hold(drl_engine *engine, const drl_stage_plan *stage, drl_match *match);

/* look.c */

/* A change has reached the unit. */
void drl_mark_stale(drl_engine *engine, drl_id unit, uint64_t cause);
void drl_make_stale(drl_engine *engine, drl_id unit);

/* For a stale rule that supports logical facts: step 3 of settling will look at it. */
DRL_INLINE void drl_await_refresh_by(drl_writer w, drl_unit *unit)
{
    if (unit->awaits_refresh)
        return;
    DRL_SET_BY(w, unit->awaits_refresh, true);
    DRL_SET_BY(w, unit->next_supporter, w.engine->network->stale_supporters);
    w.engine->network->stale_supporters = unit;
}

#if !DRL_COMPACT
DRL_INLINE void drl_make_stale_by(drl_writer w, drl_unit *unit)
{
    DRL_SET_BY(w, unit->is_stale, true);
    if (!DRL_LOGS(w) || !(*unit->word & unit->bit))
        DRL_SET_BY(w, *unit->word, *unit->word | unit->bit);
    w.engine->network->promising_regions |= unit->region;
    if (unit->supports > 0)
        drl_await_refresh_by(w, unit);
}
#endif

/* A deletion needs a look only where it leaves work behind, as in this match's stage. */
static inline void drl_need_look(drl_engine *engine, const drl_match *match)
{
    drl_id unit = drl_plan_of(engine->network, match)->unit;
    if (!engine->network->units[unit].is_stale)
        drl_make_stale(engine, unit);
}

/* Brings a unit's stages up to date, inside a look. False for want of memory; other faults are
 * deferred. */
bool drl_run_stages(drl_engine *engine, drl_unit *unit);
/* After a stage's join, or in place of one: offers its guards their changed entries, and notes that
 * it has seen all changes. */
void drl_catch_up_guards(drl_engine *engine, drl_id stage);
/* Tells the outlet which of the matches under review hold. */
bool drl_review_stage(drl_engine *engine, const drl_stage_plan *plan, drl_stage *stage);

/* deferred.c: the faults that looks at the unit, or at any if that is NULL, have met may be raised.
 */
DRL_COLD void drl_release_faults(drl_engine *engine, const drl_unit *unit);

DRL_INLINE bool drl_end_look(drl_engine *engine, bool is_done)
{
    drl_network *network = engine->network;
    if (DRL_HAS(network, DRL_FAULTING_TESTS) && DRL_RARELY(network->faults != NULL) && is_done)
        drl_release_faults(engine, network->looking);
    network->looking = NULL;
    return is_done;
}

DRL_INLINE bool drl_look(drl_engine *engine, drl_unit *unit)
{
    drl_network *network = engine->network;
    if (!unit->is_stale)
        return true;
    network->looking = unit;
    network->look_faulted = false;
#if DRL_IS_ROOMY
    bool is_done = unit->is_plain ? drl_run_plain_rule(engine, unit) : drl_run_stages(engine, unit);
#else
    bool is_done = drl_run_stages(engine, unit);
#endif
    return drl_end_look(engine, is_done);
}

/* deferred.c: faults of conditions wait until the network is in order again. */

static inline bool drl_out_of_memory(const drl_engine *engine)
{
    return engine->fault.status == DRL_NO_MEMORY;
}

/* Keeps the pending fault, if any, for later. False, with the fault pending, for want of memory. */
bool drl_defer_fault(drl_engine *engine);
/* The same, but if the match or one before it is faulty, that fault is the one to keep. */
bool drl_defer_fault_of(drl_engine *engine, const drl_match *match);
/* The first faulty one of the match and those before it, or NULL. */
const drl_match *drl_faulty_part(const drl_network *network, const drl_match *match);
/* Raises the oldest deferred fault of the unit, or of any if that is NULL. False if there is none.
 */
DRL_COLD bool drl_raise_deferred(drl_engine *engine, const drl_unit *unit);

typedef struct drl_key_faults {
    /* Defers the pending fault or, if there is none, that the key has changed. */
    bool (*defer)(drl_engine *engine);
    bool (*raise)(drl_engine *engine, const drl_unit *unit);
} drl_key_faults;

extern const drl_key_faults drl_deferring_key_faults;

/* drl_raise_deferred(), for the engine's usual paths. */
static inline bool drl_raise_if_deferred(drl_engine *engine, const drl_unit *unit)
{
    const drl_network *network = engine->network;
    if (network->faults == NULL)
        return false;
    if (DRL_HAS(network, DRL_FAULTING_TESTS))
        return drl_raise_deferred(engine, unit);
    return network->key_faults != NULL && network->key_faults->raise(engine, unit);
}

/* facts.c and sorting.c */

drl_fact *drl_shared_fact_of(drl_engine *engine, const void *object);

/* NULL if the object, which is not NULL, is not a fact. */
static inline drl_fact *drl_fact_of(drl_engine *engine, const void *object)
{
    drl_fact *fact = drl_record_of(object);
    bool may_be_shared = fact == NULL && engine->network->shared_facts.count > 0;
    return may_be_shared ? drl_shared_fact_of(engine, object) : fact;
}

/* NULL on a fault. */
drl_fact *drl_add_fact(drl_engine *engine, const void *object);
void drl_remove_fact(drl_engine *engine, drl_fact *fact);
/* The same for the host, whose facts with many matches may wait for drl_end_deleted(). */
void drl_remove_fact_soon(drl_engine *engine, drl_fact *fact);
void drl_end_deleted(drl_engine *engine);

static inline void drl_end_any_deleted(drl_engine *engine)
{
    if (DRL_IS_ROOMY && engine->network->deleted_count > 0)
        drl_end_deleted(engine);
}

/* False, and a fault, while conditions are being tested. */
bool drl_may_act(drl_engine *engine);
/* Only tests the fact: each set that it passes has an entry with a verdict, which the caller
 * clears. */
void drl_judge_fact(drl_engine *engine, drl_fact *fact);
/* Sorts the changed facts into their sets. False for want of memory. */
bool drl_apply_changes(drl_engine *engine);

static inline bool drl_has_change(const drl_fact *fact, drl_property property)
{
    return (fact->changes[property / 32] >> (property % 32)) & 1;
}

static inline void drl_clear_changes(const drl_network *network, drl_fact *fact)
{
    fact->changes[0] = 0;
    for (size_t i = network->plan->last_property / 32U; i > 0; i--)
        fact->changes[i] = 0;
}

static inline drl_word drl_type_bit(const drl_type *type)
{
    return (drl_word)1 << ((uintptr_t)type / sizeof *type % DRL_WORD_BITS);
}

/* truth.c */

/* A match supports a logical fact. Most support one, so the first is part of the match. */
typedef struct drl_support {
    struct drl_belief *belief; /* NULL in a match that supports none */
    struct drl_support *next;
} drl_support;

typedef struct drl_salience_record {
    drl_support support;                 /* as in any rule's match */
    drl_match *child, *sibling, *before; /* a pairing heap; `before` is the parent or a sibling */
    uint64_t number;                     /* in the order first found */
    int32_t salience;
} drl_salience_record;

/* The fact is stated, now if not before. False on a fault. */
bool drl_state_fact(drl_engine *engine, drl_fact *fact);
/* After a change to a fact that has a belief. False for want of memory. */
bool drl_rekey_belief(drl_engine *engine, drl_fact *fact);
static inline bool drl_has_supports(const drl_match *match)
{
    return ((const drl_support *)drl_outlet_record(match))->belief != NULL;
}

/* Takes the supports from a match that has some; they still count until they are released. */
drl_support drl_take_supports(drl_engine *engine, drl_match *match);
void drl_release_supports(drl_engine *engine, drl_support first);
/* Applies the changes, then deletes what has lost its support. False for want of memory. */
bool drl_settle_facts(drl_engine *engine);
void drl_forget_keyed_types(drl_engine *engine);

static inline bool drl_has_lost_support(const drl_network *network)
{
    return network->doomed_count > 0 || network->stale_supporters != NULL ||
           network->defeated != NULL;
}

static inline bool drl_facts_are_settled(const drl_network *network)
{
    return drl_ring_is_empty(&network->changed_facts) && network->deleted_count == 0 &&
           !network->has_new_hash_codes && !drl_has_lost_support(network);
}

/* agenda.c */

bool drl_open_on_agenda(drl_engine *engine, const drl_stage_plan *stage, drl_match *match);
void drl_close_on_agenda(drl_engine *engine, const drl_stage_plan *stage, drl_match *match);
/* `why` is one of DRL_MATCH_HELD, or 0. */
void drl_make_dormant(drl_engine *engine, drl_match *match, unsigned why);
/* Whether no-loop or lock-on-active makes what the rule finds now dormant. */
bool drl_parks_matches(const drl_network *network, const drl_unit *rule);
void drl_cancel_waiting(drl_engine *engine, const drl_unit *rule);
/* Looks at it, and lets what has arrived since its last look wait. False for want of memory. */
bool drl_look_at_rule(drl_engine *engine, drl_unit *rule);
bool drl_look_at_eager_rules(drl_engine *engine);

/* A compact runtime keeps no bitmap of the promising rules, and asks each in turn. */
static inline bool drl_may_have_work(const drl_network *network)
{
#if DRL_COMPACT
    return network != NULL;
#else
    return network->promising_regions != 0;
#endif
}

/* All four steps of settling. False for want of memory. */
DRL_INLINE bool drl_settle(drl_engine *engine)
{
    drl_network *network = engine->network;
    if ((DRL_COMPACT || !drl_facts_are_settled(network)) && !drl_settle_facts(engine))
        return false;
    if (DRL_HAS(network, DRL_EAGER_RULES) && !drl_ring_is_empty(&network->stale_eager) &&
        !drl_look_at_eager_rules(engine))
        return false;
    network->origin = NULL;
    if (DRL_HAS(network, DRL_QUESTS)) {
        network->own_changes.quest = NULL;
        network->own_changes.is_only_cause = NULL;
    }
    network->firing = NULL;
    if (network->active_since == DRL_NEVER)
        network->active_since = network->clock;
    return true;
}

/* Without looking at any rule. */
bool drl_has_waiting(const drl_network *network, drl_id group);
/* The match of this group that fires next. NULL if there is none, or on a fault. */
drl_match *drl_pick_in_group(drl_engine *engine, drl_id group);

/* fire.c: runs the consequence of the match that was just picked. Not in a compact runtime. */
void drl_fire_match(drl_engine *engine, drl_match *match);

/* focus.c */

static inline drl_id drl_focused_group(const drl_network *network)
{
    return network->focus != NULL ? network->focus->group : 0;
}

/* False on a fault. */
bool drl_push_focus(drl_engine *engine, drl_id group);
drl_match *drl_pick_in_focus(drl_engine *engine, bool may_pop);

/* The match that fires next; `may_pop` lets empty groups go. NULL if there is none, or on a fault.
 */
static inline drl_match *drl_pick(drl_engine *engine, bool may_pop)
{
    drl_network *network = engine->network;
    if (DRL_HAS(network, DRL_AGENDA_GROUPS) && (DRL_COMPACT || network->focus != NULL))
        return drl_pick_in_focus(engine, may_pop);
    drl_match *match = drl_may_have_work(network) ? drl_pick_in_group(engine, 0) : NULL;
    if (match == NULL && !drl_faulted(engine))
        network->active_since = DRL_NEVER;
    return match;
}

void drl_clear_focus(drl_engine *engine);
void drl_cancel_activation_group(drl_engine *engine, const drl_activation_group *group);

#endif
