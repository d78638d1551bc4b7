/* The audited heap stands between an engine and its usual source of memory. */
#include "audited_heap.h"

#include "../core/actions.h"
#include "../core/object.h"
#include "../hosted/growing.h"

static bool must_fail(drl_audited_heap *audit)
{
    if (audit->is_paused)
        return false;
    audit->allocations++;
    if (audit->on_allocation != NULL)
        audit->on_allocation(audit);
    return audit->fail_at != 0 && (audit->keeps_failing ? audit->allocations >= audit->fail_at
                                                        : audit->allocations == audit->fail_at);
}

static void *take_audited(drl_heap *heap, size_t size)
{
    drl_audited_heap *audit = (drl_audited_heap *)heap->source;
    const drl_engine *engine = drl_engine_of_heap(heap);
    if (must_fail(audit)) {
        audit->refusals++;
        if (engine->network != NULL && drl_in_consequence(engine))
            audit->has_failed_in_consequence = true;
        return NULL;
    }
    /* Filled, so that reading what was never written shows. */
    void *block = audit->inner->take(heap, size);
    return block != NULL ? memset(block, 0xA5, size) : NULL;
}

drl_engine *drl_engine_on_audited_heap(drl_audited_heap *audit)
{
    drl_engine *engine = drl_engine_on_heap(true);
    if (engine != NULL) {
        audit->inner = engine->heap.source;
        audit->source = *audit->inner;
        audit->source.take = take_audited;
        engine->heap.source = &audit->source;
    }
    return engine;
}

void drl_audit_pause(drl_audited_heap *audit, bool is_paused)
{
    if (audit != NULL)
        audit->is_paused = is_paused;
}

size_t drl_size_when_emptied(drl_engine *engine)
{
    while (engine->trail != NULL)
        drl_rollback(engine);
    drl_reset(engine);
    drl_fire(engine, 0, NULL); /* released watches go when a fire ends */
    drl_reset(engine);
    drl_count_down(engine, engine->statics);
    engine->statics = NULL;
    drl_reclaim(engine);
    if (engine->rules->collect_cycles != NULL)
        engine->rules->collect_cycles(engine);
    drl_reclaim(engine);
    return drl_memory_used(engine) - drl_round_size(engine->error_size);
}
