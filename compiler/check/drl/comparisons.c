/* Where it can, a comparison stays `property OP value`, which the planner indexes. */
#include "check/drl/comparisons.h"

#include "check/drl/coercion.h"
#include "core/build.h"
#include "core/relations.h"

typedef struct Comparison {
    RuleSet *set;
    Scope *scope;
    Span span;
    AstBinaryOp op;
    Expr *left, *right;
} Comparison;

/* A primitive that was only just boxed, as an accumulate's result is. */
static Expr *without_fresh_box(Expr *value)
{
    if (value->kind == EXPR_CONVERT && type_is_primitive(value->operand->type) &&
        type_is_box(value->type))
        return value->operand;
    return value;
}

static bool either(const Comparison *comparison, bool (*is_such)(const Type *type))
{
    return is_such(comparison->left->type) || is_such(comparison->right->type);
}

static bool both(const Comparison *comparison, bool (*is_such)(const Type *type))
{
    return is_such(comparison->left->type) && is_such(comparison->right->type);
}

static bool is_scalar(const Type *type)
{
    return type_is_primitive(type_unboxed(type));
}

static bool is_scalar_or_string(const Type *type)
{
    return is_scalar(type) || type_is_string(type);
}

static bool is_number_or_string(const Type *type)
{
    return is_any_number(type) || type_is_string(type);
}

/* What it holds is only known when the rule runs. */
static bool is_dynamic(const Type *type)
{
    return type_is_object(type) || type_is_class(type, "java.lang.Comparable") ||
           type_is_class(type, "java.io.Serializable");
}

static bool is_extensible(const Type *type)
{
    return type->class && !type->class->is_final && !type_is_enum(type);
}

static Expr *refuse(const Comparison *comparison)
{
    Arena *arena = comparison->set->arena;
    report_error(comparison->set->diagnostics, comparison->span, "'%s' cannot compare %s with %s",
                 ast_binary_op_text(comparison->op), type_text(arena, comparison->left->type),
                 type_text(arena, comparison->right->type));
    return expr_error(arena, comparison->span);
}

static void convert_both(Comparison *comparison, Expr *(*convert)(RuleSet *, Scope *, Expr *))
{
    comparison->left = convert(comparison->set, comparison->scope, comparison->left);
    comparison->right = convert(comparison->set, comparison->scope, comparison->right);
}

static Expr *to_object(RuleSet *set, Scope *scope, Expr *value)
{
    return coerce(scope, value, object_type(set));
}

static Expr *call_with_both(const Comparison *comparison, const char *class_name, const char *name)
{
    return call_library(comparison->set, comparison->scope, comparison->span, class_name, name,
                        EXPRS(comparison->set->arena, comparison->left, comparison->right));
}

/* The operand that is not a literal decides. */
static void adapt_operands(Comparison *comparison)
{
    RuleSet *set = comparison->set;
    Scope *scope = comparison->scope;
    if (expr_is_literal(comparison->left) && !expr_is_literal(comparison->right))
        comparison->left = adapt_literal(set, scope, comparison->left, comparison->right->type);
    else
        comparison->right = adapt_literal(set, scope, comparison->right, comparison->left->type);
    comparison->left = to_date(set, scope, comparison->left, comparison->right->type);
    comparison->right = to_date(set, scope, comparison->right, comparison->left->type);
}

/* ---- Equality ---- */

static Expr *make_null_test(const Comparison *comparison)
{
    Arena *arena = comparison->set->arena;
    Expr *value = comparison->left->type->kind == TYPE_NULL ? comparison->right : comparison->left;
    bool is_equal = comparison->op == AST_BINARY_EQUAL;
    if (!is_equal && comparison->op != AST_BINARY_NOT_EQUAL)
        return expr_boolean(arena, comparison->span, false);
    if (value->type->kind == TYPE_NULL || type_is_primitive(value->type))
        return expr_boolean(arena, comparison->span, is_equal == (value->type->kind == TYPE_NULL));
    return is_equal ? expr_is_null(arena, value) : expr_is_not_null(arena, value);
}

static bool are_related(const Comparison *comparison)
{
    Checker *checker = comparison->set->checker;
    return is_castable(checker, type_boxed(checker, comparison->left->type),
                       type_boxed(checker, comparison->right->type));
}

static Expr *make_equality(Comparison *comparison)
{
    if (either(comparison, is_big_decimal) && both(comparison, is_number_or_string)) {
        convert_both(comparison, to_decimal);
        return call_with_both(comparison, "drl2c.DecimalOperators", "same");
    }
    if (both(comparison, is_any_number) && !both(comparison, is_java_number))
        return call_with_both(comparison, "drl2c.Operators", "sameNumber");
    if (either(comparison, type_is_string) &&
        (both(comparison, is_scalar_or_string) || either(comparison, type_is_enum))) {
        convert_both(comparison, to_text);
    } else if (!both(comparison, is_java_number) && !are_related(comparison)) {
        /* Drools lets these be compared, though hardly any equals() finds them equal. */
        if (!either(comparison, type_is_string) && !both(comparison, is_extensible))
            return refuse(comparison);
        convert_both(comparison, to_object);
    }
    return make_equals(comparison->scope, comparison->span, comparison->left, comparison->right);
}

