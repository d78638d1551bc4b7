/* The audited heap, as a source of the engine's allocator. */
#include "audited_heap.h"

#include "../core/actions.h"
#include "buffer.h"
#include "table.h"

#include <stdlib.h>

typedef struct audited_engine {
    drl_engine engine; /* first, as its heap is first in it */
    drl_audited_heap *audit;
    drl_table sizes; /* of the live blocks, plus one */
} audited_engine;

static bool must_fail(drl_audited_heap *audit)
{
    if (audit->is_paused)
        return false;
    audit->allocations++;
    return audit->fail_at != 0 && (audit->keeps_failing ? audit->allocations >= audit->fail_at
                                                        : audit->allocations == audit->fail_at);
}

static void *take_audited(drl_heap *heap, size_t size)
{
    audited_engine *self = (audited_engine *)heap;
    drl_audited_heap *audit = self->audit;
    if (must_fail(audit)) {
        audit->has_failed = true;
        if (self->engine.network != NULL && drl_in_consequence(&self->engine))
            audit->has_failed_in_consequence = true;
        return NULL;
    }
    void *block = malloc(size > 0 ? size : 1);
    if (block != NULL) {
        memset(block, 0xA5, size); /* so that reading what was never written shows */
        drl_table_put(&self->sizes, block, (void *)(uintptr_t)(size + 1));
    }
    return block;
}

static void give_audited(drl_heap *heap, void *block, size_t size)
{
    audited_engine *self = (audited_engine *)heap;
    if ((uintptr_t)drl_table_get(&self->sizes, block) != size + 1) {
        self->audit->has_wrong_free = true;
        return;
    }
    drl_table_remove(&self->sizes, block);
    free(block);
}

static bool owns_audited(const drl_heap *heap, const void *block)
{
    return drl_table_get(&((const audited_engine *)heap)->sizes, block) != NULL;
}

static void close_audited(drl_heap *heap)
{
    audited_engine *self = (audited_engine *)heap;
    for (size_t i = 0; i < self->sizes.capacity; i++)
        free((void *)self->sizes.slots[i].key);
    drl_table_free(&self->sizes);
    free(self);
}

drl_engine *drl_engine_on_audited_heap(drl_audited_heap *audit)
{
    static const drl_heap_source source = {take_audited, give_audited, owns_audited, close_audited};
    audited_engine *self = drl_calloc(1, sizeof *self);
    self->engine.heap.source = &source;
    self->audit = audit;
    return &self->engine;
}

void drl_audit_pause(drl_audited_heap *audit, bool is_paused)
{
    if (audit != NULL)
        audit->is_paused = is_paused;
}
