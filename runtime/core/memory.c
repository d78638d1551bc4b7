/* The allocator's slow paths: cutting blocks, merging free ones, and opening up more memory. */
#include "engine.h"

#if !DRL_COMPACT

/* How many blocks of a bin are tried, other than right after a merge. */
#define HEAP_PATIENCE 8U

/* A fixed block opens its reserve from the top for large requests, and keeps what is freed there in
 * the last bin, where small ones go only once the reserve is used up. */
#define HEAP_TOP_BIN (DRL_LARGE_BINS - 1)

static size_t heap_bin_of(size_t size)
{
    size_t bin = 0;
    for (size_t limit = 2 * DRL_SMALL_LIMIT; size > limit && bin + 1 < HEAP_TOP_BIN; limit *= 2)
        bin++;
    return bin;
}

static drl_free_block **heap_list_for(drl_heap *heap, const unsigned char *block, size_t size)
{
    if (heap->source == NULL && block >= heap->reserve + heap->reserve_size)
        return &heap->large[HEAP_TOP_BIN];
    return size <= DRL_SMALL_LIMIT ? &heap->small[size / DRL_GRANULE - 1]
                                   : &heap->large[heap_bin_of(size)];
}

static void heap_file(drl_heap *heap, void *memory, size_t size)
{
    if (size == 0)
        return;
    drl_free_block **list = heap_list_for(heap, memory, size);
    drl_free_block *block = memory;
    block->next = *list;
    block->size = size;
    *list = block;
}

static void heap_set_span(drl_heap *heap, void *memory, size_t size)
{
    heap_file(heap, heap->span, heap->span_size);
    heap->span = memory;
    heap->span_size = size;
}

/* Each makes the span a free block of at least `size` bytes, from the smallest sizes that have one.
 */

static bool heap_find_small(drl_heap *heap, size_t size)
{
    for (size_t i = size / DRL_GRANULE - 1; i < DRL_SMALL_SIZES; i++) {
        drl_free_block *block = heap->small[i];
        if (block != NULL) {
            heap->small[i] = block->next;
            heap_set_span(heap, block, (i + 1) * DRL_GRANULE);
            return true;
        }
    }
    return false;
}

static bool heap_find_large(drl_heap *heap, size_t size, size_t patience)
{
    bool may_use_top = size > DRL_SMALL_LIMIT || heap->reserve_size < size;
    for (size_t bin = heap_bin_of(size); bin < HEAP_TOP_BIN + may_use_top; bin++) {
        drl_free_block **link = &heap->large[bin];
        for (size_t tried = 0; *link != NULL && tried < patience; tried++) {
            drl_free_block *block = *link;
            if (block->size >= size) {
                *link = block->next;
                heap_set_span(heap, block, block->size);
                return true;
            }
            link = &block->next;
        }
    }
    return false;
}

/* Joins two lists that are in falling order of address. */
static drl_free_block *heap_interleave(drl_free_block *left, drl_free_block *right)
{
    drl_free_block head = {NULL, 0};
    drl_free_block *last = &head;
    while (left != NULL && right != NULL) {
        drl_free_block **higher = (uintptr_t)left > (uintptr_t)right ? &left : &right;
        last->next = *higher;
        last = *higher;
        *higher = last->next;
    }
    last->next = left != NULL ? left : right;
    return head.next;
}

/* Empties the free lists into one, in falling order of address. */
static drl_free_block *heap_sort(drl_heap *heap)
{
    enum {
        RUNS = 24
    };
    drl_free_block *runs[RUNS] = {NULL}; /* runs[i] has 2^i blocks, or none */
    for (size_t i = 0; i < DRL_SMALL_SIZES + DRL_LARGE_BINS; i++) {
        bool is_small = i < DRL_SMALL_SIZES;
        drl_free_block **list = is_small ? &heap->small[i] : &heap->large[i - DRL_SMALL_SIZES];
        while (*list != NULL) {
            drl_free_block *run = *list;
            *list = run->next;
            run->next = NULL;
            if (is_small)
                run->size = (i + 1) * DRL_GRANULE;
            size_t rank = 0;
            for (; rank + 1 < RUNS && runs[rank] != NULL; rank++) {
                run = heap_interleave(runs[rank], run);
                runs[rank] = NULL;
            }
            runs[rank] = heap_interleave(runs[rank], run);
        }
    }
    drl_free_block *sorted = NULL;
    for (size_t rank = 0; rank < RUNS; rank++)
        sorted = heap_interleave(runs[rank], sorted);
    return sorted;
}

/* Afterwards each list starts with its lowest block, and what borders on the reserve is back in it.
 */
static void heap_merge(drl_heap *heap)
{
    heap_set_span(heap, NULL, 0);
    heap->cut = 0;
    for (drl_free_block *block = heap_sort(heap); block != NULL;) {
        drl_free_block *below = block->next;
        unsigned char *start = (unsigned char *)block;
        if (below != NULL && (unsigned char *)below + below->size == start) {
            below->size += block->size;
        } else if (start + block->size == heap->reserve ||
                   start == heap->reserve + heap->reserve_size) {
            if (start + block->size == heap->reserve)
                heap->reserve = start;
            heap->reserve_size += block->size;
            heap->opened -= block->size;
        } else {
            heap_file(heap, block, block->size);
        }
        block = below;
    }
}

