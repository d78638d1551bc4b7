/* Where MVEL's operators, and those of constraints, mean more than Java's. */
#include "check/java/code.h"

static bool is_number(const Type *type)
{
    return is_java_number(type) || is_big_decimal(type);
}

static bool are_decimals(const Expr *left, const Expr *right)
{
    return is_number(left->type) && is_number(right->type) &&
           (is_big_decimal(left->type) || is_big_decimal(right->type));
}

static Expr *compare_to(Scope *scope, Span span, AstBinaryOp op, Expr *left, Expr *right)
{
    if (are_decimals(left, right)) {
        left = make_big_decimal(scope, left);
        right = make_big_decimal(scope, right);
    }
    Expr *order = make_call(scope, span, left, "compareTo", EXPRS(scope->arena, right));
    return make_binary(scope, span, op, order, expr_integer(scope->arena, span, TYPE_INT, 0));
}

static bool may_be_null(const Expr *value)
{
    return type_is_reference(value->type) && value->kind != EXPR_NEW;
}

static Expr *known_present(Arena *arena, const Expr *value)
{
    Expr *copy = arena_copy(arena, value, sizeof *value);
    copy->is_guarded = true;
    return copy;
}

/* Numbers of different types, either of which may be null. */
static Expr *equal_numbers(Scope *scope, Span span, Expr *left, Expr *right)
{
    Arena *arena = scope->arena;
    Stmts setup = {0};
    left = make_reusable(scope, left, &setup);
    right = make_reusable(scope, right, &setup);
    Expr *a = known_present(arena, left), *b = known_present(arena, right);
    Expr *test = are_decimals(a, b) ? compare_to(scope, span, AST_BINARY_EQUAL, a, b)
                                    : make_binary(scope, span, AST_BINARY_EQUAL,
                                                  convert(scope, a, type_unboxed(a->type)), b);
    if (may_be_null(right))
        test = expr_and(arena, expr_is_not_null(arena, right), test);
    if (may_be_null(left) && may_be_null(right))
        test = expr_conditional(arena, span, expr_is_null(arena, left), expr_is_null(arena, right),
                                test);
    else if (may_be_null(left))
        test = expr_and(arena, expr_is_not_null(arena, left), test);
    return expr_let(arena, span, setup, test);
}

/* Single quotes make a string, unless it is compared with a character. */
static Expr *match_character(Scope *scope, Expr *value, const Type *other)
{
    if (type_unboxed(other)->kind != TYPE_CHAR || single_character(value) < 0)
        return value;
    return expr_integer(scope->arena, value->span, TYPE_CHAR, single_character(value));
}

/* Gives a character or whole number the type of what it is compared with, where nothing is lost. */
static Expr *match_literal(Scope *scope, Expr *value, const Type *other)
{
    const Type *primitive = type_unboxed(other);
    value = match_character(scope, value, other);
    if (type_is_string(other) && value->type->kind == TYPE_CHAR)
        return make_concat(scope, value->span, value, NULL);
    return type_is_box(other) && widens_to(value->type, primitive)
               ? convert(scope, value, primitive)
               : value;
}

Expr *make_equals(Scope *scope, Span span, Expr *left, Expr *right)
{
    Checker *checker = scope->checker;
    right = match_literal(scope, require_value(scope, right), left->type);
    left = match_literal(scope, require_value(scope, left), right->type);
    if (has_failed(left) || has_failed(right))
        return expr_error(scope->arena, span);
    const Type *a = type_boxed(checker, left->type), *b = type_boxed(checker, right->type);
    if (a->kind == TYPE_NULL || b->kind == TYPE_NULL)
        return make_binary(scope, span, AST_BINARY_EQUAL, convert(scope, left, a),
                           convert(scope, right, b));
    if ((a != left->type && b != right->type) || (type_is_enum(a) && type_is_enum(b)))
        return make_binary(scope, span, AST_BINARY_EQUAL, left, right);
    if (is_number(a) && is_number(b) && (!type_same(a, b) || is_big_decimal(a)))
        return equal_numbers(scope, span, left, right);
    if (!is_castable(checker, a, b) && (a->kind == TYPE_ARRAY || b->kind == TYPE_ARRAY ||
                                        a->class->is_final || b->class->is_final))
        return fail_at(scope, span, "%s can never equal %s", type_name(scope, left->type),
                       type_name(scope, right->type));
    const Type *common = common_supertype(checker, a, b);
    return expr_binary(scope->arena, span, OP_EQUALS, convert(scope, left, common),
                       convert(scope, right, common));
}

static Expr *decimal_arithmetic(Scope *scope, Span span, AstBinaryOp op, Expr *left, Expr *right)
{
    static const char *const methods[] = {[AST_BINARY_ADD] = "add",
                                          [AST_BINARY_SUBTRACT] = "subtract",
                                          [AST_BINARY_MULTIPLY] = "multiply",
                                          [AST_BINARY_DIVIDE] = "divide",
                                          [AST_BINARY_REMAINDER] = "remainder"};
    Exprs arguments = EXPRS(scope->arena, make_big_decimal(scope, right));
    if (op == AST_BINARY_DIVIDE || (scope->dialect == DIALECT_MVEL && op != AST_BINARY_REMAINDER)) {
        Class *context = library_class(scope->checker, "java.math.MathContext");
        Expr *precision = find_static_value(scope, context, (AstName){"DECIMAL128", span});
        PUSH(scope->arena, arguments, precision ? precision : expr_error(scope->arena, span));
    }
    return make_call(scope, span, make_big_decimal(scope, left), methods[op], arguments);
}

static bool is_ordered_object(const Type *type)
{
    return type->class && !is_number(type) &&
           class_has_ancestor(type->class, "java.lang.Comparable");
}

/* A plain Number, such as accumulate's patterns bind, counts as a double. */
static Expr *as_operand(Scope *scope, Expr *value, const Expr *other)
{
    if (!type_is_class(value->type, "java.lang.Number") || type_is_string(other->type))
        return value;
    return make_call(scope, value->span, value, "doubleValue", (Exprs){0});
}

Expr *make_mvel_binary(Scope *scope, Span span, AstBinaryOp op, Expr *left, Expr *right)
{
    if (op == AST_BINARY_EQUAL)
        return make_equals(scope, span, left, right);
    if (op == AST_BINARY_NOT_EQUAL) {
        Expr *equal = make_equals(scope, span, left, right);
        if (equal->kind != EXPR_BINARY || equal->binary.op != OP_EQUAL)
            return expr_not(scope->arena, equal);
        equal->binary.op = OP_NOT_EQUAL;
        return equal;
    }
    left = as_operand(scope, left, right);
    right = as_operand(scope, right, left);
    bool orders = op >= AST_BINARY_LESS;
    if (orders) {
        right = match_character(scope, right, left->type);
        left = match_character(scope, left, right->type);
    }
    if (orders &&
        (are_decimals(left, right) ||
         (is_ordered_object(left->type) && is_castable(scope->checker, right->type, left->type))))
        return compare_to(scope, span, op, left, right);
    if (op <= AST_BINARY_REMAINDER && are_decimals(left, right))
        return decimal_arithmetic(scope, span, op, left, right);
    return make_binary(scope, span, op, left, right);
}
