/* Finds every way to satisfy some conditions, by trying everything in the order written. */
#include "hash.h"
#include "world.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_WORK = 150000
};

/* A call that is being answered. */
typedef struct Call {
    const struct Call *outer;
    const Query *query;
    const int *arguments;
} Call;

typedef struct Solver {
    World *world;
    Memory *memory;
    const Call *call;
} Solver;

/* ---- Tuples ---- */

static void add_rank(World *w, Ranks *ranks, long rank)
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

static Tuples sorted(Tuples tuples)
{
    if (tuples.count > 1)
        qsort(tuples.at, tuples.count, sizeof *tuples.at, compare_tuples);
    return tuples;
}

static void bind(World *w, Tuple *tuple, Binding binding)
{
    binding.earlier = tuple->bindings;
    tuple->bindings = arena_copy(w->arena, &binding, sizeof binding);
}

/* Gives a variable the value, or says whether it has it already. */
static bool unify(World *w, Tuple *tuple, Term variable, double value)
{
    if (variable.kind != TERM_INTEGER || lookup(tuple->bindings, variable.slot))
        return value_of(w, tuple->bindings, variable) == value;
    bind(w, tuple, (Binding){.slot = variable.slot, .number = value});
    return true;
}

static Tuple extend(World *w, const Tuple *left, uint64_t key, uint64_t version, long age)
{
    Tuple tuple = *left;
    tuple.key = mix(left->key, key);
    tuple.version = mix(left->version, version);
    add_rank(w, &tuple.ages, age);
    return tuple;
}

static void give(World *w, Tuples *out, Tuple tuple)
{
    w->transcript.is_abandoned |= ++w->work > MAX_WORK;
    if (!w->transcript.is_abandoned)
        PUSH(w->arena, *out, arena_copy(w->arena, &tuple, sizeof tuple));
}

/* ---- What is remembered between looks ---- */

static void *recall(const Solver *s, uint64_t key)
{
    return map_get_pointer(&s->memory->earlier, (void *)(uintptr_t)key);
}

static void remember(const Solver *s, uint64_t key, const void *value)
{
    map_put_pointer(s->world->arena, &s->memory->latest, (void *)(uintptr_t)key, value);
}

static long time_of_appearance(const Solver *s, uint64_t key)
{
    long *time = recall(s, key);
    if (!time) {
        time = NEW(s->world->arena, long);
        *time = ++s->world->clock;
    }
    remember(s, key, time);
    return *time;
}

/* ---- Patterns and from ---- */

static void solve_condition(const Solver *s, const Condition *c, const Tuple *before, Tuples *out);

static Tuples solve_all(const Solver *s, Conditions conditions, size_t first, const Tuple *left)
{
    Tuples tuples = {0};
    give(s->world, &tuples, *left);
    for (size_t i = first; i < conditions.count; i++) {
        Tuples longer = {0};
        for (size_t j = 0; j < tuples.count; j++) {
            if (tuples.at[j]->is_named)
                give(s->world, &longer, *tuples.at[j]);
            else
                solve_condition(s, conditions.at[i], tuples.at[j], &longer);
        }
        tuples = longer;
    }
    return tuples;
}

static bool joins(World *w, const Condition *pattern, Tuple *tuple)
{
    for (size_t i = 0; i < pattern->tests.count; i++) {
        const Test *test = pattern->tests.at[i];
        if (test->op == OP_UNIFY) {
            if (!unify(w, tuple, test->right, value_of(w, tuple->bindings, test->left)))
                return false;
        } else if (!is_own_test(test, pattern->slot) && !test_passes(w, tuple->bindings, test)) {
            return false;
        }
    }
    return true;
}

static void solve_pattern(World *w, const Condition *pattern, const Tuple *left, Tuples *out)
{
    for (size_t i = 0; i < w->facts.count; i++) {
        Fact *fact = w->facts.at[i];
        Sight sight = fact->sights[pattern->id];
        if (fact->is_deleted || !sight.passes)
            continue;
        Tuple tuple = extend(w, left, (uint64_t)fact->age, (uint64_t)sight.reached_at, fact->age);
        bind(w, &tuple, (Binding){.slot = pattern->slot, .pattern = pattern, .fact = fact});
        w->work++;
        if (joins(w, pattern, &tuple))
            give(w, out, tuple);
    }
}

