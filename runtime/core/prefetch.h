/* A large engine waits mostly for memory. These fetch what a queue will need in its next few turns,
 * each member a step further the nearer its turn is, so that the waits overlap. Only a build for
 * speed has them, and no result depends on them. */
#ifndef DRL_CORE_PREFETCH_H
#define DRL_CORE_PREFETCH_H

#include "records.h"

#if DRL_FOR_SPEED

static inline bool drl_exceeds_cache(const drl_engine *engine)
{
    return engine->heap.used > (size_t)512 * 1024;
}

/* For the matches that wait behind this one. */
void drl_prefetch_waiting(drl_engine *engine, const drl_match *match);
/* For the logical facts that go next. */
void drl_prefetch_doomed(const drl_network *network);

#endif

#endif
