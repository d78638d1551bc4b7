/* Java's operators, on operands that are already checked. */
#include "check/java/code.h"

enum {
    LONGEST_FOLDED_STRING = 65535 /* as a constant in Java */
};

static const Operator core_operators[] = {
    [AST_BINARY_ADD] = OP_ADD,
    [AST_BINARY_SUBTRACT] = OP_SUBTRACT,
    [AST_BINARY_MULTIPLY] = OP_MULTIPLY,
    [AST_BINARY_DIVIDE] = OP_DIVIDE,
    [AST_BINARY_REMAINDER] = OP_REMAINDER,
    [AST_BINARY_SHIFT_LEFT] = OP_SHIFT_LEFT,
    [AST_BINARY_SHIFT_RIGHT] = OP_SHIFT_RIGHT,
    [AST_BINARY_SHIFT_RIGHT_UNSIGNED] = OP_SHIFT_RIGHT_UNSIGNED,
    [AST_BINARY_BIT_AND] = OP_BIT_AND,
    [AST_BINARY_BIT_OR] = OP_BIT_OR,
    [AST_BINARY_BIT_XOR] = OP_BIT_XOR,
    [AST_BINARY_AND] = OP_AND,
    [AST_BINARY_OR] = OP_OR,
    [AST_BINARY_EQUAL] = OP_EQUAL,
    [AST_BINARY_NOT_EQUAL] = OP_NOT_EQUAL,
    [AST_BINARY_LESS] = OP_LESS,
    [AST_BINARY_LESS_EQUAL] = OP_LESS_EQUAL,
    [AST_BINARY_GREATER] = OP_GREATER,
    [AST_BINARY_GREATER_EQUAL] = OP_GREATER_EQUAL,
};

static bool is_boolean(const Type *type)
{
    return type_unboxed(type)->kind == TYPE_BOOLEAN;
}

Expr *make_unary(Scope *scope, Span span, AstUnaryOp op, Expr *operand)
{
    if (has_failed(operand))
        return operand;
    if (op == AST_UNARY_MINUS && is_lenient(scope) && is_big_decimal(operand->type))
        return make_call(scope, span, operand, "negate", (Exprs){0});
    const Type *type = find_unary_promotion(operand->type);
    if (op == AST_UNARY_NOT)
        type = is_boolean(operand->type) ? type_of_kind(TYPE_BOOLEAN) : NULL;
    if (!type || (op == AST_UNARY_COMPLEMENT && !type_is_integral(type)))
        return fail_at(scope, span, "operator '%s' cannot be applied to %s", ast_unary_op_text(op),
                       type_name(scope, operand->type));
    operand = convert(scope, operand, type);
    if (op == AST_UNARY_PLUS)
        return operand;
    Operator core = op == AST_UNARY_NOT     ? OP_NOT
                    : op == AST_UNARY_MINUS ? OP_NEGATE
                                            : OP_COMPLEMENT;
    return fold_unary(scope->arena, expr_unary(scope->arena, span, core, operand));
}

static void add_piece(Scope *scope, Exprs *pieces, Expr *piece)
{
    if (piece->kind == EXPR_CONCAT) {
        for (size_t i = 0; i < piece->operands.count; i++)
            add_piece(scope, pieces, piece->operands.at[i]);
        return;
    }
    Expr *literal = fold_to_string(scope, piece);
    Expr **last = pieces->count ? &pieces->at[pieces->count - 1] : NULL;
    /* The runtime joins the halves of a surrogate pair. */
    bool is_second_half = literal && literal->string.bytes[0] == '\xED' &&
                          (unsigned char)literal->string.bytes[1] >= 0xB0;
    if (!literal || !last || (*last)->kind != EXPR_STRING || is_second_half ||
        (*last)->string.length + literal->string.length > LONGEST_FOLDED_STRING) {
        PUSH(scope->arena, *pieces, literal ? literal : piece);
        return;
    }
    Text joined = {.arena = scope->arena};
    text_add_bytes(&joined, (*last)->string.bytes, (*last)->string.length);
    text_add_bytes(&joined, literal->string.bytes, literal->string.length);
    *last = make_string_of_bytes(scope, (*last)->span, text_string(&joined), joined.length);
}

