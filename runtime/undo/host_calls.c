/* Calls of void host functions, kept for the outermost commit. */
#include "log.h"

typedef struct kept_call {
    drl_effect *call;
    size_t size, references;
    union {
        drl_slot reference;
        int64_t whole;
        double real;
    } arguments[]; /* the generated struct, with any alignment that it needs */
} kept_call;

static size_t kept_call_extra_size(const void *object)
{
    return ((const kept_call *)object)->size;
}

static void kept_call_references(drl_engine *engine, const void *object, drl_visit *visit)
{
    const kept_call *kept = object;
    const drl_slot *references = (const void *)kept->arguments;
    for (size_t i = 0; i < kept->references; i++)
        visit(engine, references[i].object);
}

static const drl_layout kept_call_layout = {kept_call_extra_size, kept_call_references, NULL};

static const drl_type kept_call_type = {
    .header = DRL_CLASS_HEADER,
    .name = DRL_NAME("drl2c.Call"),
    .layout = &kept_call_layout,
    .size = sizeof(kept_call),
};

static void kept_call_count(drl_engine *engine, const void *reference)
{
    (void)engine;
    drl_count_up(reference);
}

static void kept_call_make(drl_engine *engine, const void *object)
{
    const kept_call *kept = object;
    kept->call(engine, kept->arguments);
}

void drl_keep_host_call(drl_engine *engine, drl_effect *call, const void *arguments, size_t size,
                        size_t references)
{
    kept_call *kept = drl_new_sized_object(engine, &kept_call_type, size);
    if (kept == NULL) {
        engine->is_abandoned = true; /* such a call cannot fail otherwise, so nobody checks */
        return;
    }
    kept->call = call;
    kept->size = size;
    kept->references = references;
    if (size > 0)
        memcpy(kept->arguments, arguments, size);
    kept_call_references(engine, kept, kept_call_count);
    drl_postpone(engine, kept_call_make, kept);
}
