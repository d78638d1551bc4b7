/* toString() for the host. */
#include "../core/call.h"
#include "text.h"

const char *drl_text_of(drl_engine *engine, const void *object)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_READING))
        return NULL;
    return drl_leave_with(engine, &call,
                          drl_accept(engine, object) ? drl_to_string(engine, object) : NULL);
}
