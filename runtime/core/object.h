/* Counted objects. Only references from the heap and the host are counted, so an object at zero may
 * still be in a local: it waits on the engine's pending list until a safe point, where no local
 * holds one. Every object at zero is on that list; one that was counted since is just taken off. */
#ifndef DRL_CORE_OBJECT_H
#define DRL_CORE_OBJECT_H

#include "trail.h"

enum {
    /* Made since the last safe point, so that no checkpoint need undo a write to it. The cycle
     * collector, whose flag this borrows, runs only when there is no such object. */
    DRL_FRESH = DRL_REACHED
};

/* Zeroed, with a count of 0. NULL on a fault. */
void *drl_new_object(drl_engine *engine, const drl_type *type);
/* The same with `extra` more bytes, which the type's layout must give back as extra_size. */
void *drl_new_sized_object(drl_engine *engine, const drl_type *type, size_t extra);

static inline void drl_make_pending(drl_engine *engine, drl_header *header)
{
    header->flags |= DRL_PENDING;
    header->link = engine->pending;
    engine->pending = header;
}

/* Both take NULL and static objects. */
static inline void drl_count_up(const void *object)
{
    if (object != NULL && !(drl_header_of(object)->flags & DRL_STATIC))
        drl_header_of(object)->count++;
}

static inline void drl_count_down(drl_engine *engine, const void *object)
{
    if (object != NULL) {
        drl_header *header = drl_header_of(object);
        if (!(header->flags & DRL_STATIC) && --header->count == 0 && !(header->flags & DRL_PENDING))
            drl_make_pending(engine, header);
    }
}

/* A reference of any pointer type, in an object. */
typedef struct DRL_MAY_ALIAS drl_slot {
    const void *object;
} drl_slot;

/* In these, `place` is the address of a reference of any pointer type. */

/* For an object that has just been made, and whose `place` is still NULL. */
static inline void drl_init_reference(const void *place, const void *object)
{
    ((drl_slot *)place)->object = object;
    drl_count_up(object);
}

/* For what no rollback restores. */
static inline void drl_replace_reference(drl_engine *engine, const void *place, const void *object)
{
    const void *old = ((const drl_slot *)place)->object;
    drl_init_reference(place, object);
    drl_count_down(engine, old);
}

/* The references of records; see trail.h. All take NULL. */

static inline void drl_hold(drl_engine *engine, const void *object)
{
    if (drl_is_logging(engine))
        engine->trail->held(engine, object);
    drl_count_up(object);
}

static inline void drl_let_go(drl_engine *engine, const void *object)
{
    if (drl_is_logging(engine))
        engine->trail->let_go(engine, object);
    else
        drl_count_down(engine, object);
}

static inline void drl_refer(drl_engine *engine, const void *place, const void *object)
{
    if (drl_is_logging(engine))
        engine->trail->refer(engine, place, object);
    else
        drl_replace_reference(engine, place, object);
}

/* Every later change to an object, or to a buffer that it owns, goes through one of these. A
 * rollback never frees an object, since the host may hold it; it just loses its counts. */

static inline bool drl_is_logged(const drl_engine *engine, const void *owner)
{
    return drl_is_logging(engine) && !(drl_header_of(owner)->flags & DRL_FRESH);
}

/* After false, which is a fault, leave the bytes as they are. */
static inline bool drl_may_write(drl_engine *engine, const void *owner, const void *place,
                                 size_t size)
{
    return !(DRL_FOR_SPEED ? drl_is_logged(engine, owner) : drl_is_logging(engine)) ||
           engine->trail->write(engine, owner, place, size);
}

static inline void drl_store_reference(drl_engine *engine, const void *owner, const void *place,
                                       const void *object)
{
    if (DRL_FOR_SPEED ? drl_is_logged(engine, owner) : drl_is_logging(engine))
        engine->trail->store(engine, owner, place, object);
    else
        drl_replace_reference(engine, place, object);
}

/* After drl_may_write(), for references that are moved as bytes. */

static inline void drl_count_in(drl_engine *engine, const void *owner, const void *object)
{
    if (drl_is_logged(engine, owner))
        engine->trail->held(engine, object);
    drl_count_up(object);
}

static inline drl_visit *drl_count_out_of(const drl_engine *engine, const void *owner)
{
    return drl_is_logged(engine, owner) ? drl_let_go : drl_count_down;
}

