/* `or` is expanded in the syntax, and each branch is checked with bindings of its own. */
#include "check/rules/conditions.h"

#include "check/rules/accumulate.h"
#include "check/rules/branches.h"
#include "check/rules/constraints.h"
#include "check/rules/patterns.h"
#include "check/rules/query_calls.h"
#include "check/rules/streams.h"
#include "check/rules/watch.h"
#include "core/build.h"

/* Of all the `or`s of one rule or query, with those inside groups. */
enum {
    MAX_BRANCHES = 1024
};

/* One branch, as far as it has been checked. */
typedef struct Path {
    Clause *clause;
    CheckedAlternatives *alternatives;
    Conjunction conjunction;
    Expr *first_self;
    Expr *last_self; /* of the latest pattern, which the test of an `if` is about; may be NULL */
} Path;

static void check_condition(Path *path, AstCondition *syntax);

Alternatives conjunctions_of(Arena *arena, CheckedAlternatives alternatives)
{
    Alternatives conjunctions = {0};
    for (size_t i = 0; i < alternatives.count; i++)
        PUSH(arena, conjunctions, alternatives.at[i].conjunction);
    return conjunctions;
}

Span span_of_conditions(AstConditions conditions)
{
    if (!conditions.count)
        return (Span){0};
    return span_join(conditions.at[0]->span, conditions.at[conditions.count - 1]->span);
}

/* ---- Groups ---- */

static const Binding *open_group(Clause *clause)
{
    const Binding *outer = clause->outer_bindings;
    clause->outer_bindings = clause->bindings;
    clause->depth++;
    return outer;
}

static void close_group(Clause *clause, const Binding *outer)
{
    clause->bindings = clause->outer_bindings;
    clause->outer_bindings = outer;
    clause->depth--;
}

CheckedAlternatives check_group(Clause *clause, AstCondition *condition)
{
    const Binding *outer = open_group(clause);
    CheckedAlternatives group = check_alternatives(clause, (AstConditions){&condition, 1, 1});
    close_group(clause, outer);
    return group;
}

static void add_group(Clause *clause, Conjunction *into, ConditionKind kind, Span span,
                      CheckedAlternatives group)
{
    add_condition(clause, into, kind, span)->group = conjunctions_of(clause->arena, group);
}

/* `forall( A( test ) )` is `not A( !test )`. */
static void negate_tests(Clause *clause, Conjunction *conjunction)
{
    Condition *first = conjunction->conditions.at[0];
    Exprs tests = take_tests_after_window(clause->arena, first);
    if (conjunction->conditions.count == 1) {
        Span span = tests.count ? span_join(tests.at[0]->span, tests.at[tests.count - 1]->span)
                                : first->span;
        add_test(clause, &first->tests, expr_not(clause->arena, join_tests(clause, tests, span)),
                 span);
        return;
    }
    Conjunction path = {0};
    if (tests.count)
        add_condition(clause, &path, CONDITION_EVAL, first->span)->tests = tests;
    for (size_t i = 1; i < conjunction->conditions.count; i++)
        PUSH(clause->arena, path.conditions, conjunction->conditions.at[i]);
    conjunction->conditions.count = 1;
    Condition *none = add_condition(clause, conjunction, CONDITION_NOT, first->span);
    PUSH(clause->arena, none->group, path);
}

/* `forall( a b c )` is `not( a and not( b and c ) )`. */
static void check_forall(Path *path, const AstCondition *syntax)
{
    Clause *clause = path->clause;
    AstConditions operands = syntax->operands;
    if (operands.count == 1 && operands.at[0]->kind != AST_CONDITION_PATTERN) {
        report_error(clause->set->diagnostics, operands.at[0]->span, "forall needs a pattern here");
        return;
    }
    const Binding *outer = open_group(clause);
    CheckedAlternatives failures = check_alternatives(clause, (AstConditions){operands.at, 1, 1});
    AstConditions rest = {operands.at + 1, operands.count - 1, operands.count - 1};
    for (size_t i = 0; i < failures.count; i++) {
        Conjunction *failure = &failures.at[i].conjunction;
        clause->bindings = failures.at[i].bindings;
        if (rest.count) {
            add_group(clause, failure, CONDITION_NOT, span_of_conditions(rest),
                      check_alternatives(clause, rest));
        } else if (failure->conditions.count) {
            negate_tests(clause, failure);
        }
    }
    close_group(clause, outer);
    add_group(clause, &path->conjunction, CONDITION_NOT, syntax->span, failures);
}

/* ---- Named consequences ---- */

static void add_eval(Clause *clause, Conjunction *into, Expr *test, Span span)
{
    if (test)
        add_test(clause, &add_condition(clause, into, CONDITION_EVAL, span)->tests, test, span);
}

/* NULL for a bare `do[name]`. */
static Expr *check_branch_test(Path *path, const AstExpr *syntax)
{
    if (!syntax)
        return NULL;
    Clause *clause = path->clause;
    Subject subject = {.self = path->last_self};
    clause->subject = path->last_self ? &subject : NULL;
    Exprs tests = {0};
    check_tests(clause, syntax, &tests);
    clause->subject = NULL;
    Expr *test = join_tests(clause, tests, syntax->span);
    watch_reads(clause, test);
    return test;
}

/* Each arm is the conditions so far, its own test, and the failure of the tests before it. The
 * rest of the rule goes on unless an arm that breaks was taken. */
