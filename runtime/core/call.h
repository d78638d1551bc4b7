/* The frame around every call of the host:
 *
 *     drl_call call;
 *     if (!drl_enter(engine, &call, DRL_CHANGING))
 *         return call.status;
 *     if (drl_accept(engine, object))
 *         ...work, which may fault...
 *     return drl_leave(engine, &call);
 */
#ifndef DRL_CORE_CALL_H
#define DRL_CORE_CALL_H

#include "object.h"

typedef enum drl_access {
    /* Refused with DRL_BUSY inside another call. Leaving is a safe point. Entering first settles
     * a no-loop rule's firing that ran out of memory, and fails if there is still none. */
    DRL_CHANGING,
    /* The same without that settling, for a call that must work when memory is short. */
    DRL_CHANGING_AT_ONCE,
    /* Allowed in callbacks: queries, and making objects. Leaving reclaims only what the call made,
     * so that what the host has borrowed stays valid. */
    DRL_READING,
    /* The same, but leaving reclaims nothing: for a getter, whose result may be new. */
    DRL_LENDING
} drl_access;

typedef struct drl_call {
    drl_status status; /* why it could not be entered */
    drl_access access;
    drl_mark mark;
    drl_fault outer; /* of the call that this one is inside */
} drl_call;

/* After false, which a NULL engine also gives, do not leave. */
bool drl_enter(drl_engine *engine, drl_call *call, drl_access access);
/* Turns a pending fault into the last error, and gives its status. */
drl_status drl_leave(drl_engine *engine, drl_call *call);
/* The same for a call that returns an object, which becomes the host's; NULL after a fault. */
void *drl_leave_with(drl_engine *engine, drl_call *call, const void *object);

/* What those two do when there is more than the usual to see to. */
bool drl_enter_slowly(drl_engine *engine, drl_call *call, drl_access access);
drl_status drl_leave_slowly(drl_engine *engine, drl_call *call);

/* False, and a DRL_INVALID fault, for NULL, an object of another engine, or a constant of another
 * rule set. */
bool drl_accept(drl_engine *engine, const void *object);
/* The same, where NULL stands for null. */
bool drl_accept_or_null(drl_engine *engine, const void *object);

/* More checks of what the host passes. After false a DRL_INVALID fault is pending; `message` is a
 * constant. */

static inline bool drl_accept_if(drl_engine *engine, bool is_valid, const char *message)
{
    if (!is_valid)
        drl_fail(engine, DRL_INVALID, message);
    return is_valid;
}

/* drl_enter(), for a call that only an engine of these rules can take. */
static inline bool drl_enter_rules(drl_engine *engine, const drl_ruleset *rules, drl_call *call,
                                   drl_access access)
{
    if (!drl_enter(engine, call, access))
        return false;
    if (drl_accept_if(engine, engine->rules == rules, "the engine runs another rule set"))
        return true;
    call->status = drl_leave(engine, call);
    return false;
}

static inline bool drl_accept_instance(drl_engine *engine, const void *object, const drl_type *type,
                                       const char *message)
{
    return drl_accept(engine, object) &&
           drl_accept_if(engine, drl_is_instance(object, type), message);
}

/* The same for a class that has no subclasses. */
static inline bool drl_accept_exactly(drl_engine *engine, const void *object, const drl_type *type,
                                      const char *message)
{
    return drl_accept(engine, object) &&
           drl_accept_if(engine, drl_type_of(object) == type, message);
}

/* Whether it is from before a load. A rule may make such an object a fact again. */
static inline bool drl_is_stale(const drl_engine *engine, const void *object)
{
    const drl_header *header = drl_header_of(object);
    return !(header->flags & (DRL_STATIC | DRL_FACT | DRL_PENDING)) && header->link != engine->seal;
}

/* If it is, that is a DRL_STALE fault. */
void drl_refuse_if_stale(drl_engine *engine, const void *object);

#endif
