/* Arithmetic as Java does it, and the operators that choose what to evaluate. */
#include "emit/code/translation.h"

static CExpr *integer_call(Builder *b, const Type *type, const char *operation, CExprs operands)
{
    const char *name = arena_printf(b->arena, "drl_%s_%s", type_kind_name(type->kind), operation);
    return c_pure(c_call(b->arena, name, operands));
}

CExpr *translate_unary(Builder *b, const Expr *expr)
{
    Arena *arena = b->arena;
    const Expr *operand = expr->binary.left;
    TypeKind kind = expr->type->kind;
    if (operand->kind == EXPR_REAL)
        return c_real(arena, -operand->real, kind);
    CExpr *value = translate(b, operand);
    if (expr->binary.op == OP_NOT)
        return c_not(arena, value);
    /* A compiler warns of comparing the complement of what is unsigned. */
    if (expr->binary.op == OP_COMPLEMENT && !value->is_known && operand->kind == EXPR_CONVERT &&
        type_unboxed(operand->operand->type)->kind == TYPE_CHAR)
        value = hold(b, operand, value);
    if (expr->binary.op == OP_COMPLEMENT)
        return value->is_known ? c_integer_of(arena, ~value->known, kind)
                               : c_prefix(arena, "~", value);
    if (!type_is_integral(expr->type))
        return c_prefix(arena, "-", value);
    if (value->is_known)
        return c_integer_of(arena, (int64_t)(0 - (uint64_t)value->known), kind);
    return integer_call(b, expr->type, "negate", C_LIST(arena, value));
}

static const struct {
    const char *symbol, *function;
} arithmetic[] = {
    [OP_ADD] = {"+", "add"},
    [OP_SUBTRACT] = {"-", "subtract"},
    [OP_MULTIPLY] = {"*", "multiply"},
    [OP_DIVIDE] = {"/", "divide"},
    [OP_REMAINDER] = {"%", "remainder"},
    [OP_SHIFT_LEFT] = {NULL, "shift_left"},
    [OP_SHIFT_RIGHT] = {NULL, "shift_right"},
    [OP_SHIFT_RIGHT_UNSIGNED] = {NULL, "shift_right_unsigned"},
    [OP_BIT_AND] = {"&", NULL},
    [OP_BIT_OR] = {"|", NULL},
    [OP_BIT_XOR] = {"^", NULL},
};

static CExpr *real_arithmetic(Builder *b, const Expr *expr, CExpr *left, CExpr *right)
{
    if (expr->binary.op != OP_REMAINDER)
        return c_binary(b->arena, left, arithmetic[expr->binary.op].symbol, right);
    unit_include(b->emitter->unit, SOURCE_METHODS, "<math.h>");
    return C_PURE_CALL(b->arena, expr->type->kind == TYPE_FLOAT ? "fmodf" : "fmod", left, right);
}

static CExpr *division(Builder *b, const Expr *expr, CExpr *left, CExpr *right)
{
    Operator op = expr->binary.op;
    if (right->is_known && right->known != 0 && right->known != -1) {
        if (!left->is_known)
            return c_binary(b->arena, left, arithmetic[op].symbol, right);
        return c_integer(b->arena,
                         op == OP_DIVIDE ? left->known / right->known : left->known % right->known);
    }
    CExpr *call = integer_call(b, expr->type, arithmetic[op].function,
                               C_LIST(b->arena, b->engine, left, right));
    call->is_pure = !expr_may_be_zero(expr->binary.right);
    return call->is_pure ? call : hold_checked(b, expr, call);
}

/* NULL where the result would say less than the operator does. */
static CExpr *folded(Arena *arena, const Expr *expr, uint64_t left, uint64_t right)
{
    TypeKind kind = expr->type->kind;
    switch (expr->binary.op) {
    case OP_ADD:
        return c_integer_of(arena, (int64_t)(left + right), kind);
    case OP_SUBTRACT:
        return c_integer_of(arena, (int64_t)(left - right), kind);
    case OP_MULTIPLY:
        return c_integer_of(arena, (int64_t)(left * right), kind);
    case OP_BIT_AND:
        return c_integer_of(arena, (int64_t)(left & right), kind);
    case OP_BIT_OR:
        return c_integer_of(arena, (int64_t)(left | right), kind);
    case OP_BIT_XOR:
        return c_integer_of(arena, (int64_t)(left ^ right), kind);
    default:
        return NULL;
    }
}

static CExpr *integer_arithmetic(Builder *b, const Expr *expr, CExpr *left, CExpr *right)
{
    Operator op = expr->binary.op;
    if (op == OP_DIVIDE || op == OP_REMAINDER)
        return division(b, expr, left, right);
    CExpr *constant = left->is_known && right->is_known
                          ? folded(b->arena, expr, (uint64_t)left->known, (uint64_t)right->known)
                          : NULL;
    if (constant != NULL)
        return constant;
    if (arithmetic[op].function == NULL)
        return c_binary(b->arena, left, arithmetic[op].symbol, right);
    return integer_call(b, expr->type, arithmetic[op].function, C_LIST(b->arena, left, right));
}

