/* Sorting circular lists. */
#include "trail.h"

#if DRL_COMPACT

/* By insertion, which takes a third of the code. */
void drl_ring_sort_long(drl_ring *ring, drl_ring_order *order)
{
    for (drl_ring *member = ring->next, *next; member != ring; member = next) {
        drl_ring *before = member->previous;
        next = member->next;
        while (before != ring && order(before, member) > 0)
            before = before->previous;
        drl_ring_remove(member);
        drl_ring_append(before->next, member);
    }
}

#else

/* While sorting, a run is a chain through `next` that ends in NULL. */
static drl_ring *ring_merge_runs(drl_ring *left, drl_ring *right, drl_ring_order *order)
{
    drl_ring *first = NULL, **end = &first;
    while (left != NULL && right != NULL) {
        drl_ring **least = order(left, right) <= 0 ? &left : &right;
        *end = *least;
        end = &(*least)->next;
        *least = *end;
    }
    *end = left != NULL ? left : right;
    return first;
}

/* Cuts the members that are already in order off the front of `rest`. */
static drl_ring *ring_take_run(drl_ring **rest, drl_ring_order *order)
{
    drl_ring *first = *rest, *last = first;
    while (last->next != NULL && order(last, last->next) <= 0)
        last = last->next;
    *rest = last->next;
    last->next = NULL;
    return first;
}

/* The same for members that fall strictly, which it turns round. Chains and indexes give their
 * newest first, so such runs are as common. */
static drl_ring *ring_take_falling_run(drl_ring **rest, drl_ring_order *order)
{
    drl_ring *run = NULL;
    do {
        drl_ring *member = *rest;
        *rest = member->next;
        member->next = run;
        run = member;
    } while (*rest != NULL && order(run, *rest) > 0);
    return run;
}

void drl_ring_sort_long(drl_ring *ring, drl_ring_order *order)
{
    drl_ring *rest = ring->next;
    ring->previous->next = NULL;

    /* Runs wait on a stack through `previous`, and merge as the digits of a binary count carry. */
    drl_ring *stack = NULL;
    for (size_t count = 1; rest != NULL; count++) {
        drl_ring *run = ring_take_run(&rest, order);
        if (count == 1 && rest == NULL) {
            ring->previous->next = ring;
            return;
        }
        if (run->next == NULL && rest != NULL) {
            run->next = rest;
            rest = run;
            run = ring_take_falling_run(&rest, order);
        }
        for (size_t carry = count; stack != NULL && (carry % 2 == 0 || rest == NULL); carry /= 2) {
            drl_ring *earlier = stack;
            stack = stack->previous;
            run = ring_merge_runs(earlier, run, order);
        }
        run->previous = stack;
        stack = run;
    }

    drl_ring_init(ring);
    while (stack != NULL) {
        drl_ring *member = stack;
        stack = member->next;
        drl_ring_append(ring, member);
    }
}

#endif

void drl_sort_long_list(drl_engine *engine, drl_ring *ring, drl_ring_order *order)
{
    const drl_ring *member = ring->next;
    while (!DRL_COMPACT && member->next != ring && order(member, member->next) <= 0)
        member = member->next;
    if (member->next == ring)
        return;
    if (drl_is_logging(engine))
        engine->trail->order(engine, ring);
    if (drl_goes_on(engine))
        drl_ring_sort_long(ring, order);
}
