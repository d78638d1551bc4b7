/* From the syntax of an expression to the part that checks its kind. */
#include "check/java/code.h"

Expr *ask_hook(Scope *scope, const AstExpr *syntax)
{
    const Hooks *hooks = scope->hooks;
    return hooks->expression ? hooks->expression(hooks->context, scope, syntax) : NULL;
}

Expr *require_value(Scope *scope, Expr *value)
{
    if (value->type->kind != TYPE_VOID)
        return value;
    return fail_at(scope, value->span, "this gives no value: its type is void");
}

Expr *check_operand(Scope *scope, const AstExpr *syntax, const Type *expected)
{
    return require_value(scope, check_expr(scope, syntax, expected));
}

Expr *check_expr_as(Scope *scope, const AstExpr *syntax, const Type *type)
{
    return coerce(scope, check_expr(scope, syntax, type), type);
}

Expr *check_condition(Scope *scope, const AstExpr *syntax)
{
    return check_expr_as(scope, syntax, type_of_kind(TYPE_BOOLEAN));
}

Expr *without_result(Expr *value)
{
    return value->is_implied ? value->operand : value;
}

Expr *check_effect(Scope *scope, const AstExpr *syntax)
{
    if (is_assignment(syntax)) {
        Expr *hooked = ask_hook(scope, syntax);
        return hooked ? hooked : check_assignment(scope, syntax, NULL, false);
    }
    return without_result(check_expr(scope, syntax, NULL));
}

void add_pattern_variables(Scope *scope, const AstExpr *condition, bool when)
{
    if (!scope->checker->pattern_variables.count)
        return;
    if (condition->kind == AST_EXPR_UNARY && condition->unary.op == AST_UNARY_NOT) {
        add_pattern_variables(scope, condition->unary.operand, !when);
    } else if (condition->kind == AST_EXPR_BINARY &&
               condition->binary.op == (when ? AST_BINARY_AND : AST_BINARY_OR)) {
        add_pattern_variables(scope, condition->binary.left, when);
        add_pattern_variables(scope, condition->binary.right, when);
    } else if (condition->kind == AST_EXPR_INSTANCEOF && when) {
        Variable *variable = map_get_pointer(&scope->checker->pattern_variables, condition);
        if (variable)
            scope_add_variable(scope, variable);
    }
}

Scope *scope_given(Scope *parent, const AstExpr *condition, bool when)
{
    if (!parent->checker->pattern_variables.count)
        return parent;
    Scope *scope = scope_nested(parent);
    add_pattern_variables(scope, condition, when);
    return scope;
}

static Expr *check_instanceof(Scope *scope, const AstExpr *syntax)
{
    Arena *arena = scope->arena;
    Span span = syntax->span;
    AstName binding = syntax->instance_of.binding;
    Expr *value = check_operand(scope, syntax->instance_of.operand, NULL);
    const Type *type = resolve_type(scope, syntax->instance_of.type);
    if (!binding.text)
        return make_instanceof(scope, span, value, type);
    Variable *variable = new_variable(arena, binding.span, binding.text, type);
    map_put_pointer(arena, &scope->checker->pattern_variables, syntax, variable);
    Stmts setup = {0};
    value = make_reusable(scope, value, &setup);
    Expr *test = make_instanceof(scope, span, value, type);
    if (has_failed(test))
        return test;
    PUSH(arena, *scope->body->hoisted, stmt_declare(arena, variable, expr_null(arena, span, type)));
    Expr *store =
        expr_assign(arena, span, expr_variable(arena, span, variable), convert(scope, value, type));
    Expr *bound = expr_let(arena, span, STMTS(arena, stmt_expression(arena, store)),
                           expr_boolean(arena, span, true));
    return expr_let(arena, span, setup, expr_and(arena, test, bound));
}

static Expr *check_unary(Scope *scope, const AstExpr *syntax)
{
    const AstExpr *operand = syntax->unary.operand;
    bool negates_literal = syntax->unary.op == AST_UNARY_MINUS && operand->kind == AST_EXPR_LITERAL;
    Expr *value = negates_literal ? check_literal(scope, operand, NULL, true)
                                  : check_operand(scope, operand, NULL);
    return make_unary(scope, syntax->span, syntax->unary.op, value);
}

static Expr *check_binary(Scope *scope, const AstExpr *syntax)
{
    AstBinaryOp op = syntax->binary.op;
    Expr *left = check_operand(scope, syntax->binary.left, NULL);
    Scope *after = scope;
    if (op == AST_BINARY_AND || op == AST_BINARY_OR)
        after = scope_given(scope, syntax->binary.left, op == AST_BINARY_AND);
    return apply_operator(scope, syntax->span, op, left,
                          check_operand(after, syntax->binary.right, NULL));
}