static Expr *negate(Arena *arena, Expr *equality)
{
    if (equality->kind == EXPR_BINARY && equality->binary.op == OP_EQUAL) {
        return expr_binary(arena, equality->span, OP_NOT_EQUAL, equality->binary.left,
                           equality->binary.right);
    }
    return has_failed(equality) ? equality : expr_not(arena, equality);
}

/* ---- Order ---- */

static Expr *compare_with_zero(const Comparison *comparison, Expr *difference)
{
    return make_binary(comparison->scope, comparison->span, comparison->op, difference,
                       expr_integer(comparison->set->arena, comparison->span, TYPE_INT, 0));
}

static bool is_comparable(const Type *type)
{
    return type->class && class_has_ancestor(type->class, "java.lang.Comparable");
}

/* Of operands that are not null. */
static Expr *make_known_order(Comparison *comparison)
{
    if (either(comparison, is_big_decimal) && both(comparison, is_number_or_string)) {
        convert_both(comparison, to_decimal);
    } else if (type_is_string(comparison->left->type) && both(comparison, is_scalar_or_string)) {
        convert_both(comparison, to_text);
    } else if (both(comparison, is_number_or_string)) {
        convert_both(comparison, to_double);
    }
    if (has_failed(comparison->left) || has_failed(comparison->right))
        return expr_error(comparison->set->arena, comparison->span);
    if (both(comparison, is_java_number)) {
        return make_binary(comparison->scope, comparison->span, comparison->op, comparison->left,
                           comparison->right);
    }
    if (!is_comparable(comparison->left->type) || !are_related(comparison))
        return refuse(comparison);
    Exprs arguments = EXPRS(comparison->set->arena, comparison->right);
    return compare_with_zero(comparison, make_call(comparison->scope, comparison->span,
                                                   comparison->left, "compareTo", arguments));
}

static Expr *guard_operand(const Comparison *comparison, Expr **operand, Stmts *setup)
{
    if (!null_guard(comparison->set, *operand))
        return NULL;
    *operand = make_repeatable(comparison->scope, *operand, setup);
    return null_guard(comparison->set, *operand);
}

/* `written` has the operands from before literals were adapted, which cannot make a null. */
static Expr *make_order(Comparison *comparison, const Comparison *written)
{
    Arena *arena = comparison->set->arena;
    if (either(comparison, is_dynamic))
        return compare_with_zero(comparison,
                                 call_with_both(comparison, "drl2c.Operators", "order"));
    Stmts setup = {0};
    Expr *guard = NULL;
    if (!expr_is_literal(written->left))
        guard = guard_operand(comparison, &comparison->left, &setup);
    if (!expr_is_literal(written->right))
        guard = expr_and(arena, guard, guard_operand(comparison, &comparison->right, &setup));
    Expr *order = make_known_order(comparison);
    if (has_failed(order))
        return order;
    return expr_let(arena, comparison->span, setup, expr_and(arena, guard, order));
}

static bool is_null_type(const Type *type)
{
    return type->kind == TYPE_NULL;
}

static bool is_void(const Type *type)
{
    return type->kind == TYPE_VOID;
}

Expr *make_comparison(RuleSet *set, Scope *scope, Span span, AstBinaryOp op, Expr *left,
                      Expr *right)
{
    if (has_failed(left) || has_failed(right))
        return expr_error(set->arena, span);
    Comparison written = {set, scope, span, op, without_fresh_box(left), without_fresh_box(right)};
    if (either(&written, is_void))
        return refuse(&written);
    if (either(&written, is_null_type))
        return make_null_test(&written);

    Comparison adapted = written;
    adapt_operands(&adapted);
    if (has_failed(adapted.left) || has_failed(adapted.right))
        return expr_error(set->arena, span);
    if (op == AST_BINARY_EQUAL)
        return make_equality(&adapted);
    if (op == AST_BINARY_NOT_EQUAL)
        return negate(set->arena, make_equality(&adapted));
    return make_order(&adapted, &written);
}

/* ---- Arithmetic ---- */

Expr *make_arithmetic(RuleSet *set, Scope *scope, Span span, AstBinaryOp op, Expr *left,
                      Expr *right)
{
    if (has_failed(left) || has_failed(right))
        return expr_error(set->arena, span);
    Comparison pair = {set, scope, span, op, without_fresh_box(left), without_fresh_box(right)};
    bool concatenates = op == AST_BINARY_ADD && either(&pair, type_is_string);
    if (!concatenates && both(&pair, is_number_or_string))
        convert_both(&pair, either(&pair, is_big_decimal) ? to_decimal : to_double);
    return make_mvel_binary(scope, span, op, pair.left, pair.right);
}
