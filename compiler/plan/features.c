/* Which of runtime/core/features.h a rule set needs. */
#include "plan/features.h"

#include "lower/effects.h"
#include "plan/network.h"

typedef struct Needs {
    bool eager, dynamic, faults, chains, indexes, library;
} Needs;

static bool any_may_fault(Exprs exprs)
{
    for (size_t i = 0; i < exprs.count; i++)
        if (expr_effects(exprs.at[i]) & (EFFECT_FAULTS | EFFECT_ALLOCATES))
            return true;
    return false;
}

static void add_needs_of_stage(Needs *needs, const Stage *stage)
{
    needs->eager |= network_is_eager(stage->network);
    needs->faults |= stage->faulting_tests.count > 0;
    for (size_t i = 0; i < stage->guards.count; i++)
        needs->faults |= any_may_fault(stage->guards.at[i].tests);
    if (stage->outlet == TO_AGENDA)
        needs->dynamic |= stage->network->is_dynamic || stage->branch->enabled != NULL;
    else if (stage->outlet == TO_ROWS)
        needs->faults |= (expr_effects(stage->result->result) & EFFECT_FAULTS) != 0;
    else
        needs->chains = true;
}

static Needs needs_of(const Plan *plan)
{
    Needs needs = {0};
    for (size_t i = 0; i < plan->stages.count; i++)
        add_needs_of_stage(&needs, plan->stages.at[i]);
    for (size_t i = 0; i < plan->sets.count; i++) {
        const Set *set = plan->sets.at[i];
        needs.indexes |= set->indexes.count > 0;
        needs.faults |= any_may_fault(set->tests);
        needs.library |= set->sorter != NULL && set->sorter->class->origin == ORIGIN_LIBRARY;
    }
    return needs;
}

static bool has_inputs(const Program *program)
{
    for (size_t i = 0; i < program->queries.count; i++)
        if (program->queries.at[i]->use == QUERY_INPUT)
            return true;
    return false;
}

Strings plan_features(const Plan *plan)
{
    Needs needs = needs_of(plan);
    const char *names[] = {
        needs.eager ? "DRL_EAGER_RULES" : NULL,
        needs.dynamic ? "DRL_DYNAMIC_RULES" : NULL,
        plan->agenda_groups.count > 1 ? "DRL_AGENDA_GROUPS" : NULL,
        needs.faults || needs.chains || needs.dynamic ? "DRL_FAULTING_TESTS" : NULL,
        needs.chains ? "DRL_CHAINED_STAGES" : NULL,
        needs.indexes ? "DRL_INDEXED_SETS" : NULL,
        plan_uses_hash_codes(plan) ? "DRL_HASH_CODE_KEYS" : NULL,
        needs.library ? "DRL_LIBRARY_PATTERNS" : NULL,
        time_is_used(&plan->program->time) ? "DRL_EVENTS" : NULL,
        plan->program->quests.count > 0 ? "DRL_QUESTS" : NULL,
        has_inputs(plan->program) ? "DRL_CHECKPOINTS" : NULL,
    };
    Strings features = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (names[i] != NULL)
            PUSH(plan->arena, features, names[i]);
    return features;
}
