/* Constructors of the typed core's nodes. */
#include "core/build.h"

#include "core/relations.h"

Exprs exprs_of(Arena *arena, Expr *const *items, size_t count)
{
    return (Exprs){arena_copy(arena, items, count * sizeof *items), count, count};
}

Stmts stmts_of(Arena *arena, Stmt *const *items, size_t count)
{
    return (Stmts){arena_copy(arena, items, count * sizeof *items), count, count};
}

Variable *new_variable(Arena *arena, Span span, const char *name, const Type *type)
{
    Variable *variable = NEW(arena, Variable);
    *variable = (Variable){.name = name, .span = span, .type = type};
    return variable;
}

Expr *new_expr(Arena *arena, ExprKind kind, const Type *type, Span span)
{
    Expr *expr = NEW(arena, Expr);
    expr->kind = kind;
    expr->type = type;
    expr->span = span;
    return expr;
}

Expr *expr_error(Arena *arena, Span span)
{
    return new_expr(arena, EXPR_ERROR, type_of_kind(TYPE_ERROR), span);
}

Expr *expr_integer(Arena *arena, Span span, TypeKind kind, int64_t value)
{
    Expr *expr = new_expr(arena, EXPR_INTEGER, type_of_kind(kind), span);
    expr->integer = value;
    return expr;
}

Expr *expr_boolean(Arena *arena, Span span, bool value)
{
    return expr_integer(arena, span, TYPE_BOOLEAN, value);
}

Expr *expr_real(Arena *arena, Span span, TypeKind kind, double value)
{
    Expr *expr = new_expr(arena, EXPR_REAL, type_of_kind(kind), span);
    expr->real = value;
    return expr;
}

Expr *expr_null(Arena *arena, Span span, const Type *type)
{
    return new_expr(arena, EXPR_NULL, type, span);
}

Expr *expr_default(Arena *arena, Span span, const Type *type)
{
    if (type->kind == TYPE_FLOAT || type->kind == TYPE_DOUBLE)
        return expr_real(arena, span, type->kind, 0);
    if (type_is_primitive(type))
        return expr_integer(arena, span, type->kind, 0);
    return expr_null(arena, span, type);
}

Expr *expr_enum_constant(Arena *arena, Span span, const EnumConstant *constant)
{
    Expr *expr = new_expr(arena, EXPR_ENUM_CONSTANT, constant->class->type, span);
    expr->constant = constant;
    return expr;
}

Expr *expr_variable(Arena *arena, Span span, Variable *variable)
{
    Expr *expr = new_expr(arena, EXPR_VARIABLE, variable->type, span);
    expr->variable = variable;
    return expr;
}

Expr *expr_field(Arena *arena, Span span, Expr *target, Field *field)
{
    Expr *expr = new_expr(arena, EXPR_FIELD, field->type, span);
    expr->field.target = target;
    expr->field.field = field;
    return expr;
}

Expr *expr_call(Arena *arena, Span span, Method *method, Expr *target, Exprs arguments)
{
    Expr *expr = new_expr(arena, EXPR_CALL, method->result, span);
    expr->call.method = method;
    expr->call.target = target;
    expr->call.arguments = arguments;
    expr->is_virtual = target && method->kind == METHOD_INSTANCE;
    return expr;
}

Expr *expr_new(Arena *arena, Span span, Method *constructor, Exprs arguments)
{
    Expr *expr = new_expr(arena, EXPR_NEW, constructor->class->type, span);
    expr->call.method = constructor;
    expr->call.arguments = arguments;
    return expr;
}

Expr *expr_unary(Arena *arena, Span span, Operator op, Expr *operand)
{
    Expr *expr = new_expr(arena, EXPR_UNARY, operand->type, span);
    expr->binary.op = op;
    expr->binary.left = operand;
    return expr;
}

Expr *expr_binary(Arena *arena, Span span, Operator op, Expr *left, Expr *right)
{
    const Type *type = operator_compares(op) ? type_of_kind(TYPE_BOOLEAN) : left->type;
    Expr *expr = new_expr(arena, EXPR_BINARY, type, span);
    expr->binary.op = op;
    expr->binary.left = left;
    expr->binary.right = right;
    return expr;
}

Expr *expr_not(Arena *arena, Expr *operand)
{
    if (operand->kind == EXPR_ERROR)
        return operand;
    if (operand->kind == EXPR_INTEGER)
        return expr_boolean(arena, operand->span, !operand->integer);
    return expr_unary(arena, operand->span, OP_NOT, operand);
}

static Expr *join(Arena *arena, Operator op, Expr *left, Expr *right)
{
    if (!left || !right)
        return left ? left : right;
    Span span = left->span;
    if (span.source == right->span.source && span.end < right->span.end)
        span.end = right->span.end;
    return expr_binary(arena, span, op, left, right);
}

Expr *expr_and(Arena *arena, Expr *left, Expr *right)
{
    return join(arena, OP_AND, left, right);
}

Expr *expr_or(Arena *arena, Expr *left, Expr *right)
{
    return join(arena, OP_OR, left, right);
}

