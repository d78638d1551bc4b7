/* drl_new(): a heap that takes ever larger chunks from malloc(), and huge blocks one by one. */
#include "growing.h"

#if __STDC_HOSTED__
#include <stdlib.h>

#define GROWING_HUGE_SIZE ((size_t)64 * 1024)
#define GROWING_LARGE_ENGINE ((size_t)1024 * 1024)
#define GROWING_LARGE_CHUNK ((size_t)32 * 1024 * 1024)
#define GROWING_LARGEST_CHUNK ((size_t)256 * 1024 * 1024)

/* The start of each malloc(). */
typedef struct growing_piece {
    drl_ring ring;
    const drl_heap *owner;
    size_t size;
} growing_piece;

typedef struct growing_engine {
    drl_engine engine;
    drl_ring chunks, blocks; /* newest first */
    drl_failures *failures;
} growing_engine;

static growing_engine *growing_of(const drl_heap *heap)
{
    return (growing_engine *)drl_engine_of_heap(heap);
}

#ifdef __linux__
/* Declared here, since strict C99 hides it in <sys/mman.h>. */
int madvise(void *start, size_t size, int advice); /* NOLINT(readability-redundant-declaration) */

/* A large engine spends much of its time on page faults and misses of the TLB. Gives how many
 * bytes come before the first huge page, if there are several. */
static size_t growing_ask_for_huge_pages(void *memory, size_t size)
{
    const int use_huge_pages = 14; /* MADV_HUGEPAGE */
    const size_t page_size = (size_t)2 * 1024 * 1024;
    size_t skipped = (page_size - (uintptr_t)memory % page_size) % page_size;
    if (size < 2 * page_size)
        return 0;
    madvise((char *)memory + skipped, (size - skipped) / page_size * page_size, use_huge_pages);
    return skipped;
}
#else
#define growing_ask_for_huge_pages(memory, size) ((size_t)0)
#endif

static void *growing_add_piece(drl_heap *heap, drl_ring *ring, size_t size)
{
    growing_piece *piece = malloc(sizeof *piece + size);
    if (piece == NULL)
        return NULL;
    piece->owner = heap;
    piece->size = size;
    drl_ring_append(ring->next, &piece->ring);
    return piece + 1;
}

static void *growing_take(drl_heap *heap, size_t size)
{
    growing_engine *growing = growing_of(heap);
    drl_failures *failures = growing->failures;
    if (failures != NULL && ++failures->requests >= failures->first &&
        failures->requests <= failures->last)
        return NULL;
    void *block = growing_add_piece(heap, &growing->blocks, size);
    if (block != NULL)
        (void)growing_ask_for_huge_pages(block, size);
    return block;
}

static void growing_give(drl_heap *heap, void *block)
{
    (void)heap;
    growing_piece *piece = (growing_piece *)block - 1;
    drl_ring_remove(&piece->ring);
    free(piece);
}

static bool growing_grow(drl_heap *heap)
{
    size_t size = heap->opened < GROWING_LARGEST_CHUNK ? heap->opened : GROWING_LARGEST_CHUNK;
    if (size >= GROWING_LARGE_ENGINE && size < GROWING_LARGE_CHUNK)
        size = GROWING_LARGE_CHUNK; /* only what is touched takes memory */
    for (;; size /= 2) {
        size_t chunk_size = drl_round_size(size + GROWING_HUGE_SIZE);
        void *chunk = growing_add_piece(heap, &growing_of(heap)->chunks, chunk_size);
        if (chunk != NULL) {
            size_t skipped = growing_ask_for_huge_pages(chunk, chunk_size);
            heap->reserve = (unsigned char *)chunk + skipped;
            heap->reserve_size = (chunk_size - skipped) & ~(DRL_GRANULE - 1);
            return true;
        }
        if (size < GROWING_HUGE_SIZE)
            return false;
    }
}

static bool growing_ring_holds(const drl_ring *ring, const void *block)
{
    for (const drl_ring *at = ring->next; at != ring; at = at->next) {
        const growing_piece *piece = (const growing_piece *)at;
        if ((uintptr_t)block - (uintptr_t)(piece + 1) < piece->size)
            return true;
    }
    return false;
}

static bool growing_owns(const drl_heap *heap, const void *block)
{
    const growing_engine *growing = growing_of(heap);
    /* With a piece for each block, a search would be slow; a test's other engines are alike. */
    if (heap->source_from == 0)
        return ((const growing_piece *)block - 1)->owner == heap;
    return growing_ring_holds(&growing->chunks, block) ||
           growing_ring_holds(&growing->blocks, block);
}

static void growing_free_ring(drl_ring *ring)
{
    for (drl_ring *at = ring->next; at != ring;) {
        drl_ring *next = at->next;
        free(at);
        at = next;
    }
}

static void growing_close(drl_heap *heap)
{
    growing_engine *growing = growing_of(heap);
    growing_free_ring(&growing->chunks);
    growing_free_ring(&growing->blocks);
    free(growing);
}

drl_engine *drl_engine_on_heap(bool mallocs_each)
{
    static const drl_heap_source source = {growing_take, growing_give, growing_grow, growing_owns,
                                           growing_close};
    growing_engine *growing = calloc(1, sizeof *growing);
    if (growing == NULL)
        return NULL;
    drl_ring_init(&growing->chunks);
    drl_ring_init(&growing->blocks);

    drl_engine *engine = &growing->engine;
    drl_heap_start(&engine->heap, sizeof *engine, drl_round_size(sizeof *engine));
    engine->heap.capacity = SIZE_MAX;
    engine->heap.source = &source;
    engine->heap.source_from = mallocs_each ? 0 : GROWING_HUGE_SIZE;
    engine->print = drl_print_to_stdout;
    return engine;
}

static drl_engine *growing_new(const drl_ruleset *rules, bool mallocs_each, drl_failures *failures)
{
    drl_engine *engine = rules != NULL ? drl_engine_on_heap(mallocs_each) : NULL;
    if (engine == NULL)
        return NULL;
    ((growing_engine *)engine)->failures = failures;
    if (!drl_engine_start(engine, rules)) {
        growing_close(&engine->heap);
        return NULL;
    }
    return engine;
}

drl_engine *drl_new_for_tests(const drl_ruleset *rules, drl_failures *failures)
{
    return growing_new(rules, true, failures);
}

drl_engine *drl_new(const drl_ruleset *rules)
{
#ifdef DRL_MALLOC_EACH
    return drl_new_for_tests(rules, NULL);
#else
    return growing_new(rules, false, NULL);
#endif
}

#endif
