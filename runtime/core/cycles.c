/* Collects cycles by trial deletion. With the references among tracked objects taken off their
 * counts, what is still counted is held from outside; whatever that does not reach is garbage. It
 * needs no roots, no memory and no recursion. */
#include "object.h"

/* Growth that is not worth a collection, however little is in use. */
#define CYCLES_SLACK ((size_t)8 * 1024)

static drl_header *cycles_header(drl_ring *member)
{
    return (drl_header *)(void *)(member + 1);
}

static bool cycles_is_tracked(const void *object)
{
    return object != NULL && (drl_header_of(object)->flags & DRL_TRACKED);
}

static void cycles_uncount(drl_engine *engine, const void *object)
{
    (void)engine;
    if (cycles_is_tracked(object))
        drl_header_of(object)->count--;
}

static void cycles_recount(drl_engine *engine, const void *object)
{
    (void)engine;
    if (cycles_is_tracked(object))
        drl_header_of(object)->count++;
}

/* The pending list, which is empty, serves as the stack. A fact is held from outside, so its link
 * is never needed. */
static void cycles_reach(drl_engine *engine, const void *object)
{
    if (!cycles_is_tracked(object))
        return;
    drl_header *header = drl_header_of(object);
    if (header->count == 0 && !(header->flags & DRL_REACHED)) {
        header->flags |= header->link == engine->seal ? DRL_REACHED | DRL_SEALED : DRL_REACHED;
        header->link = engine->pending;
        engine->pending = header;
    }
}

static void cycles_visit_all(drl_engine *engine, drl_visit *visit)
{
    for (drl_ring *at = engine->tracked.next; at != &engine->tracked; at = at->next)
        drl_visit_references(engine, cycles_header(at) + 1, visit);
}

static void cycles_reach_from_outside(drl_engine *engine)
{
    for (drl_ring *at = engine->tracked.next; at != &engine->tracked; at = at->next) {
        drl_header *header = cycles_header(at);
        if (header->count == 0)
            continue;
        header->flags |= DRL_REACHED;
        drl_visit_references(engine, header + 1, cycles_reach);
        while ((header = engine->pending) != NULL) {
            engine->pending = header->link;
            header->link = (header->flags & DRL_SEALED) ? (void *)engine->seal : NULL;
            header->flags &= ~(uint32_t)DRL_SEALED;
            drl_visit_references(engine, header + 1, cycles_reach);
        }
    }
}

/* Garbage is flagged as pending, so that losing its counts does not put it on the list. */
static void cycles_separate(drl_engine *engine, drl_ring *garbage)
{
    for (drl_ring *at = engine->tracked.next; at != &engine->tracked;) {
        drl_ring *next = at->next;
        drl_header *header = cycles_header(at);
        if (header->flags & DRL_REACHED) {
            header->flags &= ~(uint32_t)DRL_REACHED;
        } else {
            header->flags |= DRL_PENDING;
            drl_ring_remove(at);
            drl_ring_append(garbage, at);
        }
        at = next;
    }
}

/* The next collection is due when memory in use has doubled, or half the room left is gone. */
static void cycles_schedule(drl_heap *heap)
{
    size_t room = heap->capacity - heap->used;
    size_t growth = heap->used + CYCLES_SLACK;
    heap->collect_at = heap->used + (growth < room / 2 ? growth : room / 2);
    if (room > heap->capacity / 4)
        heap->is_short = false;
}

void drl_collect_cycles(drl_engine *engine)
{
    drl_ring garbage;
    drl_ring_init(&garbage);
    cycles_visit_all(engine, cycles_uncount);
    cycles_reach_from_outside(engine);
    cycles_visit_all(engine, cycles_recount);
    cycles_separate(engine, &garbage);

    for (drl_ring *at = garbage.next; at != &garbage; at = at->next)
        drl_visit_references(engine, cycles_header(at) + 1, drl_count_down);
    while (garbage.next != &garbage)
        drl_free_object(engine, cycles_header(garbage.next));
    drl_reclaim_down_to(engine, NULL);
    cycles_schedule(&engine->heap);
}
