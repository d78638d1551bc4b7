/* Seeded inputs, and the clock. */
#include "workloads.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    PRIORITIES = 4
};

/* The finalizer of SplitMix64. */
static uint64_t mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

static int random_below(uint64_t *seed, size_t limit)
{
    *seed += UINT64_C(0x9e3779b97f4a7c15);
    return (int)((mix(*seed) >> 32) * limit >> 32);
}

Inputs make_decisions(Arena *arena, size_t requests)
{
    Inputs inputs = {0};
    uint64_t seed = 1;
    for (int i = 0; i < REGIONS; i++)
        inputs.regions[i] = arena_printf(arena, "region%d", i);
    for (size_t i = 0; i < requests; i++) {
        Request request;
        request.region = random_below(&seed, REGIONS);
        request.product = random_below(&seed, 5);
        request.amount = random_below(&seed, 1000);
        request.age = random_below(&seed, 100);
        PUSH(arena, inputs.requests, request);
    }
    return inputs;
}

/* A fact with an id, a random owner if there are any, and a random value. */
static void add_facts(Arena *arena, Inputs *inputs, uint64_t *seed, FactKind kind, size_t count,
                      size_t owners, size_t values)
{
    for (size_t id = 0; id < count; id++) {
        OrderFact fact = {kind, {(int)id}};
        int *field = &fact.fields[kind == HOLD ? 0 : 1];
        if (owners > 0)
            *field++ = random_below(seed, owners);
        if (values > 0)
            *field = random_below(seed, values);
        PUSH(arena, inputs->facts, fact);
    }
}

Inputs make_orders(Arena *arena, size_t facts, size_t changes)
{
    size_t customers = facts / 10, orders = facts * 3 / 10, holds = facts / 100;
    Inputs inputs = {.order_count = orders};
    uint64_t seed = 2;
    add_facts(arena, &inputs, &seed, CUSTOMER, customers, 0, 4);
    add_facts(arena, &inputs, &seed, ORDER, orders, customers, PRIORITIES);
    add_facts(arena, &inputs, &seed, LINE, facts - customers - orders - holds, orders, 10);
    add_facts(arena, &inputs, &seed, HOLD, holds, customers, 0);

    OrderFact *current = arena_copy(arena, inputs.facts.at + customers, orders * sizeof *current);
    for (size_t i = 0; i < changes; i++) {
        int *order = current[random_below(&seed, orders)].fields;
        order[2] = (order[2] + 1 + random_below(&seed, PRIORITIES - 1)) % PRIORITIES;
        PUSH(arena, inputs.changes, (Change){order[0], order[1], order[2]});
    }
    return inputs;
}

static double processor_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void start_phase(Phase *phase)
{
    *phase = (Phase){.seconds = -processor_seconds()};
}

void stop_phase(Phase *phase)
{
    phase->seconds += processor_seconds();
}

void note_result(Phase *phase, int64_t first, int64_t second)
{
    phase->count++;
    phase->checksum += mix((uint64_t)first << 32 ^ (uint64_t)second);
}

void require(bool succeeded, const char *what)
{
    if (!succeeded) {
        fprintf(stderr, "bench: failed: %s\n", what);
        exit(EXIT_FAILURE);
    }
}
