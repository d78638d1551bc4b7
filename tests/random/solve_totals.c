/* Solves accumulate and groupby. */
#include "hash.h"
#include "solver.h"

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

void give_totals(const Solver *s, const Condition *c, Tuple tuple, Tuples source, Tuples *out)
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
        add_binding(w, &tuple, result);
    }
    if (tests_pass(w, tuple.bindings, c->tests))
        give(w, out, tuple);
}

void solve_groupby(const Solver *s, const Condition *c, const Tuple *left, Tuples *out)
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
        add_binding(w, &tuple, (Binding){.slot = c->slot, .number = keys.at[i]});
        give_totals(s, c, tuple, group, out);
    }
}
