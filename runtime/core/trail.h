/* How an engine's state is written, so that a checkpoint can undo it. While one is open, each
 * primitive here first tells the trail what it is about to change. The trail itself is in
 * runtime/undo, and is linked only with drl_checkpoint().
 *
 * This file is for the network's *records*; object.h has the same for objects. Records come from
 * drl_new_record(), and what is on the stack or in a scratch buffer must never be written this way.
 * A record that is new needs no DRL_SET until something else points at it.
 *
 * If the trail cannot grow, the call is *abandoned*: it will be undone whole and fail for want of
 * memory. There is room left for the few writes on the way out, but not for a loop of them, so each
 * loop that writes must test drl_goes_on(), unless it stops when an allocation fails. The state
 * need not be consistent by then, as no record is freed before the outermost commit. */
#ifndef DRL_CORE_TRAIL_H
#define DRL_CORE_TRAIL_H

#include "engine.h"

struct drl_index;
struct drl_node;

/* What waits for the outermost commit. It is given a borrowed object. */
typedef void drl_effect(drl_engine *engine, const void *object);

typedef struct drl_trail {
    void (*bytes)(drl_engine *engine, const void *place, size_t size);
    void (*scalar[4])(drl_engine *engine, const void *place); /* the same for 1, 2, 4 and 8 */
    /* `previous` is the member itself if it is in no list. */
    void (*member)(drl_engine *engine, drl_ring *member, drl_ring *previous);
    void (*order)(drl_engine *engine, drl_ring *ring);
    /* `back` is NULL if the node is in no chain. */
    void (*chained)(drl_engine *engine, struct drl_node *node, struct drl_node **back);
    void (*indexed)(drl_engine *engine, struct drl_index *index, struct drl_node *node, bool is_in);
    void (*taken)(drl_engine *engine, void *block, size_t size);
    void (*given)(drl_engine *engine, void *block, size_t size);
    void (*held)(drl_engine *engine, const void *object);
    void (*let_go)(drl_engine *engine, const void *object);
    void (*refer)(drl_engine *engine, const void *place, const void *object);

    bool (*write)(drl_engine *engine, const void *owner, const void *place, size_t size);
    void (*store)(drl_engine *engine, const void *owner, const void *place, const void *object);
    /* The object is about to become a fact, to stop being one, or to get its identity hash. */
    void (*header)(drl_engine *engine, const void *object);

    void (*postpone)(drl_engine *engine, drl_effect *effect, const void *object);
    void (*print)(drl_engine *engine, const char *bytes, size_t size);
    void (*host_call)(drl_engine *engine, drl_effect *call, const void *arguments, size_t size,
                      size_t references);
    void (*end_fire)(drl_engine *engine);
    void (*begin_call)(drl_engine *engine);
    void (*undo_call)(drl_engine *engine);
} drl_trail;

#define DRL_CAN_UNDO DRL_BUILT_WITH(DRL_CHECKPOINTS)

static inline bool drl_is_logging(const drl_engine *engine)
{
    return DRL_RARELY(DRL_CAN_UNDO && engine->trail != NULL);
}

static inline bool drl_goes_on(const drl_engine *engine)
{
    return !DRL_RARELY(DRL_CAN_UNDO && engine->is_abandoned);
}

static inline void drl_keep(drl_engine *engine, const void *place, size_t size)
{
    if (!drl_is_logging(engine))
        return;
    if (!DRL_COMPACT && (size == 1 || size == 2 || size == 4 || size == 8))
        engine->trail->scalar[size < 8 ? size / 2 : 3](engine, place);
    else
        engine->trail->bytes(engine, place, size);
}

/* Before a member of a record is changed. Both evaluate `place` more than once. */
#define DRL_KEEP(engine, place) drl_keep(engine, &(place), sizeof(place))
#define DRL_SET(engine, place, value) (DRL_KEEP(engine, place), (place) = (value))

/* Makes what drl_allocate() gave a record. */
static inline void drl_adopt_record(drl_engine *engine, void *block, size_t size)
{
    if (drl_is_logging(engine))
        engine->trail->taken(engine, block, size);
}

/* Not zeroed. NULL on a fault. */
static inline void *drl_new_record(drl_engine *engine, size_t size)
{
    void *block = drl_allocate(engine, size);
    if (block != NULL && drl_is_logging(engine)) {
        if (!drl_goes_on(engine)) {
            drl_deallocate(engine, block, size);
            drl_raise_no_memory(engine);
            return NULL;
        }
        engine->trail->taken(engine, block, size);
    }
    return block;
}

static inline void drl_free_record(drl_engine *engine, void *block, size_t size)
{
    if (drl_is_logging(engine))
        engine->trail->given(engine, block, size);
    else
        drl_deallocate(engine, block, size);
}

/* drl_ring_append(), for a member that is in no list. */
static inline void drl_enlist(drl_engine *engine, drl_ring *ring, drl_ring *member)
{
    if (drl_is_logging(engine))
        engine->trail->member(engine, member, member);
    drl_ring_append(ring, member);
}

/* drl_ring_remove() */
static inline void drl_unlist(drl_engine *engine, drl_ring *member)
{
    if (drl_is_logging(engine))
        engine->trail->member(engine, member, member->previous);
    drl_ring_remove(member);
}

/* drl_ring_move() */
static inline void drl_relist(drl_engine *engine, drl_ring *ring, drl_ring *member)
{
    if (drl_is_logging(engine))
        engine->trail->member(engine, member, member->previous);
    drl_ring_move(ring, member);
}

void drl_sort_long_list(drl_engine *engine, drl_ring *ring, drl_ring_order *order);

/* drl_ring_sort() */
static inline void drl_sort_list(drl_engine *engine, drl_ring *ring, drl_ring_order *order)
{
    if (ring->next != ring->previous)
        drl_sort_long_list(engine, ring, order);
}

/* Whether a loop that empties the list should take another turn. */
static inline bool drl_has_more(const drl_engine *engine, const drl_ring *ring)
{
    return !drl_ring_is_empty(ring) && drl_goes_on(engine);
}

/* For what the host would notice, while drl_is_logging(): has the effect called at the outermost
 * commit, and not at all after a rollback. The object, which may be NULL, is kept until then. */
static inline void drl_postpone(drl_engine *engine, drl_effect *effect, const void *object)
{
    engine->trail->postpone(engine, effect, object);
}

/* Calls a void host function now, or at the outermost commit with a copy of `arguments`: a struct
 * of `size` bytes that starts with so many references. */
static inline void drl_call_host(drl_engine *engine, drl_effect *call, const void *arguments,
                                 size_t size, size_t references)
{
    if (drl_is_logging(engine))
        engine->trail->host_call(engine, call, arguments, size, references);
    else
        call(engine, arguments);
}

#endif
