/* The objects to which a script has given an "@id". The table keeps them alive. */
#ifndef DRL_RUNNER_NAMES_H
#define DRL_RUNNER_NAMES_H

#include "../core/object.h"
#include "buffer.h"
#include "table.h"

typedef struct drl_names {
    drl_table objects; /* by id */
    drl_table ids;     /* by object; empty until one is first asked for */
    drl_scratch texts;
} drl_names;

drl_names drl_names_new(void);
/* An id that is in use passes to the new object. */
void drl_names_define(drl_names *names, drl_engine *engine, const char *id, const void *object);
/* Both give NULL if there is none. */
const void *drl_names_object(const drl_names *names, const char *id);
const char *drl_names_id(drl_names *names, const void *object);
/* `engine` is NULL if the objects are about to go with it. */
void drl_names_free(drl_names *names, drl_engine *engine);

#endif