/* A long concatenation grows in the room after the pieces of `left`. They are copied only if
 * another has taken that room, or if the last may be joined with what follows. */
static Exprs pieces_to_extend(Scope *scope, Expr *left, Expr *right)
{
    Exprs pieces = {0};
    if (left->kind != EXPR_CONCAT || !right ||
        (left->operands.at[left->operands.count - 1]->kind == EXPR_STRING &&
         fold_to_string(scope, right->kind == EXPR_CONCAT ? right->operands.at[0] : right))) {
        add_piece(scope, &pieces, left);
        return pieces;
    }
    pieces = left->operands;
    if (pieces.count < pieces.capacity && pieces.at[pieces.count])
        pieces.capacity = pieces.count;
    return pieces;
}

Expr *make_concat(Scope *scope, Span span, Expr *left, Expr *right)
{
    Exprs pieces = pieces_to_extend(scope, left, right);
    if (right)
        add_piece(scope, &pieces, right);
    if (pieces.count == 1 && pieces.at[0]->kind == EXPR_STRING)
        return make_string_of_bytes(scope, span, pieces.at[0]->string.bytes,
                                    pieces.at[0]->string.length);
    Expr *concat = new_expr(scope->arena, EXPR_CONCAT, scope->checker->string->type, span);
    concat->operands = pieces;
    return concat;
}

/* What both operands are converted to; NULL if the operator does not take them as primitives. */
static const Type *operand_type(Operator op, const Type *left, const Type *right)
{
    bool is_bitwise = op >= OP_BIT_AND && op <= OP_BIT_XOR;
    bool is_logical = op == OP_AND || op == OP_OR;
    bool is_equality = op == OP_EQUAL || op == OP_NOT_EQUAL;
    if (is_equality && type_is_reference(left) && type_is_reference(right))
        return NULL;
    if (is_boolean(left) && is_boolean(right))
        return is_bitwise || is_logical || is_equality ? type_of_kind(TYPE_BOOLEAN) : NULL;
    const Type *promoted = is_logical ? NULL : find_promoted_type(left, right);
    return promoted && is_bitwise && !type_is_integral(promoted) ? NULL : promoted;
}

static Expr *find_shift(Scope *scope, Span span, Operator op, Expr *left, Expr *right)
{
    const Type *type = find_unary_promotion(left->type), *count = find_unary_promotion(right->type);
    if (!type || !count || !type_is_integral(type) || !type_is_integral(count))
        return NULL;
    return fold_binary(scope->arena, expr_binary(scope->arena, span, op, convert(scope, left, type),
                                                 convert(scope, right, count)));
}

/* Boxes are values here, and have no identity to compare. */
static Expr *find_identity_test(Scope *scope, Span span, Operator op, Expr *left, Expr *right)
{
    Checker *checker = scope->checker;
    Arena *arena = scope->arena;
    if (!is_castable(checker, left->type, right->type) &&
        !is_castable(checker, right->type, left->type))
        return NULL;
    if (type_is_primitive(left->type) || type_is_primitive(right->type)) {
        const Type *primitive = type_is_primitive(left->type) ? left->type : right->type;
        return expr_binary(arena, span, op, convert(scope, left, primitive),
                           convert(scope, right, primitive));
    }
    if (left->kind == EXPR_NULL && right->kind == EXPR_NULL)
        return expr_boolean(arena, span, op == OP_EQUAL);
    bool has_null = left->kind == EXPR_NULL || right->kind == EXPR_NULL;
    bool has_box = type_is_box(left->type) || type_is_box(right->type);
    const Type *common = common_supertype(checker, left->type, right->type);
    Expr *test =
        expr_binary(arena, span, op, convert(scope, left, common), convert(scope, right, common));
    if (has_null || !has_box)
        return test;
    test->binary.op = OP_EQUALS;
    return op == OP_EQUAL ? test : expr_not(arena, test);
}

