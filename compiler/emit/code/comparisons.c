/* Comparisons. One whose result is fixed is replaced by it, as a C compiler would warn of it. */
#include "emit/code/translation.h"

static const struct {
    const char *symbol, *inverse;
} comparisons[] = {
    [OP_EQUAL] = {"==", "!="},     [OP_NOT_EQUAL] = {"!=", "=="}, [OP_LESS] = {"<", ">="},
    [OP_LESS_EQUAL] = {"<=", ">"}, [OP_GREATER] = {">", "<="},    [OP_GREATER_EQUAL] = {">=", "<"},
    [OP_EQUALS] = {"==", "!="},
};

/* The type that an integer had before it was widened. */
static TypeKind narrowest_kind(const Expr *expr)
{
    TypeKind kind = type_unboxed(expr->type)->kind;
    if (expr->kind != EXPR_CONVERT || !type_is_integral(type_unboxed(expr->operand->type)))
        return kind;
    TypeKind inner = narrowest_kind(expr->operand);
    return inner < kind && kind != TYPE_CHAR ? inner : kind;
}

static bool is_fixed_by_range(CTest test, TypeKind kind, bool *result)
{
    static const int64_t ranges[][2] = {[TYPE_BYTE] = {INT8_MIN, INT8_MAX},
                                        [TYPE_SHORT] = {INT16_MIN, INT16_MAX},
                                        [TYPE_CHAR] = {0, UINT16_MAX},
                                        [TYPE_INT] = {INT32_MIN, INT32_MAX},
                                        [TYPE_LONG] = {INT64_MIN, INT64_MAX}};
    if (kind < TYPE_BYTE || kind > TYPE_LONG)
        return false;
    const int64_t *range = ranges[kind];
    bool is_inside = test.constant >= range[0] && test.constant <= range[1];
    *result = c_passes(test, range[0]);
    return *result == c_passes(test, range[1]) &&
           (!is_inside || *result == c_passes(test, test.constant));
}

/* Held in a local if its mask rules the constant out, as in (x & 4) == 3. */
static CExpr *unmasked(Builder *b, CExpr *value, const CExpr *constant)
{
    bool is_and = c_is_operator(value, C_BINARY, "&");
    if (!constant->is_known || !(is_and || c_is_operator(value, C_BINARY, "|")))
        return value;
    const CExpr *mask = value->right->is_known ? value->right : value->left;
    int64_t masked = is_and ? constant->known & mask->known : constant->known | mask->known;
    return mask->is_known && masked != constant->known ? add_pure_local(b, "int64_t", "bits", value)
                                                       : value;
}

/* Integers and enums. */
static CExpr *compare_integers(Builder *b, const Expr *expr, CExpr *left, CExpr *right)
{
    Arena *arena = b->arena;
    Operator op = expr->binary.op == OP_NOT_EQUAL ? OP_EQUAL : expr->binary.op;
    if (left->is_known && right->is_known)
        return c_bool(arena, c_compares(comparisons[op].symbol, left->known, right->known));
    if (c_equal(left, right))
        return c_bool(arena, c_compares(comparisons[op].symbol, 0, 0));
    left = unmasked(b, left, right);
    right = unmasked(b, right, left);
    CExpr *comparison = c_binary(arena, left, comparisons[op].symbol, right);
    comparison->inverse = comparisons[op].inverse;
    CTest test = c_test_of(comparison);
    bool result = false;
    const Expr *subject = test.subject == left ? expr->binary.left : expr->binary.right;
    if (test.subject != NULL && is_fixed_by_range(test, narrowest_kind(subject), &result))
        return c_bool(arena, result);
    return comparison;
}

static CExpr *compare_reals(Builder *b, Operator op, CExpr *left, CExpr *right)
{
    op = op == OP_NOT_EQUAL ? OP_EQUAL : op;
    /* x < x, and (double)single == 0.1 */
    if (c_equal(left, right) || (comparisons[op].symbol[0] == '=' && left->kind == C_CAST &&
                                 right->kind == C_LITERAL && !string_ends_with(right->text, ".0")))
        left = add_pure_local(b, "double", "value", left);
    return c_binary(b->arena, left, comparisons[op].symbol, right);
}

static CExpr *compare_booleans(Arena *arena, CExpr *left, CExpr *right)
{
    if (c_is_name(right, "true") || c_is_name(right, "false"))
        return c_is_name(right, "true") ? left : c_not(arena, left);
    if (c_is_name(left, "true") || c_is_name(left, "false"))
        return compare_booleans(arena, right, left);
    return c_equal(left, right) ? c_bool(arena, true) : c_binary(arena, left, "==", right);
}

