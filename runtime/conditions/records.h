/* What the outlets of this folder keep in a match, which a snapshot must hold too. */
#ifndef DRL_CONDITIONS_RECORDS_H
#define DRL_CONDITIONS_RECORDS_H

#include "../core/matching.h"

/* accumulate.c */

typedef struct drl_tally {
    drl_node key_node; /* in its owner's index, for groupby */
    drl_ring siblings; /* among its owner's */
    drl_ring changed;  /* among its stage's */
    drl_ring counted, added, removed;
    drl_match *owner;
    const void *key, *totals; /* counted; no totals means starting afresh */
    drl_token *token;
} drl_tally;

typedef struct drl_contribution {
    drl_ring place;
    drl_tally *tally;
    const void *value; /* counted */
    uint64_t number;   /* in the order counted; 0 until then */
} drl_contribution;

typedef struct drl_totals_record {
    drl_token *seed;
    drl_ring tallies; /* zeroes until the match is first opened */
    drl_index by_key;
} drl_totals_record;

/* An empty one, whose totals are awaited. NULL on a fault. */
drl_tally *drl_new_tally(drl_engine *engine, drl_match *owner, const void *key);
void drl_await_totals(drl_engine *engine, drl_tally *tally);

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
