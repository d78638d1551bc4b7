/* Making a workload's list of steps. */
#ifndef DRL2C_BENCH_MAKER_H
#define DRL2C_BENCH_MAKER_H

#include "fail.h"
#include "workloads/random.h"
#include "workloads/workloads.h"

#include <math.h>

typedef struct Maker {
    Arena *arena;
    uint64_t seed;
    Inputs inputs;
    VEC(Step) kept; /* each slot's fact as it is now */
} Maker;

static inline int scaled(int usual, double size, int least)
{
    int count = (int)lround(usual * size);
    return count > least ? count : least;
}

static inline int below(Maker *maker, int limit)
{
    return random_below(&maker->seed, limit);
}

static inline int other_than(Maker *maker, int value, int limit)
{
    return (value + 1 + below(maker, limit - 1)) % limit;
}

static inline void add_names(Maker *maker, const char *stem, int count)
{
    for (int i = 0; i < count; i++)
        PUSH(maker->arena, maker->inputs.names, arena_printf(maker->arena, "%s%d", stem, i));
}

static inline void begin_phase(Maker *maker, int operations)
{
    maker->inputs.phases[maker->inputs.phase_count++].operations = (size_t)operations;
}

static inline void add_step(Maker *maker, Action action, Step step)
{
    step.action = (uint8_t)action;
    PUSH(maker->arena, maker->inputs.phases[maker->inputs.phase_count - 1].steps, step);
}

static inline void fire(Maker *maker)
{
    Phase *phase = &maker->inputs.phases[maker->inputs.phase_count - 1];
    if (phase->steps.count > 0)
        phase->steps.at[phase->steps.count - 1].fires = true;
}

/* At most one of the fields may be drawn in place, since C leaves their order open. */
#define FACT(kind, ...) ((Step){.type = (kind), .slot = NO_SLOT, .fields = {__VA_ARGS__}})

static inline void insert(Maker *maker, Step fact)
{
    add_step(maker, INSERT, fact);
}

/* Slots are numbered in the order of these calls. */
static inline void insert_and_keep(Maker *maker, Step fact)
{
    fact.slot = maker->inputs.slots++;
    PUSH(maker->arena, maker->kept, fact);
    insert(maker, fact);
}

static inline Step *kept(const Maker *maker, int slot)
{
    if ((size_t)slot >= maker->kept.count)
        fail("no fact is kept in slot %d", slot);
    return &maker->kept.at[slot];
}

static inline void modify_and_fire(Maker *maker, int slot, int last_field, int value)
{
    kept(maker, slot)->fields[last_field] = value;
    add_step(maker, MODIFY, *kept(maker, slot));
    fire(maker);
}

/* Gives a random kept fact another value below the limit. */
static inline void modify_any(Maker *maker, int last_field, int limit)
{
    int slot = below(maker, maker->inputs.slots);
    int value = other_than(maker, kept(maker, slot)->fields[last_field], limit);
    modify_and_fire(maker, slot, last_field, value);
}

static inline void delete_all_and_fire(Maker *maker)
{
    for (int slot = 0; slot < (int)maker->kept.count; slot++)
        add_step(maker, DELETE, *kept(maker, slot));
    fire(maker);
}

#endif
