/* Setting the scene, and leading the engine to each kind of callback. */
#include "scene.h"

#include "../host.h"

static void reach(scene *self, callback place)
{
    if (self != NULL && self->meddles_in == place) {
        self->meddles_in = IN_NO_CALLBACK;
        self->meddle(self->context);
    }
}

void every_rung(drl_engine *engine)
{
    reach(drl_user(engine), IN_HOST_FUNCTION);
    reach(drl_user(engine), IN_COMMIT);
}

bool every_heard(drl_engine *engine, const every_Bell *bell)
{
    reach(drl_user(engine), IN_CONDITION);
    return bell != NULL;
}

static void on_call(drl_engine *engine)
{
    reach(drl_user(engine), IN_CALLBACKS_GLOBAL);
}

const every_Porter porter = {on_call};

void on_print(void *user, const char *text, size_t size)
{
    (void)text, (void)size;
    reach(user, IN_PRINT);
}

void on_trace(drl_engine *engine, const char *rule, void *user)
{
    (void)engine, (void)rule;
    reach(user, IN_TRACE);
}

void on_tracer(drl_engine *engine, const drl_trace_event *event, void *user)
{
    (void)engine, (void)event;
    reach(user, IN_TRACER);
}

double on_draw(void *user)
{
    reach(user, IN_GENERATOR);
    return 0.5;
}

drl_status on_outcome(drl_engine *engine, const drl_outcome *outcome, void *user)
{
    (void)engine, (void)outcome;
    reach(user, IN_VISITOR);
    return DRL_OK;
}

bool on_write(void *user, const void *bytes, size_t size)
{
    (void)bytes, (void)size;
    reach(user, IN_WRITE);
    return true;
}

size_t on_read(void *user, void *bytes, size_t size)
{
    reach(user, IN_READ);
    return tape_read(&((scene *)user)->snapshot, bytes, size);
}

void on_like(drl_engine *engine, drl_row_change change, const every_like_row *row, void *user)
{
    (void)engine, (void)change, (void)row, (void)user;
}

void on_bells(drl_engine *engine, drl_row_change change, const every_bells_row *row, void *user)
{
    (void)engine, (void)change, (void)row;
    reach(user, IN_WATCH);
}

static void make_props(drl_engine *engine, const void **props)
{
    const every_Lock *lock = every_Lock_new(engine);
    props[METAL] = every_Metal_object(every_Metal_IRON);
    props[STRING] = drl_string_new(engine, "text");
    props[KEY] = every_Key_new(engine, "loose", every_Metal_BRASS, 1, NULL, NULL);
    props[FACT] = every_Key_new(engine, "front", every_Metal_BRASS, 4, NULL, NULL);
    props[BELL] = every_Bell_new(engine);
    props[KNOCK] = every_Knock_new(engine);
    props[ERRAND] = every_Errand_new(engine);
    props[LOCK] = lock;
    props[ARRAY] = lock->pins;
    props[NUMBER] = drl_integer_new(engine, 7);
    props[TRUTH] = drl_boolean_new(engine, true);
    props[DECIMAL] = drl_decimal_new(engine, "1.5");
    props[TIME] = drl_date_new(engine, 1000);
    props[LIST] = drl_list_new(engine);
    props[SET] = drl_set_new(engine);
    props[MAP] = drl_map_new(engine);
    props[SCHEMA] = &every_schema;
    props[DEBUG_INFO] = &every_debug_info;

    drl_list_add(engine, props[LIST], props[STRING]);
    drl_set_add(engine, props[SET], props[STRING]);
    drl_map_put(engine, props[MAP], props[STRING], props[NUMBER]);
    /* So that the state has them all, and a change to any shows in a snapshot. */
    const drl_list *all = drl_list_new(engine);
    const prop reached[] = {KEY, LOCK, LIST, SET, MAP};
    for (size_t i = 0; i < sizeof reached / sizeof *reached; i++)
        drl_list_add(engine, all, props[reached[i]]);
    every_Key_set_tag(engine, props[FACT], all);
}

void open_scene(scene *self)
{
    drl_engine *engine = drl_new(&every_rules);
    *self = (scene){.engine = engine};
    drl_set_user(engine, self);
    drl_set_print(engine, on_print, self);
    make_props(engine, self->props);
    every_set_porter(engine, &porter);
    every_set_master(engine, every_Key_new_default(engine));
    drl_insert(engine, self->props[FACT]);
    drl_fire(engine, DRL_NO_LIMIT, NULL);
    self->props[MOVE] = drl_inputs(engine)->at[0];
    self->snapshot = state_of(self);
    OK(drl_last_error(engine)->status);
}

void close_scene(scene *self)
{
    drl_free(self->engine);
    free(self->snapshot.bytes);
}

tape state_of(const scene *self)
{
    tape state = {0};
    OK(drl_save(self->engine, &every_schema, tape_write, &state));
    return state;
}

static void ring(scene *self)
{
    size_t fired = 0;
    OK(every_Bell_insert(self->engine));
    OK(drl_fire(self->engine, DRL_NO_LIMIT, &fired));
    ck_assert_uint_eq(fired, 1);
}

void provoke(scene *self, callback place)
{
    drl_engine *engine = self->engine;
    switch (place) {
    case IN_TRACE:
        drl_set_firing_listener(engine, on_trace, self);
        ring(self);
        break;
    case IN_TRACER:
        OK(drl_set_tracer(engine, NULL, on_tracer, self));
        ring(self);
        break;
    case IN_WATCH:
        ck_assert_ptr_nonnull(every_watch_bells(engine, on_bells, self));
        ring(self);
        break;
    case IN_COMMIT:
        OK(drl_checkpoint(engine));
        ring(self);
        OK(drl_commit(engine));
        break;
    case IN_GENERATOR:
        ck_assert_ptr_nonnull(drl_sample(engine, self->props[MOVE], on_draw, self));
        break;
    case IN_VISITOR:
        OK(drl_outcomes(engine, self->props[MOVE], DRL_NO_LIMIT, on_outcome, self, NULL));
        break;
    case IN_WRITE:
        OK(drl_save(engine, &every_schema, on_write, self));
        break;
    case IN_READ:
        self->snapshot.position = 0;
        OK(drl_load(engine, &every_schema, on_read, self, 0));
        break;
    default:
        ring(self);
    }
}
