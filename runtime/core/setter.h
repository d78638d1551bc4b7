/* One routine for the host's setters of primitives, for --optimize size. */
#ifndef DRL_CORE_SETTER_H
#define DRL_CORE_SETTER_H

#include "actions.h"

/* Of a field of a class that has neither subclasses nor equals(). */
typedef struct drl_setter {
    const drl_ruleset *rules;
    const drl_type *type;
    const char *complaint; /* about an object of another class */
    uint16_t offset;
    drl_property property;
} drl_setter;

drl_status drl_set_bytes(drl_engine *engine, const void *self, const void *value, size_t size,
                         const drl_setter *setter);

#endif
