/* Each operator becomes the Java that it stands for, behind the null tests that Drools makes. */
#include "check/drl/word_operators.h"

#include "base/text.h"
#include "check/drl/coercion.h"
#include "check/drl/comparisons.h"
#include "core/build.h"
#include "core/relations.h"

typedef struct Operation {
    RuleSet *set;
    Scope *scope;
    const AstExpr *syntax;
    Stmts setup;
    Expr *guard;
} Operation;

/* The operation is false where this operand is null. */
static Expr *guarded(Operation *operation, Expr *operand)
{
    RuleSet *set = operation->set;
    if (!null_guard(set, operand))
        return operand;
    operand = make_repeatable(operation->scope, operand, &operation->setup);
    operation->guard = expr_and(set->arena, operation->guard, null_guard(set, operand));
    return operand;
}

static Expr *call_on(Operation *operation, Expr *target, const char *name, Expr *argument)
{
    return make_call(operation->scope, operation->syntax->span, target, name,
                     EXPRS(operation->set->arena, argument));
}

static Expr *refuse_operand(Operation *operation, const Expr *operand, const char *expected)
{
    RuleSet *set = operation->set;
    report_error(set->diagnostics, operand->span, "'%s' needs %s here, not %s",
                 operation->syntax->word.name.text, expected, type_text(set->arena, operand->type));
    return expr_error(set->arena, operand->span);
}

static Expr *as_string(Operation *operation, Expr *operand)
{
    const Type *string = library_class(operation->set->checker, "java.lang.String")->type;
    if (type_is_subtype(operand->type, string) || type_is_subtype(string, operand->type))
        return make_cast(operation->scope, operand->span, operand, string);
    if (type_is_primitive(type_unboxed(operand->type)) || type_is_enum(operand->type))
        return to_text(operation->set, operation->scope, operand);
    return refuse_operand(operation, operand, "a String");
}

/* ---- contains and memberOf ---- */

/* { boolean found = false; for (element : array) if (element == value) { found = true; break; } }
 */
static Expr *search_array(Operation *operation, Expr *array, Expr *value)
{
    Arena *arena = operation->set->arena;
    Span span = operation->syntax->span;
    Stmts statements = {0};
    value = make_reusable(operation->scope, value, &statements);
    Variable *found = new_variable(arena, span, "found", type_of_kind(TYPE_BOOLEAN));
    found->is_assigned = true;

    Stmt *loop = new_stmt(arena, STMT_FOR_EACH, span);
    loop->each.variable = new_variable(arena, span, "element", array->type->element);
    loop->each.values = array;
    Expr *is_same = make_comparison(operation->set, operation->scope, span, AST_BINARY_EQUAL,
                                    expr_variable(arena, span, loop->each.variable), value);
    Expr *note = expr_assign(arena, span, expr_variable(arena, span, found),
                             expr_boolean(arena, span, true));
    Stmts then =
        STMTS(arena, stmt_expression(arena, note), stmt_jump(arena, STMT_BREAK, span, loop));
    loop->each.body = stmt_if(arena, span, is_same, stmt_block(arena, span, then), NULL);

    PUSH(arena, statements, stmt_declare(arena, found, expr_boolean(arena, span, false)));
    PUSH(arena, statements, loop);
    return expr_let(arena, span, statements, expr_variable(arena, span, found));
}

static bool is_a(const Type *type, const char *class_name)
{
    return type->class && class_has_ancestor(type->class, class_name);
}

static Expr *make_contains(Operation *operation, Expr *container, Expr *value)
{
    RuleSet *set = operation->set;
    const Type *type = container->type;
    if (is_a(type, "java.util.Collection"))
        return call_on(operation, guarded(operation, container), "contains", value);
    if (is_a(type, "java.util.Map"))
        return call_on(operation, guarded(operation, container), "containsKey", value);
    if (type->kind == TYPE_ARRAY)
        return search_array(operation, guarded(operation, container), value);
    if (type_is_string(type) && !type_is_object(value->type)) {
        container = guarded(operation, container);
        return call_on(operation, container, "contains",
                       guarded(operation, as_string(operation, value)));
    }
    if (!type_is_object(type) && !type_is_string(type) &&
        !type_is_class(type, "java.lang.Iterable"))
        return refuse_operand(operation, container, "a collection, an array or a String");
    return call_library(set, operation->scope, operation->syntax->span, "drl2c.Operators",
                        "contains", EXPRS(set->arena, container, value));
}

/* ---- Strings ---- */

