/* The allocator of DRL_COMPACT: one list of free blocks, in order of address. It takes the first
 * that fits and merges neighbours at once, which wastes least in a small block, and costs time for
 * each hole. */
#include "memory.h"

#if DRL_COMPACT

static void compact_file(drl_heap *heap, drl_free_block *block, size_t size)
{
    drl_free_block *below = NULL, **link = &heap->holes;
    for (; *link != NULL && (uintptr_t)*link < (uintptr_t)block; link = &below->next)
        below = *link;
    drl_free_block *above = *link;
    if ((unsigned char *)block + size == (unsigned char *)above) {
        size += above->size;
        above = above->next;
    }
    if (below != NULL && (unsigned char *)below + below->size == (unsigned char *)block) {
        size += below->size;
        block = below;
    } else {
        *link = block;
    }
    block->next = above;
    block->size = size;
}

static void *compact_cut(drl_heap *heap, size_t size)
{
    for (;;) {
        if (heap->reserve_size != 0) {
            compact_file(heap, (drl_free_block *)(void *)heap->reserve, heap->reserve_size);
            heap->opened += heap->reserve_size;
            heap->reserve_size = 0;
        }
        for (drl_free_block **link = &heap->holes; *link != NULL; link = &(*link)->next) {
            drl_free_block *block = *link;
            if (block->size >= size) {
                *link = block->next;
                if (block->size > size)
                    compact_file(heap, block + size / DRL_GRANULE, block->size - size);
                return block;
            }
        }
        if (heap->source == NULL || !heap->source->grow(heap))
            return NULL;
    }
}

void *drl_heap_take(drl_heap *heap, size_t size)
{
    if (size > DRL_SIZE_LIMIT)
        return NULL;
    size = drl_round_size(size != 0 ? size : 1);
    void *block =
        size >= heap->source_from ? heap->source->take(heap, size) : compact_cut(heap, size);
    if (block != NULL)
        drl_heap_count(heap, size);
    else
        heap->is_short = true;
    return block;
}

void drl_heap_give(drl_heap *heap, void *block, size_t size)
{
    size = drl_round_size(size != 0 ? size : 1);
    heap->used -= size;
    if (size >= heap->source_from)
        heap->source->give(heap, block);
    else
        compact_file(heap, block, size);
}

#endif
