/* An array that grows, for the work of one call. No rollback touches it. Running out of memory is a
 * fault. */
#ifndef DRL_SCRATCH_BATCH_H
#define DRL_SCRATCH_BATCH_H

#include "../core/object.h"

typedef struct drl_batch {
    void *at;
    size_t count, capacity, item_size;
} drl_batch;

/* clang-format off */
#define DRL_BATCH(type) {NULL, 0, 0, sizeof(type)}
/* clang-format on */
#define DRL_ITEMS(type, batch) ((type *)(batch).at)

/* The new last item, not zeroed. NULL on a fault, or if one is pending. */
void *drl_batch_push(drl_engine *engine, drl_batch *batch);
/* The same with a copy of the item, and whether that worked. */
bool drl_batch_add(drl_engine *engine, drl_batch *batch, const void *item);
/* Makes an empty batch `count` zeroed items long. */
bool drl_batch_fill(drl_engine *engine, drl_batch *batch, size_t count);
void drl_batch_free(drl_engine *engine, drl_batch *batch);

typedef int drl_item_order(const void *left, const void *right);

/* Not stable. */
void drl_batch_sort(const drl_batch *batch, drl_item_order *order);
/* In a sorted batch, the first item that is not before `key`, which need only be like an item. */
size_t drl_batch_search(const drl_batch *batch, const void *key, drl_item_order *order);

#endif
