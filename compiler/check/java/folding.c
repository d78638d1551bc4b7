/* Java's arithmetic on constants. */
#include "check/java/code.h"

#include "base/unicode.h"

#include <inttypes.h>
#include <math.h>

static int64_t wrap(TypeKind kind, uint64_t bits)
{
    switch (kind) {
    case TYPE_BYTE:
        return (int64_t)((bits & 0xFF) ^ 0x80) - 0x80;
    case TYPE_SHORT:
        return (int16_t)bits;
    case TYPE_CHAR:
        return (uint16_t)bits;
    case TYPE_INT:
        return (int32_t)bits;
    default:
        return (int64_t)bits;
    }
}

static Expr *integer_for(Arena *arena, const Expr *expr, uint64_t bits)
{
    return expr_integer(arena, expr->span, expr->type->kind, wrap(expr->type->kind, bits));
}

static Expr *real_for(Arena *arena, const Expr *expr, double value)
{
    TypeKind kind = expr->type->kind;
    return expr_real(arena, expr->span, kind, kind == TYPE_FLOAT ? (double)(float)value : value);
}

static int64_t saturate(double value, TypeKind kind)
{
    int64_t most = kind == TYPE_LONG ? INT64_MAX : INT32_MAX, least = -most - 1;
    if (isnan(value))
        return 0;
    if (value >= (double)most)
        return most;
    return value <= (double)least ? least : (int64_t)value;
}

Expr *fold_conversion(Arena *arena, Expr *conversion)
{
    if (conversion->kind != EXPR_CONVERT || !type_is_numeric(conversion->type))
        return conversion;
    const Expr *operand = conversion->operand;
    TypeKind kind = conversion->type->kind;
    bool to_integer = type_is_integral(conversion->type);
    if (operand->kind == EXPR_INTEGER && to_integer)
        return integer_for(arena, conversion, (uint64_t)operand->integer);
    if (operand->kind == EXPR_INTEGER)
        return real_for(arena, conversion,
                        kind == TYPE_FLOAT ? (double)(float)operand->integer
                                           : (double)operand->integer);
    if (operand->kind == EXPR_REAL && to_integer)
        return integer_for(arena, conversion, (uint64_t)saturate(operand->real, kind));
    return operand->kind == EXPR_REAL ? real_for(arena, conversion, operand->real) : conversion;
}

Expr *fold_unary(Arena *arena, Expr *unary)
{
    const Expr *operand = unary->binary.left;
    if (operand->kind == EXPR_REAL)
        return real_for(arena, unary, -operand->real);
    if (operand->kind != EXPR_INTEGER)
        return unary;
    uint64_t bits = (uint64_t)operand->integer;
    if (unary->binary.op == OP_NOT)
        return integer_for(arena, unary, !bits);
    return integer_for(arena, unary, unary->binary.op == OP_NEGATE ? 0 - bits : ~bits);
}

static bool comparison_holds(Operator op, bool is_less, bool is_equal, bool is_greater)
{
    switch (op) {
    case OP_NOT_EQUAL:
        return !is_equal;
    case OP_LESS:
        return is_less;
    case OP_LESS_EQUAL:
        return is_less || is_equal;
    case OP_GREATER:
        return is_greater;
    case OP_GREATER_EQUAL:
        return is_greater || is_equal;
    default:
        return is_equal;
    }
}

static Expr *fold_integers(Arena *arena, Expr *binary, int64_t a, int64_t b)
{
    uint64_t x = (uint64_t)a, y = (uint64_t)b;
    bool is_long = binary->type->kind == TYPE_LONG;
    unsigned count = (unsigned)(y & (is_long ? 63 : 31));
    switch (binary->binary.op) {
    case OP_ADD:
        return integer_for(arena, binary, x + y);
    case OP_SUBTRACT:
        return integer_for(arena, binary, x - y);
    case OP_MULTIPLY:
        return integer_for(arena, binary, x * y);
    case OP_DIVIDE:
        return b == 0 ? binary : integer_for(arena, binary, b == -1 ? 0 - x : (uint64_t)(a / b));
    case OP_REMAINDER:
        return b == 0 ? binary : integer_for(arena, binary, b == -1 ? 0 : (uint64_t)(a % b));
    case OP_SHIFT_LEFT:
        return integer_for(arena, binary, x << count);
    case OP_SHIFT_RIGHT:
        return integer_for(arena, binary, a < 0 ? ~(~x >> count) : x >> count);
    case OP_SHIFT_RIGHT_UNSIGNED:
        return integer_for(arena, binary, (is_long ? x : (uint32_t)x) >> count);
    case OP_BIT_AND:
    case OP_AND:
        return integer_for(arena, binary, x & y);
    case OP_BIT_OR:
    case OP_OR:
        return integer_for(arena, binary, x | y);
    case OP_BIT_XOR:
        return integer_for(arena, binary, x ^ y);
    default:
        return integer_for(arena, binary,
                           comparison_holds(binary->binary.op, (a < b), a == b, (a > b)));
    }
}

static Expr *fold_reals(Arena *arena, Expr *binary, double a, double b)
{
    switch (binary->binary.op) {
    case OP_ADD:
        return real_for(arena, binary, a + b);
    case OP_SUBTRACT:
        return real_for(arena, binary, a - b);
    case OP_MULTIPLY:
        return real_for(arena, binary, a * b);
    case OP_DIVIDE:
        return real_for(arena, binary, a / b);
    case OP_REMAINDER:
        return real_for(arena, binary, fmod(a, b));
    default:
        return integer_for(arena, binary,
                           comparison_holds(binary->binary.op, (a < b), a == b, (a > b)));
    }
}

Expr *fold_binary(Arena *arena, Expr *binary)
{
    Expr *left = binary->binary.left, *right = binary->binary.right;
    if (left->kind == EXPR_INTEGER && right->kind == EXPR_INTEGER)
        return fold_integers(arena, binary, left->integer, right->integer);
    if (left->kind == EXPR_REAL && right->kind == EXPR_REAL)
        return fold_reals(arena, binary, left->real, right->real);
    Operator op = binary->binary.op;
    if ((op == OP_AND || op == OP_OR) && expr_is_boolean(left, op == OP_AND))
        return right;
    return binary;
}

Expr *fold_to_string(Scope *scope, Expr *value)
{
    if (value->kind == EXPR_STRING)
        return value;
    if (value->kind == EXPR_NULL)
        return make_string(scope, value->span, "null");
    if (value->kind != EXPR_INTEGER)
        return NULL;
    Text text = {.arena = scope->arena};
    if (value->type->kind == TYPE_BOOLEAN)
        text_add(&text, value->integer ? "true" : "false");
    else if (value->type->kind != TYPE_CHAR)
        text_printf(&text, "%" PRId64, value->integer);
    else if (is_high_surrogate((uint32_t)value->integer) ||
             is_low_surrogate((uint32_t)value->integer))
        return NULL;
    else
        utf8_encode(&text, (uint32_t)value->integer);
    return make_string_of_bytes(scope, value->span, text_string(&text), text.length);
}
