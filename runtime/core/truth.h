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

DRL_INLINE void drl_free_belief_if_unused_by(drl_writer w, drl_belief *belief)
{
    if (belief->fact == NULL && belief->supports == 0 && !belief->is_doomed)
        drl_free_record_by(w, belief, sizeof *belief);
}

/* Its fact is being deleted. */
DRL_INLINE void drl_forget_belief_by(drl_writer w, drl_belief *belief)
{
    if (belief->key.back != NULL)
        drl_index_remove_by(w, &w.engine->network->keys, &belief->key);
    DRL_SET_BY(w, belief->fact, NULL);
    drl_free_belief_if_unused_by(w, belief);
}

/* It has one support fewer. */
DRL_INLINE void drl_release_belief_by(drl_writer w, drl_belief *belief)
{
    drl_network *network = w.engine->network;
    DRL_SET_BY(w, belief->supports, belief->supports - 1);
    if (belief->supports == 0 && belief->fact && belief->is_logical && !belief->is_doomed) {
        DRL_SET_BY(w, belief->is_doomed, true);
        drl_belief **lane = &network->doomed[network->doomed_count++ % DRL_LANES];
        DRL_SET_BY(w, belief->next_doomed, *lane);
        *lane = belief;
    } else {
        drl_free_belief_if_unused_by(w, belief);
    }
}

#endif
