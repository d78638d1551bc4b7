/* Each workload as one would write it in C, with no rules. It uses all that its author knows of the
 * inputs: that ids are dense, which facts come first, and which of them change. */
#ifndef DRL2C_BENCH_BY_HAND_H
#define DRL2C_BENCH_BY_HAND_H

#include "engines/engine.h"

extern const Engine decisions_by_hand, orders_by_hand, closure_by_hand, seating_by_hand,
    sums_by_hand, ranges_by_hand, window_by_hand, access_by_hand, triangles_by_hand;

/* Never NULL. Its pages are first touched by the timed part, as an engine's are. */
void *zeroed(size_t count, size_t size);

#define ZEROED(array, count) ((array) = zeroed((size_t)(count), sizeof *(array)))

#endif
