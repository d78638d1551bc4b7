/* The allocator. It is sized: whoever frees a block says how large it is, so blocks have no header.
 * Small blocks come from a free list per size, or else off the current span; neighbours are merged
 * only when nothing fits. Engines call it through drl_allocate() in core/engine.h. */
#ifndef DRL_CORE_MEMORY_H
#define DRL_CORE_MEMORY_H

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

typedef struct drl_free_block {
    struct drl_free_block *next;
    size_t size; /* not kept up in the lists of small blocks */
} drl_free_block;

/* Sizes are rounded up to this, and blocks are aligned to 8. */
#define DRL_GRANULE sizeof(drl_free_block)
#define DRL_SMALL_SIZES 32U
#define DRL_SMALL_LIMIT (DRL_SMALL_SIZES * DRL_GRANULE)
/* No request may be larger, so that adding a header to a size cannot wrap. */
#define DRL_SIZE_LIMIT (SIZE_MAX / 4)

typedef struct drl_heap drl_heap;

/* What a heap that is not one fixed block does instead of the drl_pool_ calls. */
typedef struct drl_heap_source {
    void *(*take)(drl_heap *heap, size_t size);
    void (*give)(drl_heap *heap, void *block, size_t size);
    bool (*owns)(const drl_heap *heap, const void *block);
    void (*close)(drl_heap *heap);
} drl_heap_source;

struct drl_heap {
    size_t inline_limit; /* DRL_SMALL_LIMIT, or 0 to send every request to `source` */
    size_t used, peak;
    unsigned char *span, *span_end;
    drl_free_block *small[DRL_SMALL_SIZES];
    drl_free_block *large;
    const drl_heap_source *source; /* NULL for a fixed block */
    size_t capacity;               /* of a fixed block, which starts at the heap itself */
    size_t collect_at;             /* cycles are looked for once `used` reaches this */
};

static inline size_t drl_round_size(size_t size)
{
    return (size + DRL_GRANULE - 1) & ~(DRL_GRANULE - 1);
}

/* The free lists and the span. Sizes are rounded, and `used` is left to the caller. */
void *drl_pool_take(drl_heap *heap, size_t size);
void drl_pool_give(drl_heap *heap, void *block, size_t size);
void drl_pool_merge(drl_heap *heap);

void *drl_heap_take_slowly(drl_heap *heap, size_t size);
void drl_heap_give_slowly(drl_heap *heap, void *block, size_t size);
/* `block` is the start of a live block of some heap. */
bool drl_heap_owns(const drl_heap *heap, const void *block);

static inline void drl_heap_count(drl_heap *heap, size_t size)
{
    heap->used += size;
    if (heap->used > heap->peak)
        heap->peak = heap->used;
}

/* Not zeroed; NULL if there is no room. A size of 0 is allowed. */
static inline void *drl_heap_take(drl_heap *heap, size_t size)
{
    if (size - 1 < heap->inline_limit) {
        drl_free_block **list = &heap->small[(size - 1) / DRL_GRANULE];
        drl_free_block *block = *list;
        if (block != NULL) {
            memcpy(list, block, sizeof(drl_free_block *));
            drl_heap_count(heap, drl_round_size(size));
            return block;
        }
    }
    return drl_heap_take_slowly(heap, size);
}

/* The link is written as bytes, so that it is ordered with accesses of the block's former type. */
static inline void drl_heap_give(drl_heap *heap, void *block, size_t size)
{
    if (size - 1 < heap->inline_limit) {
        drl_free_block **list = &heap->small[(size - 1) / DRL_GRANULE];
        memcpy(block, list, sizeof(drl_free_block *));
        *list = block;
        heap->used -= drl_round_size(size);
    } else {
        drl_heap_give_slowly(heap, block, size);
    }
}

#endif
