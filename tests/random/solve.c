/* Finds every way to satisfy some conditions, by trying everything in the order written. */
#include "hash.h"
#include "solver.h"

/* ---- Patterns and from ---- */

static void solve_condition(const Solver *s, const Condition *c, const Tuple *before, Tuples *out);

Tuples solve_all(const Solver *s, Conditions conditions, size_t first, const Tuple *left)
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
        add_binding(w, &tuple, (Binding){.slot = pattern->slot, .pattern = pattern, .fact = fact});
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
        add_binding(w, &tuple, (Binding){.slot = from->slot, .number = list.at[i]});
        if (tests_pass(w, tuple.bindings, from->tests))
            give(w, out, tuple);
    }
}

/* ---- Groups ---- */

/* The pattern is negated, so it has seen the facts that may fail it. */
static bool every_fact_passes(World *w, const Condition *pattern, const Tuple *left)
{
    for (size_t i = 0; i < w->facts.count; i++) {
        Fact *fact = w->facts.at[i];
        Sight sight = fact->sights[pattern->id];
        if (fact->is_deleted || !sight.passes)
            continue;
        Tuple tuple = *left;
        add_binding(w, &tuple, (Binding){.slot = pattern->slot, .pattern = pattern, .fact = fact});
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

Tuples solve_source(const Solver *s, const Condition *c, const Tuple *left)
{
    Tuple start = {left->bindings, mix(left->key, (uint64_t)c->id), .version = left->version};
    Tuples tuples = sorted(solve_all(s, c->parts, 0, &start));
    bool is_one_pattern = c->parts.count == 1 && c->parts.at[0]->kind == CONDITION_PATTERN;
    /* Whether such a match of a group was found in time is not modelled. */
    for (size_t i = 0; i < tuples.count && (!is_one_pattern || c->totals.count > 0); i++)
        s->world->transcript.is_guesswork |= joins_too_late(tuples.at[i]);
    return tuples;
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
