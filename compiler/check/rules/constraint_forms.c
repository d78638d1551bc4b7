/* The hooks through which the Java checker hands over what is DRL's in a condition. */
#include "check/drl/coercion.h"
#include "check/drl/comparisons.h"
#include "check/drl/word_operators.h"
#include "check/events/events.h"
#include "check/rules/constraint_parts.h"
#include "check/rules/unused_bindings.h"
#include "check/rules/watch.h"
#include "core/build.h"

/* ---- DRL's own forms ---- */

static Expr *check_inline_cast(Clause *clause, Scope *scope, const AstExpr *syntax)
{
    Expr *operand = check_expr(scope, syntax->cast.operand, NULL);
    const Type *type = resolve_type(scope, syntax->cast.type);
    Expr *test = make_instanceof(scope, syntax->span, operand, type);
    if (has_failed(test) || refuse_in_lambda(clause, operand, syntax->span))
        return expr_error(clause->arena, syntax->span);
    guard_test(clause, test);
    return make_cast(scope, syntax->span, operand, type);
}

static Expr *check_grouped(Clause *clause, Scope *scope, const AstExpr *syntax)
{
    Subject inner = {
        check_member_target(clause, scope, syntax->grouped.target, syntax->grouped.is_null_safe),
        {0},
        NULL};
    Subject *outer = clause->subject;
    size_t narrowing_count = clause->narrowings.count;
    clause->subject = &inner;
    Exprs tests = {0};
    for (size_t i = 0; i < syntax->grouped.constraints.count; i++)
        check_tests(clause, syntax->grouped.constraints.at[i], &tests);
    clause->subject = outer;
    clause->narrowings.count = narrowing_count;
    return join_tests(clause, tests, syntax->span);
}

static Expr *check_binding(Clause *clause, Scope *scope, const AstExpr *syntax)
{
    Expr *value = check_expr(scope, syntax->binding.value, NULL);
    if (refuse_in_lambda(clause, value, syntax->span))
        value = expr_error(clause->arena, syntax->span);
    Expr *narrowed = has_failed(value) ? NULL : find_narrowed(clause, scope, value);
    expect_use(clause, syntax->binding.name, syntax->binding.value->span, WARNING_UNUSED_BINDING);
    guard_test(clause, bind_name(clause, syntax->binding.name, syntax->binding.unifies,
                                 narrowed ? narrowed : value));
    if (clause->subject)
        watch_reads(clause, value);
    return value;
}

/* What the left side of && shows about a class holds on its right, and no further. */
static Expr *check_logic(Clause *clause, Scope *scope, const AstExpr *syntax)
{
    size_t narrowing_count = clause->narrowings.count;
    Expr *left = check_guarded_test(clause, scope, syntax->binary.left);
    if (syntax->binary.op == AST_BINARY_OR)
        clause->narrowings.count = narrowing_count;
    Expr *right = check_guarded_test(clause, scope, syntax->binary.right);
    clause->narrowings.count = narrowing_count;
    return make_binary(scope, syntax->span, syntax->binary.op, left, right);
}

static Expr *check_binary(Clause *clause, Scope *scope, const AstExpr *syntax)
{
    AstBinaryOp op = syntax->binary.op;
    if (op == AST_BINARY_AND || op == AST_BINARY_OR)
        return check_logic(clause, scope, syntax);
    bool compares = op >= AST_BINARY_EQUAL;
    if (!compares && op > AST_BINARY_REMAINDER)
        return NULL;
    Expr *left = check_expr(scope, syntax->binary.left, NULL);
    Expr *right = check_expr(scope, syntax->binary.right, NULL);
    if (compares)
        return make_comparison(clause->set, scope, syntax->span, op, left, right);
    return make_arithmetic(clause->set, scope, syntax->span, op, left, right);
}

bool is_temporal_test(const AstExpr *syntax)
{
    return syntax->kind == AST_EXPR_WORD_OPERATOR && syntax->word.op == AST_WORD_TEMPORAL;
}