Expr *expr_is_null(Arena *arena, Expr *operand)
{
    Expr *null = expr_null(arena, operand->span, operand->type);
    return expr_binary(arena, operand->span, OP_EQUAL, operand, null);
}

Expr *expr_is_not_null(Arena *arena, Expr *operand)
{
    Expr *test = expr_is_null(arena, operand);
    test->binary.op = OP_NOT_EQUAL;
    return test;
}

Expr *expr_conditional(Arena *arena, Span span, Expr *condition, Expr *then, Expr *otherwise)
{
    Expr *expr = new_expr(arena, EXPR_CONDITIONAL, then->type, span);
    expr->conditional.condition = condition;
    expr->conditional.then = then;
    expr->conditional.otherwise = otherwise;
    return expr;
}

Expr *expr_convert(Arena *arena, Expr *operand, const Type *type)
{
    if (operand->type == type || operand->kind == EXPR_ERROR)
        return operand;
    if (type->kind == TYPE_ERROR)
        return expr_error(arena, operand->span);
    if (type_same(operand->type, type) || (operand->kind == EXPR_NULL && type_is_reference(type))) {
        Expr *retyped = arena_copy(arena, operand, sizeof *operand);
        retyped->type = type;
        return retyped;
    }
    Expr *expr = new_expr(arena, EXPR_CONVERT, type, operand->span);
    expr->operand = operand;
    return expr;
}

Expr *expr_instanceof(Arena *arena, Span span, Expr *operand, const Type *type)
{
    Expr *expr = new_expr(arena, EXPR_INSTANCEOF, type_of_kind(TYPE_BOOLEAN), span);
    expr->instance_of.operand = operand;
    expr->instance_of.type = type;
    return expr;
}

Expr *expr_assign(Arena *arena, Span span, Expr *place, Expr *value)
{
    if (place->kind == EXPR_VARIABLE)
        place->variable->is_assigned = true;
    Expr *expr = new_expr(arena, EXPR_ASSIGN, place->type, span);
    expr->binary.left = place;
    expr->binary.right = value;
    return expr;
}

Expr *expr_let(Arena *arena, Span span, Stmts statements, Expr *value)
{
    if (!statements.count || value->kind == EXPR_ERROR)
        return value;
    Expr *expr = new_expr(arena, EXPR_LET, value->type, span);
    expr->let.statements = statements;
    expr->let.value = value;
    return expr;
}

bool has_failed(const Expr *expr)
{
    return expr->type->kind == TYPE_ERROR;
}

bool expr_is_literal(const Expr *expr)
{
    return expr->kind >= EXPR_INTEGER && expr->kind <= EXPR_ENUM_CONSTANT;
}

bool expr_is_boolean(const Expr *expr, bool value)
{
    return expr->kind == EXPR_INTEGER && expr->type->kind == TYPE_BOOLEAN && expr->integer == value;
}

Expr *without_conversions(const Expr *expr)
{
    while (expr && expr->kind == EXPR_CONVERT)
        expr = expr->operand;
    return (Expr *)expr;
}

bool expr_is_variable(const Expr *expr, const Variable *variable)
{
    expr = without_conversions(expr);
    return expr && expr->kind == EXPR_VARIABLE && expr->variable == variable;
}

bool operator_compares(Operator op)
{
    return op >= OP_EQUAL;
}

Stmt *new_stmt(Arena *arena, StmtKind kind, Span span)
{
    Stmt *stmt = NEW(arena, Stmt);
    stmt->kind = kind;
    stmt->span = span;
    return stmt;
}

Stmt *stmt_block(Arena *arena, Span span, Stmts statements)
{
    Stmt *stmt = new_stmt(arena, STMT_BLOCK, span);
    stmt->block = statements;
    return stmt;
}

Stmt *stmt_declare(Arena *arena, Variable *variable, Expr *value)
{
    Stmt *stmt = new_stmt(arena, STMT_DECLARE, variable->span);
    stmt->declare.variable = variable;
    stmt->declare.value = value;
    return stmt;
}

Stmt *stmt_expression(Arena *arena, Expr *value)
{
    Stmt *stmt = new_stmt(arena, STMT_EXPRESSION, value->span);
    stmt->value = value;
    return stmt;
}

Stmt *stmt_if(Arena *arena, Span span, Expr *condition, Stmt *then, Stmt *otherwise)
{
    Stmt *stmt = new_stmt(arena, STMT_IF, span);
    stmt->branch.condition = condition;
    stmt->branch.then = then;
    stmt->branch.otherwise = otherwise;
    return stmt;
}

Stmt *stmt_return(Arena *arena, Span span, Expr *value)
{
    Stmt *stmt = new_stmt(arena, STMT_RETURN, span);
    stmt->value = value;
    return stmt;
}

Stmt *stmt_throw(Arena *arena, Span span, Expr *exception)
{
    Stmt *stmt = new_stmt(arena, STMT_THROW, span);
    stmt->value = exception;
    return stmt;
}

Stmt *stmt_jump(Arena *arena, StmtKind kind, Span span, Stmt *target)
{
    Stmt *stmt = new_stmt(arena, kind, span);
    stmt->target = target;
    return stmt;
}
