/* An engine in mid-use, with one of everything that a call can be given. */
#ifndef DRL2C_TESTS_SCENE_H
#define DRL2C_TESTS_SCENE_H

#include "../tape.h"
#include "every.h"

/* Those up to OBJECT_PROPS are objects of the engine. */
typedef enum prop {
    FACT, /* a Key */
    KEY,  /* one that is no fact */
    BELL,
    KNOCK,
    ERRAND,
    LOCK,
    MOVE,
    STRING,
    NUMBER,
    TRUTH,
    DECIMAL,
    TIME,
    LIST,
    SET,
    MAP,
    ARRAY,
    OBJECT_PROPS,
    METAL = OBJECT_PROPS, /* an enum's constant */
    SCHEMA,
    DEBUG_INFO,
    PROPS
} prop;

/* The places where the engine calls the host. */
typedef enum callback {
    IN_NO_CALLBACK,
    IN_PRINT,
    IN_TRACE,
    IN_HOST_FUNCTION,
    IN_CALLBACKS_GLOBAL,
    IN_WATCH,
    IN_COMMIT, /* a host function that has waited for it */
    IN_GENERATOR,
    IN_CONDITION, /* from here on, the network is not at rest */
    IN_TRACER,
    IN_WRITE,
    IN_READ,
    IN_VISITOR,
    CALLBACKS
} callback;

typedef struct scene {
    drl_engine *engine;
    const void *props[PROPS];
    tape snapshot;
    /* The next time that the engine is there, `meddle` is called. */
    callback meddles_in;
    void (*meddle)(void *context);
    void *context;
} scene;

void open_scene(scene *self);
void close_scene(scene *self);
/* Makes the engine come to that callback, by calls that must succeed. */
void provoke(scene *self, callback place);
/* A snapshot of the present state. */
tape state_of(const scene *self);

/* Callbacks that do nothing but let the scene meddle. */
extern const every_Porter porter;
drl_print_function on_print;
drl_firing_function on_trace;
drl_trace_function on_tracer;
drl_uniform_function on_draw;
drl_outcome_function on_outcome;
drl_write_function on_write;
drl_read_function on_read;
every_like_function on_like;
every_bells_function on_bells;

#endif
