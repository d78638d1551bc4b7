/* Disjunctive normal form of a rule's conditions. */
#include "check/rules/branches.h"

static size_t count_choices(const AstCondition *condition, size_t limit)
{
    if (condition->kind == AST_CONDITION_AND)
        return count_branches(condition->operands, limit);
    if (condition->kind != AST_CONDITION_OR)
        return 1;
    size_t count = 0;
    for (size_t i = 0; i < condition->operands.count && count <= limit; i++)
        count += count_choices(condition->operands.at[i], limit);
    return count > limit ? limit + 1 : count;
}

size_t count_branches(AstConditions conditions, size_t limit)
{
    size_t count = 1;
    for (size_t i = 0; i < conditions.count && count <= limit; i++)
        count *= count_choices(conditions.at[i], limit);
    return count > limit ? limit + 1 : count;
}

static void append_conditions(Arena *arena, AstConditions *to, AstConditions from)
{
    for (size_t i = 0; i < from.count; i++)
        PUSH(arena, *to, from.at[i]);
}

static AstBranches expand_or(Arena *arena, AstConditions operands)
{
    AstBranches choices = {0};
    for (size_t i = 0; i < operands.count; i++) {
        AstConditions operand = {&operands.at[i], 1, 1};
        AstBranches branches = expand_branches(arena, operand);
        for (size_t j = 0; j < branches.count; j++)
            PUSH(arena, choices, branches.at[j]);
    }
    return choices;
}

/* Each of `starts` followed by each of `ends`. */
static AstBranches combine(Arena *arena, AstBranches starts, AstBranches ends)
{
    AstBranches branches = {0};
    for (size_t i = 0; i < starts.count; i++) {
        for (size_t j = 0; j < ends.count; j++) {
            AstConditions branch = {0};
            append_conditions(arena, &branch, starts.at[i]);
            append_conditions(arena, &branch, ends.at[j]);
            PUSH(arena, branches, branch);
        }
    }
    return branches;
}

static void extend_branches(Arena *arena, AstBranches *branches, AstConditions conditions)
{
    for (size_t i = 0; i < conditions.count; i++) {
        AstCondition *condition = conditions.at[i];
        if (condition->kind == AST_CONDITION_AND) {
            extend_branches(arena, branches, condition->operands);
        } else if (condition->kind == AST_CONDITION_OR) {
            *branches = combine(arena, *branches, expand_or(arena, condition->operands));
        } else {
            for (size_t j = 0; j < branches->count; j++)
                PUSH(arena, branches->at[j], condition);
        }
    }
}

AstBranches expand_branches(Arena *arena, AstConditions conditions)
{
    AstBranches branches = {0};
    PUSH(arena, branches, (AstConditions){0});
    extend_branches(arena, &branches, conditions);
    return branches;
}
