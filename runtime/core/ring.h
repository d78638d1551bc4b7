/* Circular lists through a member of their records. A list's head is a member like any other, and
 * a member that is in no list points at itself. */
#ifndef DRL_CORE_RING_H
#define DRL_CORE_RING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct drl_ring {
    struct drl_ring *previous, *next;
} drl_ring;

/* The record of which `pointer` is the `member`. */
#define DRL_OWNER(type, member, pointer)                                                           \
    ((type *)(void *)((char *)(pointer)-offsetof(type, member)))

static inline void drl_ring_init(drl_ring *ring)
{
    ring->previous = ring->next = ring;
}

static inline bool drl_ring_is_empty(const drl_ring *ring)
{
    return ring->next == ring;
}

/* `member` is in no list, or need not be taken out of it. */
static inline void drl_ring_append(drl_ring *ring, drl_ring *member)
{
    drl_ring *last = ring->previous;
    member->previous = last;
    member->next = ring;
    last->next = member;
    ring->previous = member;
}

/* Takes it out of its list, and leaves its own pointers as they were. */
static inline void drl_ring_bypass(const drl_ring *member)
{
    drl_ring *previous = member->previous, *next = member->next;
    previous->next = next;
    next->previous = previous;
}

static inline void drl_ring_remove(drl_ring *member)
{
    drl_ring_bypass(member);
    drl_ring_init(member);
}

/* From whatever list it is in to the end of this one. */
static inline void drl_ring_move(drl_ring *ring, drl_ring *member)
{
    drl_ring_bypass(member);
    drl_ring_append(ring, member);
}

/* Moves all the members of `from`, which has some, to the end of `ring`. */
static inline void drl_ring_splice(drl_ring *ring, drl_ring *from)
{
    drl_ring *first = from->next, *last = from->previous;
    first->previous = ring->previous;
    ring->previous->next = first;
    last->next = ring;
    ring->previous = last;
    drl_ring_init(from);
}

/* Negative, zero or positive. */
typedef int drl_ring_order(const drl_ring *left, const drl_ring *right);

void drl_ring_sort_long(drl_ring *ring, drl_ring_order *order);

/* Stable, and quick for a list that is in order. */
static inline void drl_ring_sort(drl_ring *ring, drl_ring_order *order)
{
    if (ring->next != ring->previous)
        drl_ring_sort_long(ring, order);
}

static inline int drl_order_of(uint64_t left, uint64_t right)
{
    return (left > right) - (left < right);
}

#endif