/* Both sides have been evaluated, so nothing is lost by C's short cut. */
static CExpr *boolean_arithmetic(Builder *b, Operator op, CExpr *left, CExpr *right)
{
    if (op != OP_BIT_XOR)
        return (op == OP_BIT_AND ? c_and : c_or)(b->arena, left, right);
    return c_equal(left, right) ? c_bool(b->arena, false) : c_binary(b->arena, left, "!=", right);
}

/* A value, and the statements that must run first. */
typedef struct Branching {
    CStmts statements;
    CExpr *value;
} Branching;

static Branching translate_aside(Builder *b, const Expr *expr)
{
    begin_capture(b);
    CExpr *value = translate(b, expr);
    return (Branching){end_capture(b), value};
}

static void add_branch(Builder *b, CExpr *result, Branching branch)
{
    add_statements(b, branch.statements);
    add_assignment(b, result, branch.value);
}

static CExpr *translate_logical(Builder *b, const Expr *expr)
{
    Translation *t = translation_of(b);
    Operator op = expr->binary.op;
    bool is_rest_of_row = expr == t->rest_of_row;
    CExpr *left = translate(b, expr->binary.left);
    bool has_flag = left == t->last_flag && expr->binary.left->kind == EXPR_BINARY;
    if (c_is_name(left, op == OP_AND ? "false" : "true"))
        return left;
    if (c_is_name(left, op == OP_AND ? "true" : "false"))
        return translate(b, expr->binary.right);
    const Expr *rest = expr->binary.right;
    t->rest_of_row = rest->kind == EXPR_BINARY && rest->binary.op == op ? rest : NULL;
    Branching right = translate_aside(b, rest);
    t->rest_of_row = NULL;
    if (right.statements.count == 0) {
        CExpr *row = c_prepend(b->arena, left, op == OP_AND ? "&&" : "||", right.value);
        return is_rest_of_row ? row : c_finish_row(b->arena, row);
    }
    right.value = c_finish_row(b->arena, right.value);
    CExpr *flag = has_flag ? left : add_local(b, "bool", "holds", left);
    begin_if(b, op == OP_AND ? flag : c_not(b->arena, flag));
    add_branch(b, flag, right);
    end_block(b);
    t->last_flag = flag;
    return flag;
}

CExpr *translate_binary(Builder *b, const Expr *expr)
{
    Operator op = expr->binary.op;
    if (op == OP_AND || op == OP_OR)
        return translate_logical(b, expr);
    if (op >= OP_EQUAL)
        return translate_comparison(b, expr);
    Translation *t = translation_of(b);
    bool right_writes = expr != t->without_writes && has_writes(expr->binary.right);
    CExpr *left = translate(b, expr->binary.left);
    if (right_writes)
        left = kept_across(b, expr->binary.left, left, expr->binary.right);
    t->without_writes = right_writes ? NULL : expr->binary.right;
    CExpr *right = translate(b, expr->binary.right);
    t->without_writes = NULL;
    if (expr->type->kind == TYPE_BOOLEAN)
        return boolean_arithmetic(b, op, left, right);
    return (type_is_integral(expr->type) ? integer_arithmetic : real_arithmetic)(b, expr, left,
                                                                                 right);
}

CExpr *translate_conditional(Builder *b, const Expr *expr)
{
    CExpr *condition = translate(b, expr->conditional.condition);
    if (c_is_name(condition, "true") || c_is_name(condition, "false"))
        return translate(b, c_is_name(condition, "true") ? expr->conditional.then
                                                         : expr->conditional.otherwise);
    Branching then = translate_aside(b, expr->conditional.then);
    Branching otherwise = translate_aside(b, expr->conditional.otherwise);
    if (then.statements.count + otherwise.statements.count == 0 && then.value != NULL) {
        if (expr->type->kind == TYPE_BOOLEAN && c_is_name(otherwise.value, "false"))
            return c_and(b->arena, condition, then.value);
        /* An upcast to Object leaves each side a pointer of its own type. */
        if (!is_pointer_type(expr->type) ||
            !string_equals(c_type(b->emitter, expr->type), "const void *"))
            return c_conditional(b->arena, condition, then.value, otherwise.value);
        return c_conditional(b->arena, condition, c_cast(b->arena, "const void *", then.value),
                             otherwise.value);
    }
    CExpr *result = then.value != NULL ? hold(b, expr, NULL) : NULL;
    begin_if(b, condition);
    add_branch(b, result, then);
    begin_else(b);
    add_branch(b, result, otherwise);
    end_block(b);
    return result;
}
