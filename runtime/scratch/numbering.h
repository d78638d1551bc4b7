/* Numbers for pointers: from 1, in the order in which they are added. */
#ifndef DRL_SCRATCH_NUMBERING_H
#define DRL_SCRATCH_NUMBERING_H

#include "batch.h"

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
