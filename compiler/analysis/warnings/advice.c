/* Runs the passes whose warnings are wanted. */
#include "analysis/warnings/advice.h"

#include "analysis/warnings/rule_graph.h"
#include "core/build.h"

void clear_scratch(const Adviser *adviser)
{
    arena_rewind(adviser->scratch, (ArenaMark){0});
}

const char *party_title(Arena *arena, const Party *party)
{
    if (party->query)
        return query_title(arena, party->query);
    return arena_printf(arena, "%s \"%s\"", rule_word(party->rule), party->rule->name);
}

Alternatives party_conditions(Arena *arena, const Party *party)
{
    if (party->query)
        return party->query->branches;
    Alternatives all = {0};
    for (size_t i = 0; i < party->rule->branches.count; i++)
        PUSH(arena, all, party->rule->branches.at[i].when);
    return all;
}

const Expr *constant_required(const Expr *test, const Variable *slot, const Field **field)
{
    if (test->kind != EXPR_BINARY || (test->binary.op != OP_EQUAL && test->binary.op != OP_EQUALS))
        return NULL;
    const Expr *left = without_conversions(test->binary.left),
               *right = without_conversions(test->binary.right);
    if (left->kind != EXPR_FIELD || !left->field.target || !expr_is_literal(right))
        return NULL;

    *field = left->field.field;
    return expr_is_variable(left->field.target, slot) ? right : NULL;
}

static bool wants(const Adviser *adviser, Warning warning)
{
    return diagnostics_wants(adviser->diagnostics, ONLY_WARNING(warning));
}

void give_advice(Diagnostics *diagnostics, const Program *program)
{
    if (!diagnostics_wants(diagnostics, ADVICE))
        return;
    Arena *arena = arena_new();
    Adviser adviser = {arena, arena_new(), diagnostics, program, find_feeds(arena, program)};
    for (size_t i = 0; i < adviser.feeds->count; i++) {
        const Party *party = &adviser.feeds->parties[i];
        if (wants(&adviser, WARNING_CONTRADICTION))
            warn_of_contradictions(&adviser, party);
        if (wants(&adviser, WARNING_CROSS_PRODUCT))
            warn_of_cross_products(&adviser, party);
        if (wants(&adviser, WARNING_LOGICAL_SELF_DEFEAT))
            warn_of_self_defeat(&adviser, party);
    }
    if (wants(&adviser, WARNING_SETTER_WITHOUT_MODIFY))
        warn_of_silent_setters(&adviser);
    if (wants(&adviser, WARNING_SHORT_LIFETIME))
        warn_of_short_lifetimes(&adviser);
    if (wants(&adviser, WARNING_SELF_LOOP) || wants(&adviser, WARNING_RULE_RING) ||
        wants(&adviser, WARNING_LOGICAL_CYCLE) || wants(&adviser, WARNING_LOGICAL_RECURSION)) {
        RuleGraph *graph = build_rule_graph(&adviser);
        warn_of_loops(graph);
        warn_of_logical_cycles(graph);
    }
    arena_free(adviser.scratch);
    arena_free(arena);
}
