#include "by_hand/by_hand.h"

#include "fail.h"

#include <stdlib.h>

const Engine *const by_hand[WORKLOADS] = {
    [DECISIONS] = &decisions_by_hand, [ORDERS] = &orders_by_hand, [CLOSURE] = &closure_by_hand,
    [SEATING] = &seating_by_hand,     [SUMS] = &sums_by_hand,     [RANGES] = &ranges_by_hand,
    [WINDOW] = &window_by_hand,       [ACCESS] = &access_by_hand, [TRIANGLES] = &triangles_by_hand,
};

void *zeroed(size_t count, size_t size)
{
    void *memory = calloc(count + 1, size);
    if (!memory)
        fail("out of memory");
    return memory;
}