static bool is_increment(const AstExpr *syntax)
{
    return syntax->kind == AST_EXPR_UNARY && syntax->unary.op >= AST_UNARY_PRE_INCREMENT;
}

/* A lambda may have locals of its own to assign. */
static Expr *refuse_assignment(Clause *clause, Scope *scope, const AstExpr *syntax)
{
    const AstExpr *place = is_increment(syntax) ? syntax->unary.operand : syntax->binary.left;
    if (place->kind == AST_EXPR_NAME && find_local(scope, place->name))
        return NULL;
    bool is_plain = syntax->kind == AST_EXPR_ASSIGN && syntax->binary.op == AST_BINARY_NONE;
    report_error(clause->set->diagnostics, syntax->span, "a condition cannot assign%s",
                 is_plain ? "; did you mean '=='?" : "");
    return expr_error(clause->arena, syntax->span);
}

static Expr *check_drl_expr(void *context, Scope *scope, const AstExpr *syntax)
{
    Clause *clause = context;
    if (count_steps_back(syntax))
        return step_back(clause, syntax);
    switch (syntax->kind) {
    case AST_EXPR_NAME:
        note_mention(clause, syntax);
        return NULL;
    case AST_EXPR_THIS:
        return clause->subject && !syntax->qualifier ? self_at(clause, syntax->span) : NULL;
    case AST_EXPR_FIELD:
        return check_constraint_field(clause, scope, syntax);
    case AST_EXPR_CALL:
        return check_constraint_call(clause, scope, syntax);
    case AST_EXPR_BINARY:
        return check_binary(clause, scope, syntax);
    case AST_EXPR_UNARY:
        return is_increment(syntax) ? refuse_assignment(clause, scope, syntax) : NULL;
    case AST_EXPR_ASSIGN:
        return refuse_assignment(clause, scope, syntax);
    case AST_EXPR_WORD_OPERATOR:
        if (!is_temporal_test(syntax))
            return check_word_operator(clause->set, scope, syntax);
        return check_temporal_operator(clause->set, scope,
                                       clause->subject ? clause->subject->self : NULL, syntax);
    case AST_EXPR_IN:
        return check_in(clause->set, scope, syntax);
    case AST_EXPR_INLINE_CAST:
        return check_inline_cast(clause, scope, syntax);
    case AST_EXPR_GROUPED:
        return check_grouped(clause, scope, syntax);
    case AST_EXPR_BINDING:
        return check_binding(clause, scope, syntax);
    case AST_EXPR_PATH:
        report_unsupported(clause->set, syntax->span, "OOPaths that are only part of a constraint");
        return expr_error(clause->arena, syntax->span);
    default:
        return NULL;
    }
}

/* ---- Scopes ---- */

static Stmt *refuse_modify(void *context, Scope *scope, const AstStmt *syntax)
{
    (void)scope;
    Clause *clause = context;
    if (syntax->kind != AST_STMT_MODIFY)
        return NULL;
    report_error(clause->set->diagnostics, syntax->span,
                 "a condition cannot use 'modify'; only a consequence can");
    return stmt_block(clause->arena, syntax->span, (Stmts){0});
}

Scope *new_constraint_scope(Clause *clause)
{
    Hooks hooks = {check_drl_expr, refuse_modify, resolve_constraint_name, list_constraint_names,
                   clause};
    return scope_new(clause->file->scope, DIALECT_CONSTRAINT, &hooks);
}

static Expr *check_inline_expr(void *context, Scope *scope, const AstExpr *syntax)
{
    (void)scope;
    return refuse_action(context, syntax);
}

Scope *new_inline_scope(Clause *clause)
{
    Hooks hooks = {check_inline_expr, refuse_modify, resolve_constraint_name, list_constraint_names,
                   clause};
    return scope_new(clause->file->scope, clause->dialect, &hooks);
}
