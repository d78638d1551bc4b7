/* What the outlets of this folder keep in a match, which a snapshot must hold too. */
#ifndef DRL_CONDITIONS_RECORDS_H
#define DRL_CONDITIONS_RECORDS_H

#include "../core/matching.h"

/* accumulate.c and contributions.c */

typedef struct drl_tally {
    drl_node key_node; /* in its owner's index, for groupby */
    drl_ring siblings; /* among its owner's */
    drl_ring changed;  /* among its stage's */
    /* The matches that hold its contributions, by their `queue`. Only `added` is in order. */
    drl_ring counted, added, removed;
    drl_match *owner;
    const void *key, *totals; /* counted; no totals means starting afresh */
    drl_token *token;
} drl_tally;

typedef union DRL_MAY_ALIAS drl_contributed {
    const void *object; /* counted */
    uint64_t item;      /* the fields of one that is held by value; see drl_totals_plan */
} drl_contributed;

/* The record of a match of the source. One that is yet to be removed outlives its match, which is
 * then DRL_MATCH_BURIED; or it moves to a *stand-in*, which is buried from the start. */
typedef struct drl_contribution {
    drl_tally *tally; /* NULL unless it is counted or added */
    uint64_t number;  /* in the order counted; 0 until then */
    drl_contributed value;
} drl_contribution;

typedef struct drl_totals_record {
    drl_token *seed;
    drl_ring tallies; /* zeroes until the match is first opened */
    drl_index by_key;
} drl_totals_record;

/* An empty one, whose totals are awaited. NULL on a fault. */
drl_tally *drl_new_tally(drl_engine *engine, drl_match *owner, const void *key);
void drl_await_totals(drl_engine *engine, drl_tally *tally);
/* The same during a look at its rule. */
DRL_INLINE void drl_await_totals_by(drl_writer w, drl_tally *tally)
{
    if (drl_ring_is_empty(&tally->changed))
        drl_enlist_by(w, &w.engine->network->stages[tally->owner->stage].arrived, &tally->changed);
}

static inline const drl_totals_plan *drl_plan_of_tally(const drl_network *network,
                                                       const drl_tally *tally)
{
    return drl_plan_of(network, tally->owner)->with.totals;
}

static inline drl_contribution *drl_contribution_of(const drl_match *match)
{
    return drl_outlet_record(match);
}

/* What the generated totals are given. */
static inline const void *drl_contributed_value(const drl_totals_plan *plan,
                                                const drl_contributed *value)
{
    return plan->item != NULL ? value : value->object;
}

/* In no list, and with an empty contribution. NULL on a fault. */
drl_match *drl_new_stand_in(drl_engine *engine);
/* Hands a contribution, with its place in a list, to a match that has none. */
void drl_move_contribution(drl_engine *engine, drl_match *from, drl_match *to);
/* The contribution of a match that has ended, or a stand-in's, is to be removed from its tally. */
void drl_withdraw_contribution(drl_engine *engine, drl_match *match);

/* Takes the match from its tally's list, and frees it if it is buried. */
DRL_INLINE void drl_forget_contribution_by(drl_writer w, drl_match *match, bool is_by_value)
{
    if (!is_by_value)
        drl_let_go(w.engine, drl_contribution_of(match)->value.object);
    drl_unlist_by(w, &match->queue);
    if (match->flags & DRL_MATCH_BURIED)
        drl_free_record_by(w, match,
                           sizeof(drl_match) + DRL_LINK_COUNT(match) * sizeof(drl_link) +
                               sizeof(drl_contribution));
}

/* group.c */

typedef struct drl_group_record {
    drl_token *seed, *token;
    size_t witnesses;
    bool is_reached;
} drl_group_record;

/* calls.c */

typedef struct drl_call_record {
    drl_node node; /* in the index of calls, by their arguments, while there is a seed */
    drl_token *seed;
    const drl_token *question; /* the seed of the host's that it is inside; may be NULL */
} drl_call_record;

/* It may fault. */
uint32_t drl_hash_arguments(drl_engine *engine, const void *arguments);

/* salience.c: the match is dormant, and its record has its salience and number. */
void drl_wait_by_salience(drl_engine *engine, drl_match *match);

#endif
