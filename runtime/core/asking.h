/* A query that is asked from outside the network: once, or as a live query. */
#ifndef DRL_CORE_ASKING_H
#define DRL_CORE_ASKING_H

#include "matching.h"

/* A row, and what the asker has yet to hear of it. */
typedef struct drl_answer {
    drl_ring news;    /* among the asker's, while there is something to tell */
    drl_match *match; /* NULL once the row is removed */
    const void *row;  /* counted */
    uint64_t number;  /* in the order first told */
} drl_answer;

typedef struct drl_asker {
    drl_unit *unit;
    drl_token *seed;
    drl_ring news;
} drl_asker;

/* Seeds the query and finds its rows, which become the asker's news, in order. NULL on a fault. */
drl_asker *drl_start_asking(drl_engine *engine, drl_id unit, const void *arguments);
void drl_stop_asking(drl_engine *engine, drl_asker *asker);
/* Removed rows first, then by branch and age. */
void drl_sort_news(drl_engine *engine, drl_asker *asker);
/* The asker has heard of it. */
void drl_answer_told(drl_engine *engine, drl_answer *answer);

/* Settles the facts for a query of the host, unless a consequence is running. False on a fault;
 * otherwise the caller clears `is_testing` when it is done. */
bool drl_begin_query(drl_engine *engine);

/* Of an answer that is news. */
static inline drl_row_change drl_change_of(const drl_answer *answer)
{
    if (answer->match == NULL)
        return DRL_ROW_REMOVED;
    return answer->number == 0 ? DRL_ROW_ADDED : DRL_ROW_CHANGED;
}

static inline drl_answer *drl_answer_in(const drl_ring *member)
{
    return DRL_OWNER(drl_answer, news, member);
}

#endif