static Expr *check_conditional(Scope *scope, const AstExpr *syntax, const Type *expected)
{
    const AstExpr *test = syntax->conditional.condition;
    Expr *condition = check_condition(scope, test);
    Expr *then = check_operand(scope_given(scope, test, true), syntax->conditional.then, expected);
    Expr *otherwise =
        check_operand(scope_given(scope, test, false), syntax->conditional.otherwise, expected);
    /* Their common supertype is only one of several, and may not be the one that is wanted. */
    if (expected && expected->class && !find_promoted_type(then->type, otherwise->type) &&
        type_is_subtype(then->type, expected) && type_is_subtype(otherwise->type, expected) &&
        !type_is_subtype(common_supertype(scope->checker, then->type, otherwise->type), expected))
        then = convert(scope, then, expected);
    return make_conditional(scope, syntax->span, condition, then, otherwise);
}

static Expr *check_class_literal(Scope *scope, const AstExpr *syntax)
{
    Checker *checker = scope->checker;
    const Type *type = resolve_type(scope, syntax->type);
    if (type->kind == TYPE_ERROR)
        return expr_error(scope->arena, syntax->span);
    if (!type_is_reference(type))
        return fail_at(scope, syntax->span, "the class of a primitive type is not supported");
    Types arguments = {0};
    PUSH(scope->arena, arguments, type);
    const Type *class = type_applied(checker, library_class(checker, "java.lang.Class"), arguments);
    Expr *literal = new_expr(scope->arena, EXPR_CLASS, class, syntax->span);
    literal->instance_of.type = type;
    return literal;
}

static Expr *check_by_kind(Scope *scope, const AstExpr *syntax, const Type *expected)
{
    if (is_assignment(syntax))
        return check_assignment(scope, syntax, NULL, true);
    switch (syntax->kind) {
    case AST_EXPR_LITERAL:
        return check_literal(scope, syntax, expected, false);
    case AST_EXPR_NAME:
    case AST_EXPR_FIELD:
        return check_name(scope, syntax);
    case AST_EXPR_THIS:
    case AST_EXPR_SUPER:
        return check_this(scope, syntax);
    case AST_EXPR_CALL:
        return check_call(scope, syntax, expected);
    case AST_EXPR_INDEX: {
        Expr *target = check_operand(scope, syntax->index.target, NULL);
        return make_index(scope, syntax->span, target,
                          check_operand(scope, syntax->index.index, NULL));
    }
    case AST_EXPR_NEW:
        return check_new(scope, syntax, expected);
    case AST_EXPR_NEW_ARRAY:
        return check_new_array(scope, syntax);
    case AST_EXPR_ARRAY_INITIALIZER:
        return check_array_initializer(scope, syntax, expected);
    case AST_EXPR_UNARY:
        return check_unary(scope, syntax);
    case AST_EXPR_BINARY:
        return check_binary(scope, syntax);
    case AST_EXPR_CONDITIONAL:
        return check_conditional(scope, syntax, expected);
    case AST_EXPR_CAST: {
        const Type *type = resolve_value_type(scope, syntax->cast.type);
        return make_cast(scope, syntax->span, check_expr(scope, syntax->cast.operand, type), type);
    }
    case AST_EXPR_INSTANCEOF:
        return check_instanceof(scope, syntax);
    case AST_EXPR_CLASS_LITERAL:
        return check_class_literal(scope, syntax);
    case AST_EXPR_LAMBDA:
    case AST_EXPR_METHOD_REFERENCE:
        return check_functional(scope, syntax, expected);
    case AST_EXPR_SWITCH:
        return check_switch_value(scope, syntax, expected);
    case AST_EXPR_LIST:
    case AST_EXPR_MAP:
        return check_collection_literal(scope, syntax, expected);
    case AST_EXPR_CONSTRUCTOR_CALL:
        return fail_at(scope, syntax->span, "this(...) and super(...) must start a constructor");
    default:
        return fail_at(scope, syntax->span,
                       "this form of expression is supported only in a pattern's constraints");
    }
}

Expr *check_java_expr(Scope *scope, const AstExpr *syntax, const Type *expected)
{
    Body *body = scope->body;
    if (body->hoisted)
        return check_by_kind(scope, syntax, expected);
    Stmts hoisted = {0};
    body->hoisted = &hoisted;
    Expr *value = check_by_kind(scope, syntax, expected);
    body->hoisted = NULL;
    return expr_let(scope->arena, syntax->span, hoisted, value);
}

Expr *check_expr(Scope *scope, const AstExpr *syntax, const Type *expected)
{
    Expr *hooked = ask_hook(scope, syntax);
    return hooked ? hooked : check_java_expr(scope, syntax, expected);
}
