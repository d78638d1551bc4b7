/* The usual ways into and out of a call, for the runtime's commonest calls to have inlined. They
 * reach the heap, so generated code cannot have them. */
#ifndef DRL_CORE_QUICK_CALL_H
#define DRL_CORE_QUICK_CALL_H

#include "call.h"
#include "unfinished.h"

static inline bool drl_is_collection_due(const drl_engine *engine)
{
    return engine->rules->collect_cycles != NULL &&
           (engine->heap.is_short || engine->heap.used >= engine->heap.collect_at);
}

/* drl_enter() */
DRL_INLINE bool drl_enter_quickly(drl_engine *engine, drl_call *call, drl_access access)
{
    if (!DRL_FOR_SPEED || engine == NULL || engine->host_calls != 0 || drl_is_logging(engine) ||
        engine->listed != NULL || drl_may_be_unsettled(engine))
        return drl_enter_slowly(engine, call, access);
    call->status = DRL_OK;
    call->access = access == DRL_CHANGING_AT_ONCE ? DRL_CHANGING : access;
    call->mark = drl_mark_objects(engine);
    call->outer.status = DRL_OK;
    engine->host_calls = 1;
    return true;
}

/* drl_leave() */
DRL_INLINE drl_status drl_leave_quickly(drl_engine *engine, drl_call *call)
{
    if (!DRL_FOR_SPEED || engine->host_calls != 1 || drl_faulted(engine) || !drl_goes_on(engine) ||
        drl_is_collection_due(engine))
        return drl_leave_slowly(engine, call);
    if (call->access != DRL_LENDING)
        drl_reclaim_since(engine, call->access == DRL_CHANGING ? NULL : call->mark);
    engine->host_calls = 0;
    return DRL_OK;
}

/* Whether it is known at once that drl_accept() has nothing to do, and that it is not stale. */
static inline bool drl_is_plainly_ours(const drl_engine *engine, const void *object)
{
    return DRL_FOR_SPEED && object != NULL &&
           !(drl_header_of(object)->flags & (DRL_STATIC | DRL_DRAFT)) &&
           drl_link_of(drl_header_of(object))->object == engine->seal;
}

#endif
