/* Distinct objects in the order first added, each with a sum. No rollback touches them. */
#ifndef DRL_SCRATCH_CENSUS_H
#define DRL_SCRATCH_CENSUS_H

#include "../core/object.h"

typedef struct drl_census_entry {
    const void *object; /* counted */
    union {
        double weight;
        uint64_t count;
    } sum;
    uint32_t hash;
    uint32_t older, bucket; /* a hash table: each is an index + 1, or 0 */
} drl_census_entry;

enum {
    DRL_SMALL_CENSUS = 8
};

typedef bool drl_sameness(drl_engine *engine, const void *left, const void *right);

/* It must not be copied. */
typedef struct drl_census {
    drl_census_entry *at;
    size_t count, capacity;
    drl_sameness *is_same;
    drl_census_entry first[DRL_SMALL_CENSUS];
} drl_census;

void drl_census_begin(drl_census *census, drl_sameness *is_same);
/* The entry of the same object, or a new one whose sum is zero; NULL on a fault. */
drl_census_entry *drl_census_add(drl_engine *engine, drl_census *census, const void *object,
                                 uint32_t hash);
void drl_census_end(drl_engine *engine, drl_census *census);

#endif
