/* Copying what the usual paths ask of a plan into the network's own state, where it is one load
 * away. A compact runtime spares the room, and reads the plan. */
#ifndef DRL_CORE_RESOLVING_H
#define DRL_CORE_RESOLVING_H

#include "records.h"

#if DRL_COMPACT
#define drl_promising_words(plan) 0U
#define drl_resolve_plan(network) ((void)0)
#else
/* The size of a network's `promising`. */
size_t drl_promising_words(const drl_network_plan *plan);
/* For a network that has its parts, and whose units know their plans. */
void drl_resolve_plan(drl_network *network);
#endif

#endif