/* Until a fixed block is a quarter open, speed counts for more than a close fit. */
static bool heap_is_tight(const drl_heap *heap)
{
    return heap->opened > heap->capacity / 4;
}

/* Merging costs time for each free block, so it waits until enough was done to pay for it. */
static bool heap_should_merge(const drl_heap *heap)
{
    size_t idle = heap->opened - heap->used;
    if (heap_is_tight(heap))
        return idle >= heap->opened / 8 && heap->cut >= heap->opened / 32;
    return idle >= heap->opened / 2 && heap->cut >= heap->opened / 4;
}

static void heap_open(drl_heap *heap, size_t size, bool is_from_top)
{
    heap_set_span(heap, heap->reserve + (is_from_top ? heap->reserve_size - size : 0), size);
    heap->reserve += is_from_top ? 0 : size;
    heap->reserve_size -= size;
    heap->opened += size;
}

static bool heap_open_reserve(drl_heap *heap, size_t size)
{
    if (heap->reserve_size < size) {
        if (heap->source == NULL)
            return false;
        heap_open(heap, heap->reserve_size, false);
        if (!heap->source->grow(heap))
            return false;
    }
    size_t step = drl_round_size(heap->opened / 32);
    if (step > heap->reserve_size)
        step = heap->reserve_size;
    bool is_from_top = heap->source == NULL && size > DRL_SMALL_LIMIT;
    heap_open(heap, size > step || is_from_top ? size : step, is_from_top);
    return true;
}

static bool heap_make_room(drl_heap *heap, size_t size)
{
    heap_set_span(heap, NULL, 0);
    if (heap_find_small(heap, size))
        return true;
    /* Small blocks that are merged first may spare a large one from being cut up. Where there is
     * room that is not worth it: facts that come and go in waves would be merged at each. */
    bool should_merge = heap_should_merge(heap);
    if (!(should_merge && heap_is_tight(heap)) && heap_find_large(heap, size, HEAP_PATIENCE))
        return true;
    if (!should_merge && heap_open_reserve(heap, size))
        return true;
    heap_merge(heap);
    return heap_find_small(heap, size) || heap_find_large(heap, size, SIZE_MAX) ||
           heap_open_reserve(heap, size);
}

static bool heap_span_suits(const drl_heap *heap, size_t size)
{
    return size <= heap->span_size && size <= DRL_SMALL_LIMIT &&
           (heap->span_size <= DRL_SMALL_LIMIT || !heap_is_tight(heap));
}

static void *heap_cut(drl_heap *heap, size_t size)
{
    if (!heap_span_suits(heap, size) && !heap_make_room(heap, size))
        return NULL;
    void *block = drl_heap_cut_span(heap, size);
    if (size > DRL_SMALL_LIMIT)
        heap_set_span(heap, NULL, 0);
    return block;
}

static void *heap_take_from_source(drl_heap *heap, size_t size)
{
    void *block = heap->source->take(heap, size);
    if (block != NULL)
        heap->opened += drl_round_size(size);
    return block;
}

void *drl_heap_search(drl_heap *heap, size_t size)
{
    if (size > DRL_SIZE_LIMIT)
        return NULL;
    if (size == 0)
        size = 1;
    void *block = size >= heap->source_from ? heap_take_from_source(heap, size)
                                            : heap_cut(heap, drl_round_size(size));
    if (block != NULL)
        drl_heap_count(heap, drl_round_size(size));
    else
        heap->is_short = true;
    return block;
}

/* Kept apart from the search, so that a growing engine's usual case saves no registers. */
void *drl_heap_take_slowly(drl_heap *heap, size_t size)
{
    size_t rounded = drl_round_size(size);
    if (rounded == 0 || !heap_span_suits(heap, rounded))
        return drl_heap_search(heap, size);
    drl_heap_count(heap, rounded);
    return drl_heap_cut_span(heap, rounded);
}

void drl_heap_give_slowly(drl_heap *heap, void *block, size_t size)
{
    size_t rounded = drl_round_size(size != 0 ? size : 1);
    heap->used -= rounded;
    if (size >= heap->source_from) {
        heap->opened -= rounded;
        heap->source->give(heap, block);
    } else {
        heap_file(heap, block, rounded);
    }
}

#endif

void drl_heap_start(drl_heap *heap, size_t used, size_t capacity)
{
    drl_heap_count(heap, drl_round_size(used));
    heap->opened = heap->used;
    heap->capacity = capacity & ~(DRL_GRANULE - 1);
    heap->reserve = (unsigned char *)drl_engine_of_heap(heap) + heap->used;
    heap->reserve_size = heap->capacity - heap->used;
    heap->source_from = SIZE_MAX;
}

bool drl_heap_owns(const drl_heap *heap, const void *block)
{
    if (heap->source != NULL)
        return heap->source->owns(heap, block);
    return (uintptr_t)block - (uintptr_t)drl_engine_of_heap(heap) < heap->capacity;
}