static CExpr *compare_primitives(Builder *b, const Expr *expr, CExpr *left, CExpr *right)
{
    TypeKind kind = type_unboxed(expr->binary.left->type)->kind;
    if (kind == TYPE_BOOLEAN)
        return compare_booleans(b->arena, left, right);
    if (kind == TYPE_FLOAT || kind == TYPE_DOUBLE)
        return compare_reals(b, expr->binary.op, left, right);
    return compare_integers(b, expr, left, right);
}

/* By value, under == too. A box that is not present holds zero. */
static CExpr *compare_boxes(Builder *b, const Expr *expr, CExpr *left, CExpr *right)
{
    Arena *arena = b->arena;
    const Type *type = expr->binary.left->type;
    left = reusable(b, type, left, hint_for(b, expr->binary.left));
    right = reusable(b, type, right, hint_for(b, expr->binary.right));
    CExpr *are_alike =
        compare_booleans(arena, c_is_not_null(b, left, type), c_is_not_null(b, right, type));
    return c_and(arena, are_alike,
                 compare_primitives(b, expr, c_box_value(arena, left), c_box_value(arena, right)));
}

static bool may_be_string_or_box(const Type *type)
{
    return type->class != NULL && is_native(type->class) &&
           (type_is_string(type) || string_equals(type->class->native_type, "void"));
}

static CExpr *compare_addresses(Builder *b, const Expr *left_expr, CExpr *left,
                                const Expr *right_expr, CExpr *right)
{
    const char *left_type = c_type(b->emitter, left_expr->type);
    const char *right_type = c_type(b->emitter, right_expr->type);
    if (c_equal(left, right))
        return c_bool(b->arena, true);
    /* A value of type Object may have any type in C. */
    if (!is_same_c_type(left_type, right_type) || string_equals(left_type, "const void *"))
        left = c_cast(b->arena, "const void *", left);
    return c_binary(b->arena, left, "==", right);
}

static CExpr *compare_pointers(Builder *b, const Expr *expr)
{
    Arena *arena = b->arena;
    const Expr *first = without_upcasts(expr->binary.left);
    const Expr *second = without_upcasts(expr->binary.right);
    CExpr *left = kept_across(b, first, translate(b, first), second);
    CExpr *right = translate(b, second);
    if (type_is_string(first->type) && type_is_string(second->type))
        return C_PURE_CALL(arena, "drl_string_equals", left, right);
    if (expr->binary.op != OP_EQUALS) {
        if (may_be_string_or_box(first->type) && may_be_string_or_box(second->type))
            return C_PURE_CALL(arena, "drl_same", b->engine, left, right);
    } else if (first->type->class != NULL && !has_identity(b->emitter, first->type->class)) {
        CExpr *call = C_CALL_OF(arena, "drl_equals", b->engine, left, right);
        unsigned effects = node_effects(expr);
        if (may_raise(effects))
            return hold_checked(b, expr, call);
        return (effects & EFFECT_WRITES) != 0 ? hold(b, expr, call) : c_pure(call);
    }
    return compare_addresses(b, first, left, second, right);
}

static CExpr *compare_with_null(Builder *b, const Expr *operand)
{
    /* A value need not become an object to be compared with null. */
    while (operand->kind == EXPR_CONVERT && is_pointer_type(operand->type) &&
           !conversion_may_mismatch(operand))
        operand = operand->operand;
    CExpr *value = translate(b, operand);
    if (type_is_primitive(operand->type))
        return c_bool(b->arena, false);
    return c_not(b->arena, c_is_not_null(b, value, operand->type));
}

/* For !=, gives ==. */
static CExpr *positive_comparison(Builder *b, const Expr *expr)
{
    const Expr *first = expr->binary.left;
    const Expr *second = expr->binary.right;
    if (first->kind == EXPR_NULL || second->kind == EXPR_NULL)
        return compare_with_null(b, first->kind == EXPR_NULL ? second : first);
    if (is_pointer_type(first->type))
        return compare_pointers(b, expr);
    CExpr *left = kept_across(b, first, translate(b, first), second);
    CExpr *right = translate(b, second);
    return (type_is_box(first->type) ? compare_boxes : compare_primitives)(b, expr, left, right);
}

CExpr *translate_comparison(Builder *b, const Expr *expr)
{
    CExpr *comparison = positive_comparison(b, expr);
    return expr->binary.op == OP_NOT_EQUAL ? c_not(b->arena, comparison) : comparison;
}
