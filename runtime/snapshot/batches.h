/* The scratch memory of a save or load: growing arrays, and numbers for pointers. Running out of
 * memory is a fault. */
#ifndef DRL_SNAPSHOT_BATCHES_H
#define DRL_SNAPSHOT_BATCHES_H

#include "../core/object.h"

typedef struct drl_batch {
    void *at;
    size_t count, capacity, item_size;
} drl_batch;

/* clang-format off */
#define DRL_BATCH(type) {NULL, 0, 0, sizeof(type)}
/* clang-format on */
#define DRL_ITEMS(type, batch) ((type *)(batch).at)

/* Adds a copy of the item. False on a fault, or if one is pending. */
bool drl_batch_add(drl_engine *engine, drl_batch *batch, const void *item);
/* Makes an empty batch `count` zeroed items long. */
bool drl_batch_fill(drl_engine *engine, drl_batch *batch, size_t count);
void drl_batch_free(drl_engine *engine, drl_batch *batch);

typedef int drl_item_order(const void *left, const void *right);

/* Not stable. */
void drl_batch_sort(const drl_batch *batch, drl_item_order *order);
/* In a sorted batch, the first item that is not before `key`, which need only be like an item. */
size_t drl_batch_search(const drl_batch *batch, const void *key, drl_item_order *order);

/* Pointers are numbered from 1, in the order in which they are added. */
typedef struct drl_numbering {
    drl_batch pointers, slots;
} drl_numbering;

/* clang-format off */
#define DRL_NUMBERING {DRL_BATCH(const void *), DRL_BATCH(uint32_t)}
/* clang-format on */

/* 0 if it has none. */
size_t drl_number_of(const drl_numbering *numbering, const void *pointer);
/* Gives it one if need be. 0 for NULL, and on a fault. */
size_t drl_give_number(drl_engine *engine, drl_numbering *numbering, const void *pointer);
void drl_numbering_free(drl_engine *engine, drl_numbering *numbering);

static inline const void *drl_numbered(const drl_numbering *numbering, size_t number)
{
    return DRL_ITEMS(const void *, numbering->pointers)[number - 1];
}

/* Numbers all that the numbered objects reach. */
void drl_number_reached(drl_engine *engine, drl_numbering *objects);

#endif
