/* The state of a join, for the ways of walking its candidates. */
#ifndef DRL_CORE_JOIN_H
#define DRL_CORE_JOIN_H

#include "matching.h"

/* A walk over a range; see runtime/ranges. */
typedef struct drl_ordered_walk {
    const void *(*candidate)(drl_join *join, size_t position);
} drl_ordered_walk;

typedef struct drl_join_step {
    drl_entry *entry;
    const drl_ring *scanned, *end; /* NULL unless it is a scan */
    drl_node *next;                /* in an index */
    drl_ordered_walk *ordered;     /* what follows that; may be NULL */
    uint32_t hash;
} drl_join_step;

struct drl_join {
    drl_engine *engine;
    const drl_stage_plan *stage;
    drl_id stage_id;
    size_t match_size;
    uint64_t seen;
    /* Positions before this one take only unchanged entries, so no match is found twice. */
    size_t changed;
    size_t tried; /* calls of drl_candidate() */
    drl_ring found;
    drl_join_step at[DRL_MAX_POSITIONS];
};

static inline bool drl_join_may_take(const drl_join *join, size_t position, const drl_entry *entry)
{
    return position > join->changed || entry->stamp <= join->seen;
}

#endif
