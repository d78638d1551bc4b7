/* Entering and leaving calls of the host, and the host's references. */
#include "call.h"

#include "actions.h"
#include "quick_call.h"

static void call_set_outer_fault_aside(drl_engine *engine, drl_call *call)
{
    call->outer.status = DRL_OK;
    if (drl_faulted(engine))
        drl_set_fault_aside(engine, &call->outer);
}

bool drl_enter_slowly(drl_engine *engine, drl_call *call, drl_access access)
{
    call->status = DRL_INVALID;
    if (engine == NULL)
        return false;
    bool settles = access == DRL_CHANGING && drl_may_be_unsettled(engine);
    if (access == DRL_CHANGING_AT_ONCE)
        access = DRL_CHANGING;
    bool is_busy = access == DRL_CHANGING && engine->host_calls != 0;
    call->access = is_busy ? DRL_LENDING : access;
    if (DRL_CAN_UNDO && access == DRL_CHANGING)
        engine->listed = NULL;
    call->mark = drl_mark_objects(engine);
    call_set_outer_fault_aside(engine, call);
    if (engine->host_calls++ == 0 && drl_is_logging(engine))
        engine->trail->begin_call(engine);
    call->status = DRL_OK;
    if (is_busy)
        drl_fail(engine, DRL_BUSY, "a callback or host function may not change the engine");
    else if (!settles || drl_finish_settling(engine))
        return true;
    call->status = drl_leave(engine, call);
    return false;
}

bool drl_enter(drl_engine *engine, drl_call *call, drl_access access)
{
    return drl_enter_quickly(engine, call, access);
}

drl_status drl_leave_slowly(drl_engine *engine, drl_call *call)
{
    if (!drl_goes_on(engine)) {
        drl_drop_fault(engine, &engine->fault);
        drl_raise_no_memory(engine);
        if (engine->host_calls == 1)
            engine->trail->undo_call(engine);
    }
    drl_status status = drl_faulted(engine) ? drl_report_fault(engine) : DRL_OK;
    /* A query may drop the last count of what a running consequence holds in a local. */
    if (call->access != DRL_LENDING && !(engine->host_calls > 1 && drl_in_consequence(engine)))
        drl_reclaim_since(engine, call->access == DRL_CHANGING ? NULL : call->mark);
    if (call->outer.status != DRL_OK)
        drl_put_fault_back(engine, &call->outer);

    /* Nothing that the host may have borrowed is pending, or part of an unreferenced cycle. */
    if (--engine->host_calls == 0 && engine->pending == NULL && drl_is_collection_due(engine))
        engine->rules->collect_cycles(engine);
    return status;
}

drl_status drl_leave(drl_engine *engine, drl_call *call)
{
    return drl_leave_quickly(engine, call);
}

void *drl_leave_with(drl_engine *engine, drl_call *call, const void *object)
{
    if (drl_faulted(engine) || !drl_goes_on(engine))
        object = NULL;
    drl_count_up(object);
    drl_leave_quickly(engine, call);
    return (void *)object;
}

bool drl_accept(drl_engine *engine, const void *object)
{
    if (drl_is_plainly_ours(engine, object))
        return true;
    if (object == NULL)
        drl_fail(engine, DRL_INVALID, "an object is NULL");
    return object != NULL && drl_accept_or_null(engine, object);
}

bool drl_accept_or_null(drl_engine *engine, const void *object)
{
    if (object == NULL)
        return true;
    drl_header *header = drl_header_of(object);
    if (header->flags & DRL_STATIC) {
        if (header->link == NULL || header->link == engine->rules)
            return true;
    } else if ((!DRL_COMPACT && drl_link_of(header)->object == engine->seal) ||
               drl_heap_owns(&engine->heap, drl_block_of(header))) {
        header->flags &= ~(uint32_t)DRL_DRAFT;
        return true;
    }
    drl_fail(engine, DRL_INVALID, "an object belongs to another engine");
    return false;
}

void drl_refuse_if_stale(drl_engine *engine, const void *object)
{
    if (drl_is_stale(engine, object))
        drl_fail(engine, DRL_STALE, "the object is from before a load");
}

drl_status drl_retain(drl_engine *engine, const void *object)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_LENDING))
        return call.status;
    if (drl_accept_or_null(engine, object))
        drl_count_up(object);
    return drl_leave(engine, &call);
}

drl_status drl_release(drl_engine *engine, const void *object)
{
    drl_call call;
    if (engine == NULL)
        return object == NULL ? DRL_OK : DRL_INVALID;
    /* Inside a callback, a local of the rules may be all that is left of the object. */
    drl_enter_quickly(engine, &call, engine->host_calls == 0 ? DRL_READING : DRL_LENDING);
    if (drl_is_plainly_ours(engine, object) ||
        (object != NULL && drl_accept_or_null(engine, object) && !drl_is_static(object))) {
        const drl_header *header = drl_header_of(object);
        if (header->count > ((header->flags & DRL_FACT) ? 1U : 0U))
            drl_count_down(engine, object);
        else
            drl_fail(engine, DRL_INVALID, "an object was released more often than it was held");
    }
    return drl_leave_quickly(engine, &call);
}

const char *drl_type_name(const void *object)
{
    return object != NULL ? drl_type_of(object)->name : NULL;
}
