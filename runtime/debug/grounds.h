/* What a logical fact, a total, a call's row or an `exists` group rests on. The network links only
 * the other way, so a question builds this index first. */
#ifndef DRL_DEBUG_GROUNDS_H
#define DRL_DEBUG_GROUNDS_H

#include "../scratch/numbering.h"
#include "report.h"

typedef struct drl_grounds {
    const void *subject; /* a belief or a token */
    size_t first;        /* among the index's links, from 1 */
    /* Left to whoever walks them. */
    size_t number;
    bool is_being_explained;
} drl_grounds;

typedef struct drl_grounds_index {
    drl_numbering subjects;
    drl_batch grounds; /* of each of those */
    drl_batch links;
} drl_grounds_index;

/* An empty one, to be freed. */
void drl_begin_grounds(drl_grounds_index *index);
/* Fills it, once the facts are settled. False on a fault. */
bool drl_index_grounds(drl_engine *engine, drl_grounds_index *index);
void drl_free_grounds(drl_engine *engine, drl_grounds_index *index);
/* NULL if there are none. */
drl_grounds *drl_grounds_of(const drl_grounds_index *index, const void *subject);
drl_shortlist drl_list_grounds(const drl_grounds_index *index, const void *subject);

#endif
