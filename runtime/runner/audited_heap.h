/* A heap for audits. Each block is a malloc() of its own, so that a sanitizer sees its bounds and
 * its end, and any allocation can be made to fail. */
#ifndef DRL_RUNNER_AUDITED_HEAP_H
#define DRL_RUNNER_AUDITED_HEAP_H

#include "../core/engine.h"

/* All zeroes is one that never fails. It may serve several engines, one after another. */
typedef struct drl_audited_heap {
    drl_heap_source source; /* first, so that the heap leads back here */
    const drl_heap_source *inner;

    size_t allocations; /* asked for so far, while not paused */
    size_t fail_at;     /* the number of the allocation that fails, from 1; or 0 */
    bool keeps_failing; /* so do those after it, until `fail_at` is cleared */
    bool is_paused;
    /* Called when one has been counted, and may make it fail. May be NULL. */
    void (*on_allocation)(struct drl_audited_heap *audit);

    size_t refusals;
    bool has_failed_in_consequence;
    size_t prints_of_conditions; /* kept by the session, since a repeated call repeats them */
} drl_audited_heap;

/* An engine that is not yet started. */
drl_engine *drl_engine_on_audited_heap(drl_audited_heap *audit);

/* Drops the facts, globals and static fields, and gives the bytes that are still in use. The engine
 * can then only be freed. */
size_t drl_size_when_emptied(drl_engine *engine);

/* While the runner writes a reply, nothing fails. `audit` may be NULL. */
void drl_audit_pause(drl_audited_heap *audit, bool is_paused);

#endif
