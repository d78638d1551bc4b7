/* The runtime checks for itself that the other matches have ended. It relies on this file only for
 * tests that may be left out, and a consequence that can be undone. */
#include "plan/best_match.h"

#include "base/text.h"
#include "core/build.h"
#include "core/walk.h"
#include "lower/effects.h"

/* A search of a consequence for what takes a fact out of its set. */
typedef struct Removal {
    const Variable *parameter;
    bool has_tests; /* which a change could make it fail */
    bool is_found;
} Removal;

static bool note_removal(void *context, Expr *expr)
{
    Removal *removal = context;
    if (expr->kind == EXPR_ANNOUNCE && removal->has_tests)
        removal->is_found |= expr_is_variable(expr->announce.fact, removal->parameter);
    else if (expr->kind == EXPR_CALL && expr->call.method->native != NULL &&
             string_equals(expr->call.method->native, "drl_delete_fact"))
        removal->is_found |= expr_is_variable(expr->call.arguments.at[0], removal->parameter);
    return true;
}

static bool may_remove_first_fact(const Stage *stage)
{
    const Position *first = &stage->positions.at[0];
    const Method *consequence = stage->branch->consequence;
    Removal removal = {.has_tests = first->set->tests.count > 0};
    for (size_t i = 0; i < stage->branch->arguments.count; i++) {
        if (expr_is_variable(stage->branch->arguments.at[i], first->slot)) {
            removal.parameter = consequence->parameters.at[i];
            visit_stmt(&(Visitor){.expr = note_removal, .context = &removal}, consequence->body);
        }
    }
    return removal.is_found;
}

static bool tests_only_read(const Stage *stage)
{
    for (size_t i = 0; i < stage->tests.count; i++)
        if (!expr_only_reads(stage->tests.at[i].expr))
            return false;
    return stage->faulting_tests.count == 0;
}

bool ends_own_matches(const Plan *plan, const Network *network)
{
    if (!network->is_dynamic || network->stages.count != 1 || plan->is_for_size ||
        time_is_used(&plan->program->time))
        return false;
    const Stage *stage = network->stages.at[0];
    const Branch *branch = stage->branch;
    return stage->positions.count > 1 && !position_is_token(&stage->positions.at[0]) &&
           branch->enabled == NULL && expr_only_reads(branch->salience) && tests_only_read(stage) &&
           !(branch->consequence->effects & EFFECT_CALLS_HOST) && may_remove_first_fact(stage);
}

bool plan_has_best_matches(const Plan *plan)
{
    for (size_t i = 0; i < plan->rules.count; i++)
        if (ends_own_matches(plan, plan->rules.at[i]))
            return true;
    return false;
}

size_t ranking_position(const Plan *plan, const Network *network)
{
    const Stage *stage = network->stages.at[0];
    Variables slots = free_variables_of_expr(plan->arena, stage->branch->salience);
    size_t position = 0;
    /* The first position has one fact, so reading that makes no difference. */
    for (size_t i = 0; i < slots.count; i++) {
        size_t read = stage_find_slot(stage, slots.at[i]).index;
        if (read > 0 && position > 0)
            return 0;
        position = read > 0 ? read : position;
    }
    return position;
}
