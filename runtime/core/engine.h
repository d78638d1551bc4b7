/* An engine's own record, a rule set's, and the calls that nearly everything makes on an engine. */
#ifndef DRL_CORE_ENGINE_H
#define DRL_CORE_ENGINE_H

#include "fault.h"
#include "features.h"
#include "memory.h"
#include "ring.h"

extern const char DRL_VERSION_GUARD[];

struct drl_ruleset {
    const char *version_guard; /* DRL_VERSION_GUARD */
    const char *name;
    const drl_type *statics;           /* the struct of globals and static fields; may be NULL */
    void (*start)(drl_engine *engine); /* runs static initializers, and may fault; may be NULL */
    void (*collect_cycles)(drl_engine *engine); /* drl_collect_cycles, or NULL if none can form */
    const struct drl_network_plan *network;
};

/* A fixed block starts with this. What is used most comes first, within reach of short
 * instructions. */
struct drl_engine {
    bool is_abandoned;     /* see trail.h */
    bool has_visitor;      /* it is visiting an outcome, with no call under way */
    bool may_be_unsettled; /* see unfinished.h, as for `owed_fault` */
    drl_fault fault;
    drl_header *pending; /* the objects that may be unreferenced, newest first */
    void *statics;       /* an object of rules->statics */
    struct drl_network *network;
    const struct drl_trail *trail; /* while a checkpoint is open */
    struct drl_play *play;         /* NULL without inputs and terminals */
    const void *listed;            /* the moves last listed, until anything may have changed */
    const void *seal;              /* see drl_link_of(); compared, and never followed */
    const drl_ruleset *rules;
    int64_t clock;       /* milliseconds since 1970, in UTC */
    uint32_t host_calls; /* under way; more than one inside a callback */
    uint32_t depth;      /* of recursive methods */
    uint32_t identities; /* identity hashes given out */
    drl_ring tracked;    /* the objects that can be part of a cycle */
    drl_error error;
    size_t error_size; /* of error.text, if it was allocated */
    drl_fault owed_fault;
    drl_print_function *print;
    void *print_user;
    void *user;
    /* Generated code does not reach the rest, whose size depends on DRL_COMPACT. */
    char error_text[DRL_COMPACT ? 64 : 128];
    drl_heap heap;
};

static inline drl_engine *drl_engine_of_heap(const drl_heap *heap)
{
    return DRL_OWNER(drl_engine, heap, heap);
}

/* An engine that is not started yet; NULL if the block is too small. */
drl_engine *drl_engine_in_block(void *memory, size_t size);
/* Starts an engine whose heap is ready and whose other members are zero. */
bool drl_engine_start(drl_engine *engine, const drl_ruleset *rules);

static inline bool drl_faulted(const drl_engine *engine)
{
    return DRL_SELDOM(engine->fault.status != DRL_OK);
}

/* The check that generated code makes: the first to see a fault gives it its place. */
static inline bool drl_faulted_at(drl_engine *engine, const char *file, int line)
{
    if (!drl_faulted(engine))
        return false;
    drl_locate_fault(engine, file, line);
    return true;
}

/* Not zeroed. NULL if there is no room, and nothing is raised. */
static inline void *drl_try_allocate(drl_engine *engine, size_t size)
{
    return drl_heap_take(&engine->heap, size);
}

/* Not zeroed. NULL, and a DRL_NO_MEMORY fault, if there is no room. */
static inline void *drl_allocate(drl_engine *engine, size_t size)
{
    void *block = drl_heap_take(&engine->heap, size);
    if (DRL_SELDOM(block == NULL))
        drl_raise_no_memory(engine);
    return block;
}

/* `block` is not NULL, and `size` is what was asked for. */
static inline void drl_deallocate(drl_engine *engine, void *block, size_t size)
{
    drl_heap_give(&engine->heap, block, size);
}

/* Moves a buffer, which may be NULL, to one for `count` items. On a fault the old one stays. */
void *drl_reallocate(drl_engine *engine, void *block, size_t old_count, size_t count,
                     size_t item_size);

/* How deep recursive methods may go. Lower it where the C stack is small. */
#ifndef DRL_MAX_DEPTH
#define DRL_MAX_DEPTH 2000
#endif

/* Brackets the body of a recursive method. After false, which is a fault, do not ascend. */
static inline bool drl_descend(drl_engine *engine)
{
    if (engine->depth >= DRL_MAX_DEPTH) {
        drl_raise_stack_overflow(engine);
        return false;
    }
    engine->depth++;
    return true;
}

static inline void drl_ascend(drl_engine *engine)
{
    engine->depth--;
}

#endif
