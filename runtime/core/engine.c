/* Starting and ending an engine, and its plain settings. */
#include "call.h"
#include "network.h"

#define ENGINE_ALIGNMENT 16U

const char DRL_VERSION_GUARD[] = "drl2c";

bool drl_engine_start(drl_engine *engine, const drl_ruleset *rules)
{
    drl_call call;
    engine->rules = rules;
    engine->seal = engine;
    engine->error.text = "no error";
    drl_ring_init(&engine->tracked);
    drl_enter(engine, &call, DRL_CHANGING);
    if (rules->statics != NULL) {
        engine->statics = drl_new_object(engine, rules->statics);
        drl_count_up(engine->statics);
    }
    if (!drl_faulted(engine) && rules->network != NULL && !drl_network_start(engine))
        drl_raise_no_memory(engine);
    if (!drl_faulted(engine) && rules->start != NULL)
        rules->start(engine);
    return drl_leave(engine, &call) == DRL_OK;
}

drl_engine *drl_engine_in_block(void *memory, size_t size)
{
    size_t skipped = (size_t)(0 - (uintptr_t)memory) % ENGINE_ALIGNMENT;
    if (memory == NULL || size < skipped + drl_round_size(sizeof(drl_engine)))
        return NULL;
    drl_engine *engine = memset((char *)memory + skipped, 0, sizeof *engine);
    drl_heap_start(&engine->heap, sizeof *engine, size - skipped);
    return engine;
}

drl_engine *drl_init(const drl_ruleset *rules, void *memory, size_t size)
{
    drl_engine *engine = rules != NULL ? drl_engine_in_block(memory, size) : NULL;
    return engine != NULL && drl_engine_start(engine, rules) ? engine : NULL;
}

void drl_free(drl_engine *engine)
{
    if (engine != NULL && engine->host_calls == 0 && !engine->has_visitor &&
        engine->heap.source != NULL)
        engine->heap.source->close(&engine->heap);
}

const drl_error *drl_last_error(const drl_engine *engine)
{
    static const char text[] = "the engine is NULL"; /* see DRL_NAME() */
    static const drl_error no_engine = {DRL_INVALID, text, NULL, NULL, 0};
    return engine != NULL ? &engine->error : &no_engine;
}

const char *drl_status_name(drl_status status)
{
    static const char names[][sizeof "DRL_NO_MEMORY"] = {
        "DRL_OK",    "DRL_LIMIT",   "DRL_FAULT",    "DRL_NO_MEMORY", "DRL_BUSY",
        "DRL_STALE", "DRL_INVALID", "DRL_IO_ERROR", "DRL_DAMAGED",   "DRL_MISMATCH"};
    return (size_t)status < sizeof names / sizeof names[0] ? names[status] : "not a drl_status";
}

void drl_set_user(drl_engine *engine, void *user)
{
    if (engine != NULL)
        engine->user = user;
}

void *drl_user(const drl_engine *engine)
{
    return engine != NULL ? engine->user : NULL;
}

void drl_set_print(drl_engine *engine, drl_print_function *print, void *user)
{
    if (engine != NULL) {
        engine->print = print;
        engine->print_user = user;
    }
}

size_t drl_memory_used(const drl_engine *engine)
{
    return engine != NULL ? engine->heap.used : 0;
}

size_t drl_memory_peak(const drl_engine *engine)
{
    return engine != NULL ? engine->heap.peak : 0;
}

void *drl_reallocate(drl_engine *engine, void *block, size_t old_count, size_t count,
                     size_t item_size)
{
    bool is_too_large = count > DRL_SIZE_LIMIT / item_size;
    void *moved = drl_allocate(engine, is_too_large ? SIZE_MAX : count * item_size);
    if (moved != NULL && block != NULL) {
        memcpy(moved, block, (old_count < count ? old_count : count) * item_size);
        drl_deallocate(engine, block, old_count * item_size);
    }
    return moved;
}
