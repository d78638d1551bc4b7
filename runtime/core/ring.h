/* A circular, doubly linked list whose links are embedded in its members. */
#ifndef DRL_CORE_RING_H
#define DRL_CORE_RING_H

typedef struct drl_ring {
    struct drl_ring *previous, *next;
} drl_ring;

static inline void drl_ring_start(drl_ring *ring)
{
    ring->previous = ring;
    ring->next = ring;
}

static inline void drl_ring_add(drl_ring *after, drl_ring *member)
{
    member->previous = after;
    member->next = after->next;
    after->next->previous = member;
    after->next = member;
}

static inline void drl_ring_remove(const drl_ring *member)
{
    member->previous->next = member->next;
    member->next->previous = member->previous;
}

#endif
