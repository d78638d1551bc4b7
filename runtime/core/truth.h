/* What truth maintenance knows of a fact. */
#ifndef DRL_CORE_TRUTH_H
#define DRL_CORE_TRUTH_H

#include "matching.h"

/* Every logical fact has one, and so has each stated fact that a logical one might equal. It
 * outlives its fact while supports still point at it. */
typedef struct drl_belief {
    drl_node key;   /* in the index of keys, if its class has equals() */
    drl_fact *fact; /* NULL once deleted */
    struct drl_belief *next_doomed;
    uint32_t supports;
    bool is_logical, is_doomed;
} drl_belief;

/* What equal facts are merged by. It may fault. */
uint32_t drl_merging_hash(drl_engine *engine, const void *object);
/* A stated one, for a fact that has none. NULL on a fault. */
drl_belief *drl_new_belief(drl_engine *engine, drl_fact *fact, uint32_t hash);

#endif