/* After drl_may_write(): the owner gives up one buffer for another. Either may be NULL. */
void drl_swap_buffers(drl_engine *engine, const void *owner, void *old, size_t old_size,
                      void *buffer, size_t size);

/* Facts. A new object is usually still pending when it is inserted, so the list's link moves into
 * the fact's record: a record's FIRST member is a `void *` that belongs to the object system. */

/* NULL if the object, which is not NULL, is not a fact. */
static inline void *drl_record_of(const void *object)
{
    const drl_header *header = drl_header_of(object);
    return (header->flags & DRL_FACT) ? header->link : NULL;
}

/* The object is neither static nor a fact. */
static inline void drl_attach_record(const void *object, void *record)
{
    drl_header *header = drl_header_of(object);
    ((drl_slot *)record)->object = header->link;
    header->link = record;
    header->flags |= DRL_FACT;
}

static inline void drl_detach_record(const void *object)
{
    drl_header *header = drl_header_of(object);
    header->link = (void *)((drl_slot *)header->link)->object;
    header->flags ^= DRL_FACT;
    header->flags |= DRL_WAS_FACT;
}

static inline bool drl_is_static(const void *object)
{
    return (drl_header_of(object)->flags & DRL_STATIC) != 0;
}

/* Reclaiming */

typedef const drl_header *drl_mark;

/* Holds the next on the pending list. Off that list it holds the engine's seal, which each load
 * changes: so one comparison shows that the object is this engine's, and is not stale. */
static inline drl_slot *drl_link_of(const drl_header *header)
{
    return (header->flags & DRL_FACT) ? header->link : (drl_slot *)&header->link;
}

static inline drl_header *drl_next_pending(const drl_header *header)
{
    return (drl_header *)drl_link_of(header)->object;
}

void drl_reclaim_down_to(drl_engine *engine, drl_mark mark);
void drl_reclaim_all(drl_engine *engine);

/* A safe point: no local holds an uncounted object, and no mark is in use. May collect cycles. */
static inline void drl_reclaim(drl_engine *engine)
{
    if (engine->pending != NULL)
        drl_reclaim_all(engine);
}

static inline drl_mark drl_mark_objects(const drl_engine *engine)
{
    return engine->pending;
}

/* Reclaims only what was made, or lost its last count, since the mark. Marks nest. */
static inline void drl_reclaim_since(drl_engine *engine, drl_mark mark)
{
    if (engine->pending != mark)
        drl_reclaim_down_to(engine, mark);
}

/* For drl_ruleset. It runs at a safe point, when nothing is pending. */
void drl_collect_cycles(drl_engine *engine);

/* An object that is only `size` bytes long, after `prefix` bytes and its header; not zeroed. */
void *drl_new_bare_object(drl_engine *engine, const drl_type *type, size_t prefix, size_t size);

/* For the collector and the runner. */
void drl_visit_references(drl_engine *engine, const void *object, drl_visit *visit);
/* Gives back the object's memory, whatever it refers to. */
void drl_free_object(drl_engine *engine, drl_header *header);
/* Where the object's block starts. */
void *drl_block_of(const drl_header *header);

/* Object's methods, through the hooks. They may run the rules' own code, and so fault. */

/* Objects.equals() */
bool drl_equals(drl_engine *engine, const void *left, const void *right);
/* Objects.hashCode() */
int32_t drl_hash(drl_engine *engine, const void *object);
/* left.compareTo(right); a fault for NULL, or if `left` is not Comparable. */
int32_t drl_compare(drl_engine *engine, const void *left, const void *right);
/* comparator.compare(left, right), or drl_compare() if the comparator is NULL. */
int32_t drl_order(drl_engine *engine, const void *comparator, const void *left, const void *right);
/* The same on every run: objects are numbered as they are first asked. 0 for NULL. */
int32_t drl_identity_hash(drl_engine *engine, const void *object);

/* A checked cast: NULL passes, and another class is a fault, which gives NULL. */
static inline void *drl_cast(drl_engine *engine, const void *object, const drl_type *type)
{
    if (object == NULL || drl_is_instance(object, type))
        return (void *)object;
    drl_raise_cast(engine, object, type);
    return NULL;
}

/* False, and a fault, for NULL. */
static inline bool drl_require(drl_engine *engine, const void *object)
{
    if (object == NULL)
        drl_raise_null(engine, NULL);
    return object != NULL;
}

#endif
