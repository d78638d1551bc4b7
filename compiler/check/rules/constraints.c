/* Makes tests and values of the expressions in a condition, behind the guards that they need. */
#include "check/rules/constraints.h"

#include "check/events/events.h"
#include "check/rules/constraint_parts.h"
#include "check/rules/unused_bindings.h"
#include "check/rules/watch.h"
#include "core/build.h"
#include "core/path_guards.h"
#include "core/relations.h"
#include "core/walk.h"

Expr *copy_with_span(Clause *clause, const Expr *expr, Span span)
{
    Expr *copy = arena_copy(clause->arena, expr, sizeof *expr);
    copy->span = span;
    if (map_get_pointer(&clause->written_static_calls, expr))
        map_put_pointer(clause->arena, &clause->written_static_calls, copy, copy);
    return copy;
}

/* ---- Guards ---- */

void guard_test(Clause *clause, Expr *guard)
{
    if (guard && !has_failed(guard))
        clause->guard = expr_and(clause->arena, clause->guard, guard);
}

static Expr *open_guard(Clause *clause)
{
    Expr *outer = clause->guard;
    clause->guard = NULL;
    return outer;
}

/* What was added since open_guard(), or NULL. */
static Expr *close_guard(Clause *clause, Expr *outer)
{
    Expr *guard = clause->guard;
    clause->guard = outer;
    return with_path_walks(clause->arena, guard);
}

bool refuse_in_lambda(Clause *clause, Expr *operand, Span span)
{
    Variables variables = free_variables_of_expr(clause->arena, operand);
    for (size_t i = 0; i < variables.count; i++) {
        if (!map_get_pointer(&clause->slots, variables.at[i])) {
            report_unsupported(clause->set, span, "'!.', '#' and bindings inside a lambda");
            return true;
        }
    }
    return false;
}

/* ---- Tests and values ---- */

static Expr *as_boolean(Clause *clause, Scope *scope, Expr *value)
{
    const Type *boolean = type_of_kind(TYPE_BOOLEAN);
    if (has_failed(value))
        return value;
    if (type_unboxed(value->type)->kind == TYPE_BOOLEAN || type_is_object(value->type))
        return make_cast(scope, value->span, value, boolean);
    report_error(clause->set->diagnostics, value->span, "a test must be true or false, not %s",
                 type_text(clause->arena, value->type));
    return expr_error(clause->arena, value->span);
}

Expr *check_guarded_test(Clause *clause, Scope *scope, const AstExpr *syntax)
{
    Expr *outer = open_guard(clause);
    Expr *test = check_expr(scope, syntax, type_of_kind(TYPE_BOOLEAN));
    Expr *guard = close_guard(clause, outer);
    if (syntax->kind == AST_EXPR_BINDING && !has_failed(test))
        return guard ? guard : expr_boolean(clause->arena, syntax->span, true);
    test = as_boolean(clause, scope, test);
    if (test->kind == EXPR_INSTANCEOF) {
        PUSH(clause->arena, clause->narrowings,
             (Narrowing){test->instance_of.operand, test->instance_of.type});
    }
    return has_failed(test) ? test : expr_and(clause->arena, guard, test);
}

void add_test(Clause *clause, Exprs *tests, Expr *test, Span span)
{
    if (!test || expr_is_boolean(test, true))
        return;
    bool is_there = test->kind == EXPR_BINARY && test->span.source == span.source &&
                    test->span.start == span.start && test->span.end == span.end;
    PUSH(clause->arena, *tests, is_there ? test : copy_with_span(clause, test, span));
}

Expr *join_tests(Clause *clause, Exprs tests, Span span)
{
    Expr *all = NULL;
    for (size_t i = 0; i < tests.count; i++) {
        if (has_failed(tests.at[i]))
            return tests.at[i];
        all = expr_and(clause->arena, all, tests.at[i]);
    }
    return all ? copy_with_span(clause, all, span) : expr_boolean(clause->arena, span, true);
}

static void add_each_test(Clause *clause, Exprs *tests, Expr *test, Span span)
{
    if (test->kind == EXPR_BINARY && test->binary.op == OP_AND) {
        add_each_test(clause, tests, test->binary.left, span);
        add_each_test(clause, tests, test->binary.right, span);
    } else {
        add_test(clause, tests, test, span);
    }
}

/* Also gives, in `written`, the tests that are always true. */
static void split_tests(Clause *clause, const AstExpr *syntax, Exprs *tests, Exprs *written)
{
    if (is_eval_call(syntax)) {
        split_tests(clause, syntax->call.arguments.at[0], tests, written);
    } else if (syntax->kind == AST_EXPR_BINARY && syntax->binary.op == AST_BINARY_AND) {
        split_tests(clause, syntax->binary.left, tests, written);
        split_tests(clause, syntax->binary.right, tests, written);
    } else {
        note_conjunct(clause->set, syntax);
        Expr *test = check_guarded_test(clause, clause->scope, syntax);
        (is_temporal_test(syntax) ? add_each_test : add_test)(clause, tests, test, syntax->span);
        bool only_binds = syntax->kind == AST_EXPR_BINDING || syntax->kind == AST_EXPR_GROUPED;
        if (!only_binds || !expr_is_boolean(test, true))
            PUSH(arena_scratch(clause->arena), *written, test);
    }
}

void check_tests(Clause *clause, const AstExpr *syntax, Exprs *tests)
{
    Exprs written = {0};
    split_tests(clause, syntax, tests, &written);
}

void check_constraint(Clause *clause, const AstExpr *syntax, Exprs *tests)
{
    Exprs written = {0};
    split_tests(clause, syntax, tests, &written);
    watch_constraint(clause, written);
}

Expr *check_value(Clause *clause, const AstExpr *syntax)
{
    Expr *outer = open_guard(clause);
    Expr *value = check_expr(clause->scope, syntax, NULL);
    Expr *guard = close_guard(clause, outer);
    if (value->type->kind == TYPE_VOID) {
        report_error(clause->set->diagnostics, syntax->span, "this gives no value");
        return expr_error(clause->arena, syntax->span);
    }
    if (!guard || has_failed(value))
        return value;
    value = coerce(clause->scope, value, type_boxed(clause->set->checker, value->type));
    return expr_conditional(clause->arena, syntax->span, guard, value,
                            expr_null(clause->arena, syntax->span, value->type));
}
