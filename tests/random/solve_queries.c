/* Answers queries, for the host and for conditions that call them. */
#include "hash.h"
#include "solver.h"

#include <string.h>

static Tuples answer(const Solver *s, const Query *query, const int *arguments, uint64_t key)
{
    Tuple start = {.key = key};
    for (int i = 0; i < ARITY; i++) {
        if (arguments[i] != UNBOUND)
            add_binding(s->world, &start, (Binding){.slot = i + 1, .number = arguments[i]});
    }
    for (const Call *call = s->call; call; call = call->outer) {
        if (call->query == query && memcmp(call->arguments, arguments, ARITY * sizeof(int)) == 0) {
            s->world->transcript.defeats_drools = true;
            return (Tuples){0};
        }
    }
    Solver inner = {s->world, s->memory, &(Call){s->call, query, arguments}};
    Tuples rows = solve_all(&inner, query->conditions, 0, &start);
    Tuples released = {0};
    for (size_t i = 0; i < rows.count; i++) {
        if (!rows.at[i]->is_held_back || rows.at[i]->not_before <= s->world->now)
            PUSH(s->world->arena, released, rows.at[i]);
    }
    return sorted(released);
}

static double parameter(World *w, const Tuple *row, int index)
{
    return find_binding(w, row->bindings, index + 1)->number;
}

/* The rows as they were when a change last reached the conditions before the call. Each time they
 * are all new. */
static Tuples pull(const Solver *s, const Condition *call, const Tuple *left, const int *arguments)
{
    World *w = s->world;
    uint64_t moment = mix(mix(left->key, left->version), (uint64_t)call->id);
    Tuples *rows = recall(s, moment);
    if (!rows) {
        rows = NEW(w->arena, Tuples);
        *rows = solve_query(w, call->query, arguments);
        for (size_t i = 0; i < rows->count; i++)
            rows->at[i]->key = mix(moment, i);
    }
    remember(s, moment, rows);
    return *rows;
}

/* The rows of a recursive call appear in waves: one after the new row that it builds on. */
static Tuples in_waves(World *w, Tuples rows)
{
    Tuples ordered = {0};
    for (int wave = 0; ordered.count < rows.count; wave++) {
        for (size_t i = 0; i < rows.count; i++) {
            if (rows.at[i]->wave == wave)
                PUSH(w->arena, ordered, rows.at[i]);
        }
    }
    return ordered;
}

/* Whether the query calls itself with the same arguments open. */
static bool repeats_itself(const Query *query, const int *arguments)
{
    const Condition *first = query->conditions.at[0];
    for (size_t i = 0; i < first->parts.count && first->kind == CONDITION_OR; i++) {
        Conditions parts = first->parts.at[i]->parts;
        if (parts.at[parts.count - 1]->query == query)
            return arguments[0] != UNBOUND;
    }
    return false;
}

/* If both the argument of a recursive call and a row's fact change, the definition leaves open
 * whether that row stays the same row. */
static void note_if_unspecified(const Solver *s, uint64_t call_key, int argument, Tuples rows)
{
    const int *earlier = recall(s, call_key);
    for (size_t i = 0; i < rows.count && earlier && *earlier != argument; i++)
        s->world->transcript.is_guesswork |= recall(s, rows.at[i]->key) != NULL;
    remember(s, call_key, arena_copy(s->world->arena, &argument, sizeof argument));
}

void solve_call(const Solver *s, const Condition *call, const Tuple *left, Tuples *out)
{
    World *w = s->world;
    int arguments[ARITY];
    for (int i = 0; i < ARITY; i++) {
        Term term = call->arguments[i];
        bool is_open = term.kind == TERM_INTEGER && !lookup(left->bindings, term.slot);
        arguments[i] = is_open ? UNBOUND : (int)value_of(w, left->bindings, term);
    }
    bool is_pull = call->flags & IS_PULL;
    Tuples rows = is_pull ? pull(s, call, left, arguments)
                          : answer(s, call->query, arguments, mix(left->key, (uint64_t)call->id));
    bool is_recursive = !is_pull && repeats_itself(call->query, arguments);
    if (is_recursive) {
        note_if_unspecified(s, mix(left->key, ~(uint64_t)call->id), arguments[0], rows);
        rows = in_waves(w, rows);
    }
    for (size_t i = 0; i < rows.count; i++) {
        const Tuple *row = rows.at[i];
        /* When exactly a call is made is not modelled. */
        w->transcript.is_guesswork |= has_expired_event(row, w->clock);
        long age = is_pull ? (long)i : time_of_appearance(s, row->key);
        Tuple tuple = extend(w, left, row->key, row->version, age);
        tuple.wave = is_recursive && !recall(s, row->key) ? row->wave + 1 : 0;
        if (unify(w, &tuple, call->arguments[0], parameter(w, row, 0)) &&
            unify(w, &tuple, call->arguments[1], parameter(w, row, 1)))
            give(w, out, tuple);
    }
}

Tuples follow_query(World *w, const Query *query, const int *arguments, Memory *memory)
{
    Tuples rows = answer(&(Solver){w, memory, NULL}, query, arguments, 0);
    *memory = (Memory){.earlier = memory->latest};
    return repeats_itself(query, arguments) ? in_waves(w, rows) : rows;
}

Tuples solve_query(World *w, const Query *query, const int *arguments)
{
    return follow_query(w, query, arguments, &(Memory){{0}, {0}});
}