Expr *make_binary(Scope *scope, Span span, AstBinaryOp op, Expr *left, Expr *right)
{
    Arena *arena = scope->arena;
    left = require_value(scope, left);
    right = require_value(scope, right);
    if (has_failed(left) || has_failed(right))
        return expr_error(arena, span);
    if (op == AST_BINARY_ADD && (type_is_string(left->type) || type_is_string(right->type)))
        return make_concat(scope, span, left, right);

    Operator core = core_operators[op];
    const Type *type = operand_type(core, left->type, right->type);
    Expr *result = NULL;
    if (core >= OP_SHIFT_LEFT && core <= OP_SHIFT_RIGHT_UNSIGNED)
        result = find_shift(scope, span, core, left, right);
    else if (type)
        result = fold_binary(arena, expr_binary(arena, span, core, convert(scope, left, type),
                                                convert(scope, right, type)));
    else if (core == OP_EQUAL || core == OP_NOT_EQUAL)
        result = find_identity_test(scope, span, core, left, right);
    return result ? result
                  : fail_at(scope, span, "operator '%s' cannot be applied to %s and %s",
                            ast_binary_op_text(op), type_name(scope, left->type),
                            type_name(scope, right->type));
}

Expr *apply_operator(Scope *scope, Span span, AstBinaryOp op, Expr *left, Expr *right)
{
    return (is_lenient(scope) ? make_mvel_binary : make_binary)(scope, span, op, left, right);
}

const Type *find_common_type(Checker *checker, const Type *a, const Type *b)
{
    if (a->kind <= TYPE_VOID || b->kind <= TYPE_VOID)
        return NULL;
    if (type_is_primitive(type_unboxed(a)) && type_unboxed(a)->kind == type_unboxed(b)->kind)
        return type_is_primitive(b) ? b : a;
    TypeKind first = type_unboxed(a)->kind, second = type_unboxed(b)->kind;
    if ((first == TYPE_BYTE && second == TYPE_SHORT) ||
        (first == TYPE_SHORT && second == TYPE_BYTE))
        return type_of_kind(TYPE_SHORT);
    const Type *promoted = find_promoted_type(a, b);
    return promoted ? promoted
                    : common_supertype(checker, type_boxed(checker, a), type_boxed(checker, b));
}

/* `test ? 'a' : 0` is a char. */
static bool takes_constant(Scope *scope, const Expr *other, Expr *constant)
{
    const Type *type = type_unboxed(other->type);
    return type_is_integral(type) && type->kind < TYPE_INT && constant->kind == EXPR_INTEGER &&
           constant->type->kind == TYPE_INT &&
           convert(scope, constant, type)->integer == constant->integer;
}

Expr *make_conditional(Scope *scope, Span span, Expr *condition, Expr *then, Expr *otherwise)
{
    condition = coerce(scope, condition, type_of_kind(TYPE_BOOLEAN));
    then = require_value(scope, then);
    otherwise = require_value(scope, otherwise);
    const Type *type = find_common_type(scope->checker, then->type, otherwise->type);
    if (!type || has_failed(condition))
        return expr_error(scope->arena, span);
    if (takes_constant(scope, then, otherwise))
        type = type_unboxed(then->type);
    else if (takes_constant(scope, otherwise, then))
        type = type_unboxed(otherwise->type);
    else if (type->kind == TYPE_NULL)
        type = scope->checker->object->type;
    then = convert(scope, then, type);
    otherwise = convert(scope, otherwise, type);
    if (condition->kind == EXPR_INTEGER)
        return condition->integer ? then : otherwise;
    return expr_conditional(scope->arena, span, condition, then, otherwise);
}

Expr *make_index(Scope *scope, Span span, Expr *target, Expr *index)
{
    if (has_failed(target) || has_failed(index))
        return expr_error(scope->arena, span);
    const Type *type = target->type;
    if (type->kind == TYPE_ARRAY) {
        Expr *element = new_expr(scope->arena, EXPR_ELEMENT, type->element, span);
        element->binary.left = target;
        element->binary.right = coerce(scope, index, type_of_kind(TYPE_INT));
        return has_failed(element->binary.right) ? element->binary.right : element;
    }
    bool is_indexed = type->class && (class_has_ancestor(type->class, "java.util.List") ||
                                      class_has_ancestor(type->class, "java.util.Map"));
    if (!is_lenient(scope) || !(is_indexed || type_is_string(type)))
        return fail_at(scope, span, "%s cannot be indexed%s", type_name(scope, type),
                       is_indexed ? " in dialect \"java\"; use get()" : "");
    return make_call(scope, span, target, is_indexed ? "get" : "charAt",
                     EXPRS(scope->arena, index));
}
