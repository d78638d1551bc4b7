/* Memory for the work of a search, which no rollback touches. */
#ifndef DRL_INPUTS_SCRATCH_H
#define DRL_INPUTS_SCRATCH_H

#include "../core/object.h"

/* An array that grows, of items of one size. All zeroes is an empty one. */
typedef struct drl_pile {
    void *at;
    size_t count, capacity;
} drl_pile;

/* The new last item, not zeroed; NULL on a fault. */
void *drl_pile_push(drl_engine *engine, drl_pile *pile, size_t item_size);
void drl_pile_free(drl_engine *engine, drl_pile *pile, size_t item_size);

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

/* Distinct objects in the order first added, each with a sum. It must not be copied. */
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
