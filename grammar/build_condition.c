/* Builds patterns and conditions. A condition's height counts only conditions. */
#include "build.h"

enum {
    MAX_TESTS = 5000 /* they become blocks inside each other */
};

static void count_tests(Parser *p, Span span, size_t count)
{
    p->test_count += count;
    if (p->test_count > MAX_TESTS)
        fail(p, span, "this rule has more than %d conditions and constraints; split it up",
             MAX_TESTS);
}

/* ---- Parts of patterns ---- */

AstPattern *build_pattern(Parser *p, AstExprs positional, AstExprs constraints)
{
    AstPattern *pattern = NEW(tree_arena(p), AstPattern);
    *pattern = (AstPattern){.positional = positional, .constraints = constraints};
    return pattern;
}

AstWindow build_window(Parser *p, Span span, AstName kind, Span brackets)
{
    return (AstWindow){span, kind, build_raw_text(p, brackets)};
}

AstAccumulate *build_accumulate(Parser *p, AstAccumulators functions, AstExprs constraints)
{
    AstAccumulate *accumulate = NEW(tree_arena(p), AstAccumulate);
    *accumulate = (AstAccumulate){.functions = functions, .constraints = constraints};
    return accumulate;
}

AstAccumulate *build_inline_accumulate(Parser *p, AstStmt *init, AstStmt *action, AstStmt *reverse,
                                       AstExpr *result)
{
    AstAccumulate *accumulate = NEW(tree_arena(p), AstAccumulate);
    *accumulate =
        (AstAccumulate){.init = init, .action = action, .reverse = reverse, .result = result};
    return accumulate;
}

AstAccumulate *finish_accumulate(Parser *p, Span span, Span source_span, AstConditions source,
                                 AstAccumulate *accumulate)
{
    accumulate->span = span;
    count_tests(p, span, accumulate->functions.count + accumulate->constraints.count);
    accumulate->source = build_group(p, AST_CONDITION_AND, source_span, source);
    return accumulate;
}

/* ---- Conditions ---- */

static AstCondition *new_condition(Parser *p, AstConditionKind kind, Span span)
{
    AstCondition *condition = NEW(tree_arena(p), AstCondition);
    condition->kind = kind;
    condition->span = span;
    condition->height = 1;
    count_tests(p, span, 1);
    return condition;
}

static AstCondition *contain(Parser *p, AstCondition *whole, AstCondition *part)
{
    if (part)
        stack_on(p, whole->span, &whole->height, part->height);
    return part;
}

AstCondition *build_pattern_condition(Parser *p, AstPattern *pattern)
{
    AstCondition *condition = new_condition(p, AST_CONDITION_PATTERN, pattern->span);
    condition->pattern = pattern;
    count_tests(p, pattern->span, pattern->positional.count + pattern->constraints.count);
    if (pattern->from.kind == AST_FROM_COLLECT)
        contain(p, condition, pattern->from.collect);
    else if (pattern->from.kind == AST_FROM_ACCUMULATE)
        contain(p, condition, pattern->from.accumulate->source);
    return condition;
}

AstCondition *build_path_condition(Parser *p, AstExpr *path)
{
    AstCondition *condition = new_condition(p, AST_CONDITION_PATH, path->span);
    condition->path.steps = path;
    return condition;
}

AstCondition *build_accumulate_condition(Parser *p, AstAccumulate *accumulate)
{
    AstCondition *condition = new_condition(p, AST_CONDITION_ACCUMULATE, accumulate->span);
    condition->accumulate = accumulate;
    contain(p, condition, accumulate->source);
    return condition;
}

AstCondition *build_eval(Parser *p, Span span, AstExpr *test)
{
    AstCondition *condition = new_condition(p, AST_CONDITION_EVAL, span);
    condition->test = test;
    return condition;
}

AstCondition *build_quantifier(Parser *p, AstConditionKind kind, Span span, AstCondition *operand)
{
    AstCondition *condition = new_condition(p, kind, span);
    condition->operand = contain(p, condition, operand);
    return condition;
}

AstCondition *build_group(Parser *p, AstConditionKind kind, Span span, AstConditions operands)
{
    if (operands.count == 1 && kind != AST_CONDITION_FORALL) {
        AstCondition *only = operands.at[0];
        /* With its brackets, so that generated code quotes it whole. */
        if (only->kind == AST_CONDITION_AND || only->kind == AST_CONDITION_OR)
            only->span = span;
        return only;
    }
    AstCondition *condition = new_condition(p, kind, span);
    condition->operands = operands;
    for (size_t i = 0; i < operands.count; i++)
        contain(p, condition, operands.at[i]);
    return condition;
}

AstCondition *build_infix(Parser *p, AstConditionKind kind, AstCondition *left, AstCondition *right)
{
    AstCondition *chain = left;
    if (left->kind != kind) {
        chain = new_condition(p, kind, left->span);
        PUSH(p->arena, chain->operands, contain(p, chain, left));
    }
    chain->span = span_join(chain->span, right->span);
    PUSH(p->arena, chain->operands, contain(p, chain, right));
    return chain;
}

static void give_binding(Parser *p, Binder binder, AstCondition *condition)
{
    if (condition->kind == AST_CONDITION_PATTERN && !condition->pattern->binding.text) {
        condition->pattern->binding = binder.name;
        condition->pattern->unifies = binder.unifies;
    } else if (condition->kind == AST_CONDITION_PATH && !condition->path.binding.text) {
        condition->path.binding = binder.name;
    } else if (condition->kind == AST_CONDITION_OR) {
        for (size_t i = 0; i < condition->operands.count; i++)
            give_binding(p, binder, condition->operands.at[i]);
    } else {
        fail(p, binder.name.span,
             "'%s' can only be bound to one pattern, or to patterns joined by 'or'",
             binder.name.text);
    }
}

AstCondition *bind_condition(Parser *p, Span span, Binder binder, AstCondition *condition)
{
    give_binding(p, binder, condition);
    condition->span = span;
    if (condition->kind == AST_CONDITION_PATTERN)
        condition->pattern->span = span;
    return condition;
}

AstCondition *build_do(Parser *p, Span span, AstName consequence, bool breaks)
{
    AstCondition *condition = new_condition(p, AST_CONDITION_DO, span);
    condition->branch.consequence = consequence;
    condition->branch.breaks = breaks;
    return condition;
}

AstCondition *build_branch(Parser *p, Span span, AstExpr *test, AstCondition *taken,
                           AstCondition *otherwise)
{
    taken->span = span;
    taken->branch.test = test;
    taken->branch.otherwise = contain(p, taken, otherwise);
    return taken;
}
