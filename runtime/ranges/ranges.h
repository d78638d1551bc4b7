/* Ordered indexes, for joins and guards that bound a number: what generated code uses of them.
 *
 * An ordered index only ever spares a walk over a set, or over one key of a hash index, and every
 * test still runs on what it finds. So it is built once such walks prove long, and given up when
 * there is no memory for it. */
#ifndef DRL_RANGES_RANGES_H
#define DRL_RANGES_RANGES_H

#include "../core/engine.h"
#include "../core/network_plan.h"

/* What is stored suits what is wanted if stored.low <= wanted.high and stored.high >= wanted.low.
 * Nothing relies on low <= high. */
typedef struct drl_range {
    int64_t low, high;
} drl_range;

/* Of a fact, a token or a match. It neither faults nor allocates. */
typedef drl_range drl_range_function(drl_engine *engine, const void *subject);

/* An ordered index of a set's entries. */
typedef struct drl_range_plan {
    drl_range_function *range;
    bool is_keyed; /* so it orders each key of the hash index `index` by itself */
    drl_id index;
} drl_range_plan;

/* What a guard's `ranges` points at. */
typedef struct drl_guard_range_plan {
    drl_guard_ranges methods; /* the three functions below */
    const drl_range_plan *facts;
    drl_range_function *wanted; /* by a match */
    bool is_storable;           /* so the matches without a witness can be ordered too */
} drl_guard_range_plan;

bool drl_find_witness_in_range(drl_engine *engine, const drl_guard *guard, const drl_match *match,
                               uint32_t hash, struct drl_entry **witness);
bool drl_offer_in_range(drl_engine *engine, const drl_guard *guard, struct drl_entry *entry,
                        uint32_t hash);
void drl_follow_unwitnessed(drl_engine *engine, const drl_guard *guard, struct drl_link *link);

/* As drl_find() or, if the plan is not keyed, drl_scan(); but it may leave out the candidates that
 * are not in the range. */
void drl_find_in_range(drl_join *join, size_t position, const drl_range_plan *plan, uint32_t hash,
                       int64_t low, int64_t high);

/* A compact runtime builds no ordered index, so generated code need not hold their plans. */
#define DRL_UNLESS_COMPACT(pointer) (DRL_COMPACT ? NULL : (pointer))
#if DRL_COMPACT
#define drl_find_in_range(join, position, plan, hash, low, high)                                   \
    ((void)sizeof(low), (void)sizeof(high),                                                        \
     (plan)->is_keyed ? drl_find(join, position, (plan)->index, hash) : drl_scan(join, position))
#endif

/* The ends of ranges. An end may take in more than its test does, never less. */

static inline drl_range drl_range_of(int64_t low, int64_t high)
{
    drl_range range = {low, high};
    return range;
}

static inline int64_t drl_just_above(int64_t end)
{
    return end < INT64_MAX ? end + 1 : end;
}

static inline int64_t drl_just_below(int64_t end)
{
    return end > INT64_MIN ? end - 1 : end;
}

/* Keeps the order of reals. The zeroes are equal. NaN passes no test, so any place will do. */
static inline int64_t drl_real_rank(double value)
{
    int64_t bits = 0;
    if (value < 0 || value > 0)
        memcpy(&bits, &value, sizeof bits);
    return bits < 0 ? -(bits & INT64_MAX) : bits;
}

#endif
