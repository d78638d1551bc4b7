/* The allocator. It is sized: whoever frees a block says how large it is, so blocks have no header.
 * Small blocks come from a free list per size, or else off the current span. Free neighbours are
 * merged only before more memory is opened up, which keeps what is in use close together and the
 * rest in one piece. Engines call it through drl_allocate() in core/engine.h. */
#ifndef DRL_CORE_MEMORY_H
#define DRL_CORE_MEMORY_H

#include "target.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if __STDC_HOSTED__
#include <string.h>
#else
void *memcpy(void *to, const void *from, size_t size);
void *memmove(void *to, const void *from, size_t size);
void *memset(void *to, int byte, size_t size);
int memcmp(const void *left, const void *right, size_t size);
size_t strlen(const char *text);
#endif

/* strcmp() == 0, which a freestanding build need not have. */
static inline bool drl_is_same_name(const char *left, const char *right)
{
    return strlen(left) == strlen(right) && memcmp(left, right, strlen(left)) == 0;
}

/* For types through which memory of any other type is read and written. */
#ifdef __GNUC__
#define DRL_MAY_ALIAS __attribute__((may_alias))
#else
#define DRL_MAY_ALIAS
#endif

typedef struct DRL_MAY_ALIAS drl_free_block {
    struct drl_free_block *next;
    size_t size; /* not kept up in the lists of small blocks */
} drl_free_block;

/* Sizes are rounded up to this, and blocks are aligned to 8. */
#define DRL_GRANULE sizeof(drl_free_block)
#define DRL_SMALL_SIZES 32U
#define DRL_SMALL_LIMIT (DRL_SMALL_SIZES * DRL_GRANULE)
/* By size, each up to twice the one before; the last is for the top of a fixed block. */
#define DRL_LARGE_BINS 9U
/* No request may be larger, so that adding a header to a size cannot wrap. */
#define DRL_SIZE_LIMIT (SIZE_MAX / 4)

typedef struct drl_heap drl_heap;

/* Where a heap that is not one fixed block gets its memory. */
typedef struct drl_heap_source {
    void *(*take)(drl_heap *heap, size_t size); /* a block that bypasses the free lists */
    void (*give)(drl_heap *heap, void *block);
    bool (*grow)(drl_heap *heap); /* gives the heap a new reserve */
    bool (*owns)(const drl_heap *heap, const void *block);
    void (*close)(drl_heap *heap);
} drl_heap_source;

struct drl_heap {
    size_t used, peak;
    unsigned char *reserve; /* not opened up yet */
    size_t reserve_size;
    size_t opened;                 /* bytes that are in use or free, not in reserve */
    size_t capacity;               /* of a fixed block, which starts at the engine */
    const drl_heap_source *source; /* NULL for a fixed block */
    size_t source_from;            /* requests from this size up go to `source`: 0 for all */
    size_t collect_at;             /* cycles are looked for once `used` reaches this */
    bool is_short;                 /* a request failed, and there is still little room */
#if DRL_COMPACT
    drl_free_block *holes;
#else
    unsigned char *span; /* the free block that is being cut up */
    size_t span_size;
    size_t cut; /* bytes cut from free blocks since the last merge */
    drl_free_block *small[DRL_SMALL_SIZES];
    drl_free_block *large[DRL_LARGE_BINS];
#endif
};

static inline size_t drl_round_size(size_t size)
{
    return (size + DRL_GRANULE - 1) & ~(DRL_GRANULE - 1);
}

/* Makes the zeroed heap of an engine a fixed one, of `capacity` bytes with `used` taken. */
void drl_heap_start(drl_heap *heap, size_t used, size_t capacity);
/* `block` is the start of a live block of some heap. */
bool drl_heap_owns(const drl_heap *heap, const void *block);

static inline void drl_heap_count(drl_heap *heap, size_t size)
{
    heap->used += size;
    if (heap->used > heap->peak)
        heap->peak = heap->used;
}

/* What is taken is not zeroed, and NULL if there is no room. A size of 0 is allowed. */
#if DRL_COMPACT

void *drl_heap_take(drl_heap *heap, size_t size);
void drl_heap_give(drl_heap *heap, void *block, size_t size);

#else

void *drl_heap_take_slowly(drl_heap *heap, size_t size);
void *drl_heap_search(drl_heap *heap, size_t size);
void drl_heap_give_slowly(drl_heap *heap, void *block, size_t size);

static inline void *drl_heap_cut_span(drl_heap *heap, size_t size)
{
    void *block = heap->span;
    heap->span += size;
    heap->span_size -= size;
    heap->cut += size;
    return block;
}

static inline void *drl_heap_take(drl_heap *heap, size_t size)
{
    if (!DRL_SELDOM(size - 1 >= DRL_SMALL_LIMIT)) {
        drl_free_block **list = &heap->small[(size - 1) / DRL_GRANULE];
        drl_free_block *block = *list;
        if (block != NULL) {
            *list = block->next;
            drl_heap_count(heap, drl_round_size(size));
            return block;
        }
        /* A growing heap is never so tight that it must look for a closer fit. */
        if (drl_round_size(size) <= heap->span_size && heap->source != NULL) {
            drl_heap_count(heap, drl_round_size(size));
            return drl_heap_cut_span(heap, drl_round_size(size));
        }
    }
    return drl_heap_take_slowly(heap, size);
}

static inline void drl_heap_give(drl_heap *heap, void *block, size_t size)
{
    if (!DRL_SELDOM(size - 1 >= DRL_SMALL_LIMIT || heap->source_from == 0)) {
        drl_free_block **list = &heap->small[(size - 1) / DRL_GRANULE];
        ((drl_free_block *)block)->next = *list;
        *list = block;
        heap->used -= drl_round_size(size);
    } else {
        drl_heap_give_slowly(heap, block, size);
    }
}

#endif

#endif
