/* The public calls, each of which can be made with one of its arguments spoiled. */
#ifndef DRL2C_TESTS_CALLS_H
#define DRL2C_TESTS_CALLS_H

#include "scene.h"

typedef enum call_effect {
    PLAIN,   /* takes no engine */
    READS,   /* is allowed in every callback */
    ASKS,    /* and this where the network is at rest */
    WATCHES, /* and this if no checkpoint is open either */
    CHANGES, /* from here on: in no callback but a visitor */
    LOADS,
    CLOSES, /* a checkpoint */
    ENDS    /* the engine */
} call_effect;

typedef enum parameter_kind {
    AN_ENGINE,
    A_CONSTANT,       /* of a C enum */
    A_NEEDED_POINTER, /* text, a callback, or a place for a result */
    AN_OPTIONAL_POINTER,
    A_SEEN_OBJECT, /* of a call without an engine */
    AN_OPTIONAL_OBJECT,
    AN_OWN_OBJECT,
    A_CHANGED_OBJECT,
    AN_UPDATED_FACT
} parameter_kind;

typedef struct parameter {
    parameter_kind kind;
    prop prop; /* of an object */
} parameter;

typedef struct attempt {
    scene *scene;
    int spoiled;            /* which parameter, or -1 */
    const void *substitute; /* for an engine or an object; other pointers become NULL */

    parameter parameters[8]; /* as the call came to them */
    int parameter_count;
    drl_engine *engine; /* the one that the call was given */
    bool tells;         /* whether the result shows success or failure at all */
    bool is_zero;       /* it is NULL, 0 or not present; or a status other than DRL_OK */
    drl_status status;  /* as returned, or else the engine's last */
} attempt;

typedef struct public_call {
    const char *name;
    call_effect effect;
} public_call;

extern const public_call public_calls[];
extern const int public_call_count;

void make_call(int number, attempt *now);

#endif