/* The second 7 of a new list is the second 7 of the old one. */
static void solve_from(World *w, const Condition *from, const Tuple *left, Tuples *out)
{
    Numbers list = list_of(w, left->bindings, from->source);
    for (size_t i = 0; i < list.count; i++) {
        uint64_t key = mix((uint64_t)list.at[i], (uint64_t)occurrences(list, i, list.at[i]));
        Tuple tuple = extend(w, left, key, 0, (long)i);
        bind(w, &tuple, (Binding){.slot = from->slot, .number = list.at[i]});
        if (tests_pass(w, tuple.bindings, from->tests))
            give(w, out, tuple);
    }
}

/* ---- Groups ---- */

static Tuple take_branch(World *w, const Tuple *left, size_t branch)
{
    Tuple tuple = *left;
    tuple.key = mix(tuple.key, branch);
    add_rank(w, &tuple.branch, (long)branch);
    return tuple;
}

/* The pattern is negated, so it has seen the facts that may fail it. */
static bool every_fact_passes(World *w, const Condition *pattern, const Tuple *left)
{
    for (size_t i = 0; i < w->facts.count; i++) {
        Fact *fact = w->facts.at[i];
        Sight sight = fact->sights[pattern->id];
        if (fact->is_deleted || !sight.passes)
            continue;
        Tuple tuple = *left;
        bind(w, &tuple, (Binding){.slot = pattern->slot, .pattern = pattern, .fact = fact});
        w->work++;
        if (!sight.meets_tests || !joins(w, pattern, &tuple))
            return false;
    }
    return true;
}

static bool holds_for_all(const Solver *s, Conditions parts, const Tuple *left)
{
    if (parts.count == 1)
        return every_fact_passes(s->world, parts.at[0], left);
    Tuples firsts = {0};
    solve_condition(s, parts.at[0], left, &firsts);
    size_t satisfied = 0;
    for (size_t i = 0; i < firsts.count; i++)
        satisfied += solve_all(s, parts, 1, firsts.at[i]).count > 0;
    return satisfied == firsts.count;
}

static void solve_do(World *w, const Condition *branch, const Tuple *left, Tuples *out)
{
    bool is_taken = tests_pass(w, left->bindings, branch->tests);
    Tuple named = take_branch(w, left, 0);
    named.is_named = true;
    if (is_taken)
        give(w, out, named);
    if (!is_taken || !(branch->flags & IS_BREAK))
        give(w, out, take_branch(w, left, 1));
}

/* ---- accumulate and groupby ---- */

/* Gives false if there is no result. */
static bool add_up(World *w, const Total *total, Tuples source, Binding *result)
{
    double sum = 0;
    double least = 0;
    double most = 0;
    for (size_t i = 0; i < source.count; i++) {
        double value = value_of(w, source.at[i]->bindings, total->argument);
        sum += value;
        least = i == 0 || value < least ? value : least;
        most = i == 0 || value > most ? value : most;
        if (total->function != FUNCTION_COLLECT_SET || !contains(result->list, value))
            PUSH(w->arena, result->list, (int)value);
    }
    if (total->function >= FUNCTION_MIN && source.count == 0)
        return false;
    if (total->function == FUNCTION_SUM && total->result.kind != TERM_FACTS)
        result->number = sum;
    else if (total->function == FUNCTION_AVERAGE)
        result->number = sum / (double)source.count;
    else if (total->function >= FUNCTION_MIN)
        result->number = total->function == FUNCTION_MIN ? least : most;
    else
        result->number = (double)result->list.count;
    return true;
}

/* A collected list keeps the order in which its matches were found or last reached. */
static Tuples in_order_added(const Solver *s, Tuples source)
{
    Tuples ordered = {0};
    for (size_t i = 0; i < source.count; i++) {
        Tuple tuple = {.bindings = source.at[i]->bindings};
        uint64_t key = mix(source.at[i]->key, source.at[i]->version);
        add_rank(s->world, &tuple.ages, time_of_appearance(s, key));
        give(s->world, &ordered, tuple);
    }
    return sorted(ordered);
}

static void give_totals(const Solver *s, const Condition *c, Tuple tuple, Tuples source,
                        Tuples *out)
{
    World *w = s->world;
    uint64_t contents = 0;
    for (size_t i = 0; i < source.count; i++)
        contents += mix(source.at[i]->key, source.at[i]->version);
    tuple.version = mix(tuple.version, contents);
    source = in_order_added(s, source);
    for (size_t i = 0; i < c->totals.count; i++) {
        Binding result = {.slot = c->totals.at[i]->result.slot};
        if (!add_up(w, c->totals.at[i], source, &result))
            return;
        bind(w, &tuple, result);
    }
    if (tests_pass(w, tuple.bindings, c->tests))
        give(w, out, tuple);
}

