/* Builds and orders tuples, and remembers what an earlier look found. */
#include "hash.h"
#include "solver.h"

#include <stdlib.h>

enum {
    MAX_WORK = 150000
};

void add_rank(World *w, Ranks *ranks, long rank)
{
    if (ranks->count == MAX_RANKS)
        w->transcript.is_abandoned = true;
    else
        ranks->at[ranks->count++] = (int)rank;
}

int compare_ranks(Ranks a, Ranks b)
{
    for (int i = 0; i < a.count && i < b.count; i++) {
        if (a.at[i] != b.at[i])
            return a.at[i] - b.at[i];
    }
    return a.count - b.count;
}

static int compare_tuples(const void *left, const void *right)
{
    const Tuple *a = *(Tuple *const *)left;
    const Tuple *b = *(Tuple *const *)right;
    int order = compare_ranks(a->branch, b->branch);
    return order ? order : compare_ranks(a->ages, b->ages);
}

Tuples sorted(Tuples tuples)
{
    if (tuples.count > 1)
        qsort(tuples.at, tuples.count, sizeof *tuples.at, compare_tuples);
    return tuples;
}

void add_binding(World *w, Tuple *tuple, Binding binding)
{
    binding.earlier = tuple->bindings;
    tuple->bindings = arena_copy(w->arena, &binding, sizeof binding);
}

bool unify(World *w, Tuple *tuple, Term variable, double value)
{
    if (variable.kind != TERM_INTEGER || lookup(tuple->bindings, variable.slot))
        return value_of(w, tuple->bindings, variable) == value;
    add_binding(w, tuple, (Binding){.slot = variable.slot, .number = value});
    return true;
}

Tuple extend(World *w, const Tuple *left, uint64_t key, uint64_t version, long age)
{
    Tuple tuple = *left;
    tuple.key = mix(left->key, key);
    tuple.version = mix(left->version, version);
    add_rank(w, &tuple.ages, age);
    return tuple;
}

void give(World *w, Tuples *out, Tuple tuple)
{
    w->transcript.is_abandoned |= ++w->work > MAX_WORK;
    if (!w->transcript.is_abandoned)
        PUSH(w->arena, *out, arena_copy(w->arena, &tuple, sizeof tuple));
}

Tuple take_branch(World *w, const Tuple *left, size_t branch)
{
    Tuple tuple = *left;
    tuple.key = mix(tuple.key, branch);
    add_rank(w, &tuple.branch, (long)branch);
    return tuple;
}

/* ---- What is remembered between looks ---- */

void *recall(const Solver *s, uint64_t key)
{
    return map_get_pointer(&s->memory->earlier, (void *)(uintptr_t)key);
}

void remember(const Solver *s, uint64_t key, const void *value)
{
    map_put_pointer(s->world->arena, &s->memory->latest, (void *)(uintptr_t)key, value);
}

long time_of_appearance(const Solver *s, uint64_t key)
{
    long *time = recall(s, key);
    if (!time) {
        time = NEW(s->world->arena, long);
        *time = ++s->world->clock;
    }
    remember(s, key, time);
    return *time;
}