static Expr *make_str(Operation *operation, Expr *left, Expr *right)
{
    RuleSet *set = operation->set;
    const AstExpr *syntax = operation->syntax;
    const char *test = syntax->word.parameters.count == 1 ? syntax->word.parameters.at[0].text : "";
    left = as_string(operation, left);
    if (string_equals(test, "startsWith") || string_equals(test, "endsWith"))
        return call_on(operation, left, test, as_string(operation, right));
    if (string_equals(test, "length")) {
        Expr *length = make_call(operation->scope, syntax->span, left, "length", (Exprs){0});
        return make_comparison(set, operation->scope, syntax->span, AST_BINARY_EQUAL, length,
                               right);
    }
    report_error(set->diagnostics, syntax->word.name.span,
                 "expected str[startsWith], str[endsWith] or str[length]");
    return expr_error(set->arena, syntax->span);
}

static Expr *make_operation(Operation *operation, Expr *left, Expr *right)
{
    RuleSet *set = operation->set;
    switch (operation->syntax->word.op) {
    case AST_WORD_MEMBER_OF:
        return make_contains(operation, right, left);
    case AST_WORD_MATCHES:
        left = guarded(operation, as_string(operation, left));
        return call_on(operation, left, "matches", as_string(operation, right));
    case AST_WORD_SOUNDS_LIKE:
        left = as_string(operation, left);
        return call_library(set, operation->scope, operation->syntax->span, "drl2c.Soundex",
                            "soundsLike", EXPRS(set->arena, left, as_string(operation, right)));
    case AST_WORD_STR:
        return make_str(operation, left, right);
    default:
        return make_contains(operation, left, right);
    }
}

static Expr *finish_operation(const Operation *operation, Expr *test, bool is_negated)
{
    Arena *arena = operation->set->arena;
    if (has_failed(test))
        return test;
    test = expr_let(arena, operation->syntax->span, operation->setup,
                    expr_and(arena, operation->guard, test));
    return is_negated ? expr_not(arena, test) : test;
}

Expr *check_word_operator(RuleSet *set, Scope *scope, const AstExpr *syntax)
{
    AstWordOp op = syntax->word.op;
    Expr *left = check_expr(scope, syntax->word.left, NULL);
    if (op == AST_WORD_IS_A) {
        report_unsupported(set, syntax->word.name.span, "traits (isA)");
        return expr_error(set->arena, syntax->span);
    }
    Expr *right = check_expr(scope, syntax->word.right, NULL);
    if (has_failed(left) || has_failed(right))
        return expr_error(set->arena, syntax->span);
    Operation operation = {.set = set, .scope = scope, .syntax = syntax};
    Expr *test = make_operation(&operation, left, right);
    bool is_negated = syntax->word.is_negated != (op == AST_WORD_EXCLUDES);
    /* Unlike the other negations, `not matches` is false for null. */
    if (op == AST_WORD_MATCHES && is_negated && !has_failed(test))
        return finish_operation(&operation, expr_not(set->arena, test), false);
    return finish_operation(&operation, test, is_negated);
}

/* ---- in ---- */

/* A chain, as one would write it; a very long one is halved to keep the tree low. */
static Expr *any_of(Arena *arena, Expr **tests, size_t count)
{
    if (count > 64) {
        size_t half = count / 2;
        Expr *first = any_of(arena, tests, half);
        return expr_or(arena, first, any_of(arena, tests + half, count - half));
    }
    Expr *any = NULL;
    for (size_t i = 0; i < count; i++)
        any = expr_or(arena, any, tests[i]);
    return any;
}

Expr *check_in(RuleSet *set, Scope *scope, const AstExpr *syntax)
{
    Operation operation = {.set = set, .scope = scope, .syntax = syntax};
    Expr *operand = check_expr(scope, syntax->in.operand, NULL);
    if (!has_failed(operand) && syntax->in.values.count > 1)
        operand = make_repeatable(scope, operand, &operation.setup);
    Exprs tests = {0};
    bool has_error = false;
    for (size_t i = 0; i < syntax->in.values.count; i++) {
        Expr *value = check_expr(scope, syntax->in.values.at[i], NULL);
        Expr *test = make_comparison(set, scope, value->span, AST_BINARY_EQUAL, operand, value);
        has_error |= has_failed(test);
        PUSH(set->arena, tests, test);
    }
    if (has_error)
        return expr_error(set->arena, syntax->span);
    Expr *any = tests.count ? any_of(set->arena, tests.at, tests.count)
                            : expr_boolean(set->arena, syntax->span, false);
    return finish_operation(&operation, any, syntax->in.is_negated);
}