static Tuples solve_source(const Solver *s, const Condition *c, const Tuple *left)
{
    Tuple start = {left->bindings, mix(left->key, (uint64_t)c->id), .version = left->version};
    Tuples tuples = sorted(solve_all(s, c->parts, 0, &start));
    bool is_one_pattern = c->parts.count == 1 && c->parts.at[0]->kind == CONDITION_PATTERN;
    /* Whether such a match of a group was found in time is not modelled. */
    for (size_t i = 0; i < tuples.count && (!is_one_pattern || c->totals.count > 0); i++)
        s->world->transcript.is_guesswork |= joins_too_late(tuples.at[i]);
    return tuples;
}

static void solve_groupby(const Solver *s, const Condition *c, const Tuple *left, Tuples *out)
{
    World *w = s->world;
    Tuples source = solve_source(s, c, left);
    Numbers keys = {0};
    for (size_t i = 0; i < source.count; i++)
        PUSH(w->arena, keys, (int)value_of(w, source.at[i]->bindings, c->source));
    for (size_t i = 0; i < keys.count; i++) {
        if (occurrences(keys, i, keys.at[i]) > 0)
            continue;
        Tuples group = {0};
        for (size_t j = i; j < keys.count; j++) {
            if (keys.at[j] == keys.at[i])
                PUSH(w->arena, group, source.at[j]);
        }
        uint64_t key = mix((uint64_t)c->id, (uint64_t)keys.at[i]);
        Tuple tuple = extend(w, left, key, 0, time_of_appearance(s, mix(left->key, key)));
        bind(w, &tuple, (Binding){.slot = c->slot, .number = keys.at[i]});
        give_totals(s, c, tuple, group, out);
    }
}

/* ---- Queries ---- */

static Tuples answer(const Solver *s, const Query *query, const int *arguments, uint64_t key)
{
    Tuple start = {.key = key};
    for (int i = 0; i < ARITY; i++) {
        if (arguments[i] != UNBOUND)
            bind(s->world, &start, (Binding){.slot = i + 1, .number = arguments[i]});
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
static void abandon_if_unspecified(const Solver *s, uint64_t call_key, int argument, Tuples rows)
{
    const int *earlier = recall(s, call_key);
    for (size_t i = 0; i < rows.count && earlier && *earlier != argument; i++)
        s->world->transcript.is_guesswork |= recall(s, rows.at[i]->key) != NULL;
    remember(s, call_key, arena_copy(s->world->arena, &argument, sizeof argument));
}

static void solve_call(const Solver *s, const Condition *call, const Tuple *left, Tuples *out)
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
        abandon_if_unspecified(s, mix(left->key, ~(uint64_t)call->id), arguments[0], rows);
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

/* ---- Any condition ---- */

static bool filter_passes(const Solver *s, const Condition *c, const Tuple *left)
{
    if (c->kind == CONDITION_EVAL)
        return tests_pass(s->world, left->bindings, c->tests);
    if (c->kind == CONDITION_FORALL)
        return holds_for_all(s, c->parts, left);
    return (solve_source(s, c, left).count > 0) == (c->kind == CONDITION_EXISTS);
}

static void solve_condition(const Solver *s, const Condition *c, const Tuple *before, Tuples *out)
{
    World *w = s->world;
    Tuple held = *before;
    const Tuple *left = &held;
    if (c->kind != CONDITION_OR)
        hold_back(c, false, &held);
    switch (c->kind) {
    case CONDITION_PATTERN:
        solve_pattern(w, c, left, out);
        break;
    case CONDITION_OR:
        for (size_t i = 0; i < c->parts.count; i++) {
            Tuple start = take_branch(w, left, i);
            Tuples tuples = solve_all(s, c->parts.at[i]->parts, 0, &start);
            for (size_t j = 0; j < tuples.count; j++)
                PUSH(w->arena, *out, tuples.at[j]);
        }
        break;
    case CONDITION_FROM:
        solve_from(w, c, left, out);
        break;
    case CONDITION_ACCUMULATE:
        give_totals(s, c, *left, solve_source(s, c, left), out);
        break;
    case CONDITION_GROUPBY:
        solve_groupby(s, c, left, out);
        break;
    case CONDITION_CALL:
        solve_call(s, c, left, out);
        break;
    case CONDITION_DO:
        solve_do(w, c, left, out);
        break;
    default:
        if (filter_passes(s, c, left))
            give(w, out, *left);
        break;
    }
}

Tuples solve(World *w, Conditions conditions, Memory *memory)
{
    Solver solver = {w, memory, NULL};
    Tuples tuples = sorted(solve_all(&solver, conditions, 0, &(Tuple){0}));
    *memory = (Memory){.earlier = memory->latest};
    return tuples;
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
