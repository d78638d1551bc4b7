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

typedef struct drl_tally_entry {
    const void *object; /* counted */
    union {
        double weight;
        uint64_t count;
    } sum;
    uint32_t hash;
    uint32_t older, bucket; /* a hash table: each is an index + 1, or 0 */
} drl_tally_entry;

enum {
    DRL_SMALL_TALLY = 8
};

typedef bool drl_sameness(drl_engine *engine, const void *left, const void *right);

/* Distinct objects in the order first added, each with a sum. It must not be copied. */
typedef struct drl_tally {
    drl_tally_entry *at;
    size_t count, capacity;
    drl_sameness *is_same;
    drl_tally_entry first[DRL_SMALL_TALLY];
} drl_tally;

void drl_tally_begin(drl_tally *tally, drl_sameness *is_same);
/* The entry of the same object, or a new one whose sum is zero; NULL on a fault. */
drl_tally_entry *drl_tally_add(drl_engine *engine, drl_tally *tally, const void *object,
                               uint32_t hash);
void drl_tally_end(drl_engine *engine, drl_tally *tally);

#endif
