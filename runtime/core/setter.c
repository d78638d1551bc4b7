/* What a generated setter does, from its description. */
#include "setter.h"

#include "call.h"

drl_status drl_set_bytes(drl_engine *engine, const void *self, const void *value, size_t size,
                         const drl_setter *setter)
{
    drl_call call;
    if (!drl_enter_rules(engine, setter->rules, &call, DRL_CHANGING))
        return call.status;
    if (drl_accept_exactly(engine, self, setter->type, setter->complaint)) {
        char *place = (char *)self + setter->offset;
        if (memcmp(place, value, size) != 0 && drl_may_write(engine, self, place, size)) {
            drl_changed_keyless(engine, self, setter->property);
            if (!drl_faulted(engine))
                memcpy(place, value, size);
        }
    }
    return drl_leave(engine, &call);
}