static void check_do(Path *path, const AstCondition *syntax)
{
    Clause *clause = path->clause;
    Arena *arena = clause->arena;
    if (clause->depth || clause->query) {
        report_error(clause->set->diagnostics, syntax->span,
                     "a named consequence cannot be used inside a group or a query");
        return;
    }
    Expr *earlier_failed = NULL;
    Expr *breaks = NULL;
    for (const AstCondition *arm = syntax; arm; arm = arm->branch.otherwise) {
        Expr *test = check_branch_test(path, arm->branch.test);
        Expr *is_taken = expr_and(arena, earlier_failed, test);
        Alternative taken = {.bindings = clause->bindings, .consequence = arm->branch.consequence};
        for (size_t i = 0; i < path->conjunction.conditions.count; i++)
            PUSH(arena, taken.conjunction.conditions, path->conjunction.conditions.at[i]);
        add_eval(clause, &taken.conjunction, is_taken, arm->span);
        PUSH(arena, *path->alternatives, taken);

        if (arm->branch.breaks)
            breaks =
                expr_or(arena, breaks, is_taken ? is_taken : expr_boolean(arena, arm->span, true));
        if (test)
            earlier_failed = expr_and(arena, earlier_failed, expr_not(arena, test));
    }
    if (breaks)
        add_eval(clause, &path->conjunction, expr_not(arena, breaks), syntax->span);
}

/* ---- Branches ---- */

static void check_eval(Path *path, const AstCondition *syntax)
{
    Clause *clause = path->clause;
    Condition *condition = add_condition(clause, &path->conjunction, CONDITION_EVAL, syntax->span);
    check_tests(clause, syntax->test, &condition->tests);
    clause->narrowings.count = 0;
}

static void check_condition(Path *path, AstCondition *syntax)
{
    Clause *clause = path->clause;
    Conjunction *into = &path->conjunction;
    switch (syntax->kind) {
    case AST_CONDITION_PATTERN:
        if (!check_query_call(clause, syntax->pattern, into))
            path->last_self = check_pattern(clause, syntax->pattern, into);
        if (!path->first_self)
            path->first_self = path->last_self;
        break;
    case AST_CONDITION_NOT:
        add_group(clause, into, CONDITION_NOT, syntax->span, check_group(clause, syntax->operand));
        break;
    case AST_CONDITION_EXISTS:
        add_group(clause, into, CONDITION_EXISTS, syntax->span,
                  check_group(clause, syntax->operand));
        break;
    case AST_CONDITION_FORALL:
        check_forall(path, syntax);
        break;
    case AST_CONDITION_EVAL:
        check_eval(path, syntax);
        break;
    case AST_CONDITION_ACCUMULATE:
        check_accumulate(clause, syntax->accumulate, into);
        break;
    case AST_CONDITION_PATH:
        report_unsupported(clause->set, syntax->span,
                           "rule units (an OOPath in place of a pattern)");
        bind_name(clause, syntax->path.binding, false, expr_error(clause->arena, syntax->span));
        break;
    case AST_CONDITION_DO:
        check_do(path, syntax);
        break;
    case AST_CONDITION_AND:
    case AST_CONDITION_OR:
        break; /* expanded already */
    }
}

static void check_branch(Clause *clause, AstConditions branch, CheckedAlternatives *alternatives)
{
    Path path = {.clause = clause, .alternatives = alternatives};
    for (size_t i = 0; i < branch.count; i++) {
        if (i + 1 < branch.count && should_postpone_call(clause, branch.at[i], branch.at[i + 1])) {
            AstCondition *call = branch.at[i];
            branch.at[i] = branch.at[i + 1];
            branch.at[i + 1] = call;
        }
        check_condition(&path, branch.at[i]);
    }
    PUSH(arena_scratch(clause->arena), *alternatives,
         (Alternative){path.conjunction, clause->bindings, path.first_self, {0}});
}

/* Past the limit, only the first branch is checked. */
static AstCondition *first_choice(Arena *arena, AstCondition *condition)
{
    if (condition->kind == AST_CONDITION_OR)
        return first_choice(arena, condition->operands.at[0]);
    if (condition->kind != AST_CONDITION_AND)
        return condition;
    AstCondition *copy = arena_copy(arena, condition, sizeof *condition);
    copy->operands = (AstConditions){0};
    for (size_t i = 0; i < condition->operands.count; i++)
        PUSH(arena, copy->operands, first_choice(arena, condition->operands.at[i]));
    return copy;
}

static AstBranches expand_within_limit(Clause *clause, AstConditions conditions)
{
    bool was_within = clause->branch_count < MAX_BRANCHES;
    clause->branch_count += count_branches(conditions, MAX_BRANCHES) - 1;
    if (clause->branch_count < MAX_BRANCHES)
        return expand_branches(clause->arena, conditions);
    if (was_within) {
        report_error(clause->set->diagnostics, span_of_conditions(conditions),
                     "'or' expands '%s' to more than %d branches; put an 'or' inside 'exists', or "
                     "use || within one pattern",
                     clause->name, MAX_BRANCHES);
    }
    AstCondition all = {.kind = AST_CONDITION_AND, .operands = conditions};
    return expand_branches(clause->arena, first_choice(clause->arena, &all)->operands);
}

CheckedAlternatives check_alternatives(Clause *clause, AstConditions conditions)
{
    const Binding *before = clause->bindings;
    AstBranches branches = expand_within_limit(clause, conditions);
    CheckedAlternatives alternatives = {0};
    for (size_t i = 0; i < branches.count; i++) {
        check_branch(clause, branches.at[i], &alternatives);
        clause->bindings = before;
    }
    return alternatives;
}
