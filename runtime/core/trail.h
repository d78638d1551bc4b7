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

/* An engine in code that is compiled twice for speed, so that neither copy need ask whether there
 * is a trail. The steps that take one end in `_by`. */
typedef struct drl_writer {
    drl_engine *engine;
#if DRL_FOR_SPEED
    bool logs;
#endif
} drl_writer;

#if DRL_FOR_SPEED
#define DRL_WRITER(engine, logs) ((drl_writer){(engine), (logs)})
#define DRL_LOGS(writer) ((writer).logs)
/* step(writer, ...), inlined once for each kind of writer. */
#define DRL_EITHER_WAY(step, engine, ...)                                                          \
    (drl_is_logging(engine) ? step(DRL_WRITER(engine, true), __VA_ARGS__)                          \
                            : step(DRL_WRITER(engine, false), __VA_ARGS__))
/* step_by(writer, ...) inlined; for size, a call of step(engine, ...). */
#define DRL_STEP(step, writer, ...) step##_by(writer, __VA_ARGS__)
#else
#define DRL_STEP(step, writer, ...) step((writer).engine, __VA_ARGS__)
#define DRL_WRITER(engine, logs) ((drl_writer){(engine)})
#define DRL_LOGS(writer) drl_is_logging((writer).engine)
#define DRL_EITHER_WAY(step, engine, ...) step(drl_writer_of(engine), __VA_ARGS__)
#endif

DRL_INLINE drl_writer drl_writer_of(drl_engine *engine)
{
    return DRL_WRITER(engine, drl_is_logging(engine));
}

static inline bool drl_goes_on(const drl_engine *engine)
{
    return !DRL_RARELY(DRL_CAN_UNDO && engine->is_abandoned);
}

DRL_INLINE bool drl_goes_on_by(drl_writer w)
{
    return (DRL_FOR_SPEED && !DRL_LOGS(w)) || drl_goes_on(w.engine);
}

DRL_INLINE void drl_keep_by(drl_writer w, const void *place, size_t size)
{
    if (!DRL_LOGS(w))
        return;
    if (!DRL_COMPACT && (size == 1 || size == 2 || size == 4 || size == 8))
        w.engine->trail->scalar[size < 8 ? size / 2 : 3](w.engine, place);
    else
        w.engine->trail->bytes(w.engine, place, size);
}

#define drl_keep(engine, place, size) drl_keep_by(drl_writer_of(engine), place, size)

/* Before a member of a record is changed. These evaluate `place` more than once. */
#define DRL_KEEP_BY(writer, place) drl_keep_by(writer, &(place), sizeof(place))
#define DRL_SET_BY(writer, place, value) (DRL_KEEP_BY(writer, place), (place) = (value))
#define DRL_KEEP(engine, place) DRL_KEEP_BY(drl_writer_of(engine), place)
#define DRL_SET(engine, place, value) DRL_SET_BY(drl_writer_of(engine), place, value)

/* Makes what drl_allocate() gave a record. */
static inline void drl_adopt_record(drl_engine *engine, void *block, size_t size)
{
    if (drl_is_logging(engine))
        engine->trail->taken(engine, block, size);
}

/* Not zeroed. NULL on a fault. */
DRL_INLINE void *drl_new_record_by(drl_writer w, size_t size)
{
    void *block = drl_allocate(w.engine, size);
    if (block != NULL && DRL_LOGS(w)) {
        if (!drl_goes_on(w.engine)) {
            drl_deallocate(w.engine, block, size);
            drl_raise_no_memory(w.engine);
            return NULL;
        }
        w.engine->trail->taken(w.engine, block, size);
    }
    return block;
}

DRL_INLINE void drl_free_record_by(drl_writer w, void *block, size_t size)
{
    if (DRL_LOGS(w))
        w.engine->trail->given(w.engine, block, size);
    else
        drl_deallocate(w.engine, block, size);
}

/* drl_ring_append(), for a member that is in no list. */
DRL_INLINE void drl_enlist_by(drl_writer w, drl_ring *ring, drl_ring *member)
{
    if (DRL_LOGS(w))
        w.engine->trail->member(w.engine, member, member);
    drl_ring_append(ring, member);
}

/* drl_ring_remove() */
DRL_INLINE void drl_unlist_by(drl_writer w, drl_ring *member)
{
    if (DRL_LOGS(w))
        w.engine->trail->member(w.engine, member, member->previous);
    drl_ring_remove(member);
}

/* The same, for a member that will not be read again unless this is undone. */
DRL_INLINE void drl_cast_off_by(drl_writer w, drl_ring *member)
{
    if (!DRL_FOR_SPEED || DRL_LOGS(w))
        drl_unlist_by(w, member);
    else
        drl_ring_bypass(member);
}

/* drl_ring_move() */
DRL_INLINE void drl_relist_by(drl_writer w, drl_ring *ring, drl_ring *member)
{
    if (DRL_LOGS(w))
        w.engine->trail->member(w.engine, member, member->previous);
    drl_ring_move(ring, member);
}

#define drl_new_record(engine, size) drl_new_record_by(drl_writer_of(engine), size)
#define drl_free_record(engine, block, size) drl_free_record_by(drl_writer_of(engine), block, size)
#define drl_enlist(engine, ring, member) drl_enlist_by(drl_writer_of(engine), ring, member)
#define drl_unlist(engine, member) drl_unlist_by(drl_writer_of(engine), member)
#define drl_relist(engine, ring, member) drl_relist_by(drl_writer_of(engine), ring, member)

void drl_sort_long_list(drl_engine *engine, drl_ring *ring, drl_ring_order *order);

/* drl_ring_sort() */
static inline void drl_sort_list(drl_engine *engine, drl_ring *ring, drl_ring_order *order)
{
    if (ring->next != ring->previous)
        drl_sort_long_list(engine, ring, order);
}

/* Whether a loop that empties the list should take another turn. */
DRL_INLINE bool drl_has_more_by(drl_writer w, const drl_ring *ring)
{
    return !drl_ring_is_empty(ring) && drl_goes_on_by(w);
}

#define drl_has_more(engine, ring) drl_has_more_by(drl_writer_of(engine), ring)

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
