/* Trying a branch's conditions one by one, in the order written. The network joins them in other
 * orders and keeps no partial match, so each stage is searched afresh from its tokens and sets. */
#ifndef DRL_DEBUG_TRIAL_H
#define DRL_DEBUG_TRIAL_H

#include "report.h"

enum {
    DRL_MOST_NEAR = 3
};

/* A fact or token that stops a step, with the best of the partial matches that it was tried for. */
typedef struct drl_near_miss {
    const void *at[DRL_CANDIDATE + 1];
    const void *candidate; /* NULL for an eval */
    uint64_t age;
    size_t failures, first_failure;
    double gap;
} drl_near_miss;

typedef struct drl_trial {
    drl_engine *engine;
    drl_probe *probe;
    const drl_debug_step *first, *end; /* the steps of one stage */
    size_t *matches;                   /* for each of them */
    const drl_debug_step *stuck;       /* NULL while counting */
    drl_near_miss near[DRL_MOST_NEAR];
    size_t near_count;
    const void *at[DRL_CANDIDATE + 1];
    uint32_t budget; /* of candidates; 0 if the search was cut short */
} drl_trial;

/* Adds to `matches`. */
void drl_count_matches(drl_trial *trial);
/* For a step that takes facts and joins none. Its set also holds those for which a test faults. */
size_t drl_count_passing(drl_trial *trial, const drl_debug_step *step);
/* Fills `near` for a step that nothing passes: with what blocks a `not`, or else comes closest. */
void drl_find_near_misses(drl_trial *trial, const drl_debug_step *stuck);
/* The set that the step, which is no eval, takes its candidates from. */
const drl_ring *drl_entries_of_step(const drl_network *network, const drl_debug_step *step);

#endif
