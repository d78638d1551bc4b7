/* Switch statements and switch expressions. */
#include "check/java/code.h"

#include "core/walk.h"

#include <inttypes.h>

/* A switch expression is a statement that assigns a variable. Its type is known only at the end. */
typedef struct SwitchValue {
    const Type *expected;
    Variable *result;
    Exprs assignments;
} SwitchValue;

static Expr *check_subject(Scope *scope, const AstExpr *syntax)
{
    Expr *subject = check_operand(scope, syntax, NULL);
    const Type *promoted = find_unary_promotion(subject->type);
    if (promoted && promoted->kind == TYPE_INT)
        return convert(scope, subject, promoted);
    if (has_failed(subject) || type_is_enum(subject->type) || type_is_string(subject->type))
        return subject;
    return fail_at(scope, subject->span,
                   "cannot switch on %s: only on an int, char, enum or String",
                   type_name(scope, subject->type));
}

static Expr *check_label(Scope *scope, const AstExpr *syntax, const Type *type)
{
    if (type->kind == TYPE_ERROR)
        return expr_error(scope->arena, syntax->span);
    if (type_is_enum(type) && syntax->kind == AST_EXPR_NAME) {
        const EnumConstant *constant =
            find_enum_constant(scope->checker, type->class, syntax->name.text);
        return constant ? expr_enum_constant(scope->arena, syntax->span, constant)
                        : fail_for_member(scope, type, "constant", syntax->name);
    }
    if (type->kind == TYPE_INT && syntax->kind == AST_EXPR_LITERAL &&
        syntax->literal.kind == AST_LITERAL_CHAR) /* which in MVEL would be a string */
        return convert(scope, check_expr_as(scope, syntax, type_of_kind(TYPE_CHAR)), type);
    scope->body->wants_constants = true;
    Expr *label = check_expr_as(scope, syntax, type);
    scope->body->wants_constants = false;
    if (!has_failed(label) && (!expr_is_literal(label) || label->kind == EXPR_NULL))
        return fail_at(scope, syntax->span, "a case label must be a constant");
    return label;
}

static const char *label_key(Arena *arena, const Expr *label)
{
    if (label->kind == EXPR_INTEGER)
        return arena_printf(arena, "=%" PRId64, label->integer);
    return arena_printf(arena, "=%s",
                        label->kind == EXPR_STRING ? label->string.bytes : label->constant->name);
}

static void claim_label(Scope *scope, Map *taken, const char *key, Span span)
{
    if (map_get(taken, key))
        raise_error(scope->checker, span, "this case is already handled");
    map_put(scope->arena, taken, key, key);
}

static SwitchCase check_case(Scope *scope, const AstCase *syntax, Stmt *stmt, Map *taken)
{
    Arena *arena = scope->arena;
    SwitchCase one = {.is_default = !syntax->labels.count};
    if (one.is_default)
        claim_label(scope, taken, "default", syntax->span);
    for (size_t i = 0; i < syntax->labels.count; i++) {
        Expr *label = check_label(scope, syntax->labels.at[i], stmt->switch_on.subject->type);
        if (has_failed(label))
            continue;
        claim_label(scope, taken, label_key(arena, label), label->span);
        PUSH(arena, one.labels, label);
    }
    one.body = check_stmts(scope, syntax->body);
    if (syntax->is_arrow && stmt_can_complete(stmt_block(arena, syntax->span, one.body))) {
        if (scope->body->jumps->value)
            raise_error(scope->checker, syntax->span, "this case gives no value");
        PUSH(arena, one.body, stmt_jump(arena, STMT_BREAK, syntax->span, stmt));
    }
    return one;
}

/* One that names every constant of an enum needs no default, so its last case can be that. */
static Stmt *check_cases(Scope *outer, Span span, const AstSwitch *syntax, SwitchValue *value)
{
    Scope *scope = scope_nested(outer);
    Stmt *stmt = new_stmt(scope->arena, STMT_SWITCH, span);
    const Type *type = (stmt->switch_on.subject = check_subject(scope, syntax->subject))->type;
    Jump jump = {.outer = scope->body->jumps, .target = stmt, .value = value};
    scope->body->jumps = &jump;
    Map taken = {0};
    for (size_t i = 0; i < syntax->cases.count; i++)
        PUSH(scope->arena, stmt->switch_on.cases,
             check_case(scope, &syntax->cases.at[i], stmt, &taken));
    scope->body->jumps = jump.outer;
    if (!value || map_get(&taken, "default") || type->kind == TYPE_ERROR)
        return stmt;
    if (type_is_enum(type) && taken.count && taken.count == type->class->constants.count)
        stmt->switch_on.cases.at[syntax->cases.count - 1].is_default = true;
    else
        raise_error(scope->checker, span,
                    "this switch gives no value in some cases: it needs a default");
    return stmt;
}

Stmt *check_switch(Scope *scope, const AstStmt *syntax)
{
    return check_cases(scope, syntax->span, &syntax->switch_on, NULL);
}

Stmt *check_yield(Scope *scope, const AstStmt *syntax)
{
    Arena *arena = scope->arena;
    const Jump *jump = scope->body->jumps;
    while (jump && !jump->value)
        jump = jump->outer;
    if (!jump) {
        raise_error(scope->checker, syntax->span, "'yield' is outside any switch expression");
        return NULL;
    }
    SwitchValue *value = jump->value;
    Expr *store =
        expr_assign(arena, syntax->span, expr_variable(arena, syntax->span, value->result),
                    check_operand(scope, syntax->value, value->expected));
    PUSH(arena, value->assignments, store);
    return stmt_block(arena, syntax->span,
                      STMTS(arena, stmt_expression(arena, store),
                            stmt_jump(arena, STMT_BREAK, syntax->span, jump->target)));
}

/* As in Java, what is expected decides, if every value fits it. */
static const Type *yielded_type(Checker *checker, const SwitchValue *value)
{
    const Type *common = value->assignments.at[0]->binary.right->type;
    bool all_fit = value->expected && value->expected->kind != TYPE_VARIABLE;
    for (size_t i = 0; common && i < value->assignments.count; i++) {
        const Type *type = value->assignments.at[i]->binary.right->type;
        all_fit = all_fit && is_assignable(checker, type, value->expected);
        common = find_common_type(checker, common, type);
    }
    if (!common)
        return type_of_kind(TYPE_ERROR);
    if (all_fit)
        return value->expected;
    return common->kind == TYPE_NULL ? checker->object->type : common;
}

Expr *check_switch_value(Scope *scope, const AstExpr *syntax, const Type *expected)
{
    Arena *arena = scope->arena;
    Span span = syntax->span;
    SwitchValue value = {.expected = expected, .result = new_variable(arena, span, "result", NULL)};
    Stmt *stmt = check_cases(scope, span, &syntax->switch_on, &value);
    if (!value.assignments.count)
        return fail_at(scope, span, "this switch gives no value");
    const Type *type = value.result->type = yielded_type(scope->checker, &value);
    for (size_t i = 0; i < value.assignments.count; i++) {
        Expr *store = value.assignments.at[i];
        store->type = store->binary.left->type = type;
        store->binary.right = convert(scope, store->binary.right, type);
    }
    Stmt *start = stmt_declare(arena, value.result, expr_default(arena, span, type));
    return expr_let(arena, span, STMTS(arena, start, stmt),
                    expr_variable(arena, span, value.result));
}
