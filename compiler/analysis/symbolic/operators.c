/* The machine's operators and conversions. A box is the same term as its value. */
#include "analysis/symbolic/machine.h"

#include "base/text.h"
#include "core/relations.h"

#include <stdlib.h>

static bool is_number(const Type *type)
{
    return type_is_numeric(type_unboxed(type));
}

static Term *evaluate_conversion(Machine *machine, const Expr *expr)
{
    Term *operand = evaluate(machine, expr->operand);
    const Type *from = type_unboxed(expr->operand->type), *to = type_unboxed(expr->type);
    bool widens = from->kind <= to->kind && to->kind != TYPE_CHAR && to->kind != TYPE_FLOAT;
    bool is_exact = operand->kind == TERM_NUMBER && to->kind == TYPE_FLOAT &&
                    (double)(float)operand->number == operand->number;
    if (is_number(from) == is_number(to) &&
        (!is_number(to) || from->kind == to->kind || widens || is_exact))
        return operand;
    /* As objects, 1 and 1L differ. */
    return opaque_value(machine, expr, to->class ? (const void *)to->class : to, from->kind,
                        (Terms){&operand, 1, 1});
}

Term *equal_values(Machine *machine, const Type *type, Term *left, Term *right)
{
    TermTable *terms = &machine->known.terms;
    if (type_is_numeric(type))
        return comparison_term(terms, OP_EQUAL, left, right);
    if (type->kind == TYPE_BOOLEAN && (term_is_constant(left) || term_is_constant(right))) {
        Term *other = term_is_constant(right) ? left : right;
        return (other == left ? right : left) == terms->yes ? other : not_term(terms, other);
    }
    if (is_number(type) && right->kind == TERM_NUMBER) {
        Term *is_null = equality_term(terms, TERM_SAME, left, terms->null);
        return and_term(terms, not_term(terms, is_null),
                        comparison_term(terms, OP_EQUAL, left, right));
    }
    return equality_term(terms, is_plain_value(type) ? TERM_SAME : TERM_EQUALS, left, right);
}

/* `a.compareTo( b )` of two decimals. */
static bool compares_decimals(const Expr *expr)
{
    return expr->kind == EXPR_CALL && expr->call.target &&
           type_is_class(expr->call.target->type, "java.math.BigDecimal") &&
           string_equals(expr->call.method->name, "compareTo");
}

static Term *evaluate_decimal(Machine *machine, const Expr *expr)
{
    if (expr->kind != EXPR_STATIC_VALUE || !type_is_class(expr->type, "java.math.BigDecimal"))
        return evaluate(machine, expr);
    /* Its sign, digits and places. */
    char *rest = NULL;
    double number = strtod(expr->static_value->arguments, &rest);
    number *= strtod(rest + 1, &rest);
    Term *digits = number_term(&machine->known.terms, number);
    if (digits->kind != TERM_NUMBER)
        return digits;
    return number_term(&machine->known.terms, number / pow(10, strtod(rest + 1, NULL)));
}

static Term *evaluate_comparison(Machine *machine, const Expr *expr)
{
    TermTable *terms = &machine->known.terms;
    const Expr *first = expr->binary.left, *second = expr->binary.right;
    bool of_decimals = compares_decimals(first) && second->kind == EXPR_INTEGER && !second->integer;
    Term *left = evaluate_decimal(machine, of_decimals ? first->call.target : first);
    Term *right = evaluate_decimal(machine, of_decimals ? first->call.arguments.at[0] : second);
    Operator op = expr->binary.op == OP_NOT_EQUAL ? OP_EQUAL : expr->binary.op;
    Term *holds = NULL;
    if (machine->known.allows_nan && left == right && is_number(first->type) && !left->is_whole)
        holds = unknown_value(machine, expr->type);
    else if (op == OP_EQUAL && !type_is_primitive(first->type))
        holds = equality_term(terms, TERM_SAME, left, right);
    else if (op == OP_EQUAL || op == OP_EQUALS)
        holds = equal_values(machine, first->type, left, right);
    else
        holds = comparison_term(terms, op, left, right);
    return expr->binary.op == OP_NOT_EQUAL ? not_term(terms, holds) : holds;
}

static Term *evaluate_short_circuit(Machine *machine, const Expr *expr)
{
    bool is_and = expr->binary.op == OP_AND;
    Term *left = evaluate(machine, expr->binary.left);
    Term *right = evaluate_uncertain(machine, expr->binary.right);
    return (is_and ? and_term : or_term)(&machine->known.terms, left, right);
}

/* NULL unless it is a sum. A product of integers is not taken for one, as it soon overflows. */
static Term *linear_value(Machine *machine, const Expr *expr, Term *left, Term *right)
{
    TermTable *terms = &machine->known.terms;
    Operator op = expr->binary.op;
    Term *zero = number_term(terms, 0);
    bool is_real = !type_is_integral(expr->type);
    if (op == OP_NEGATE)
        return sum_term(terms, zero, -1, left);
    if (op == OP_ADD || op == OP_SUBTRACT)
        return sum_term(terms, left, op == OP_ADD ? 1 : -1, right);
    if (op == OP_MULTIPLY && is_real && left->kind == TERM_NUMBER)
        return sum_term(terms, zero, left->number, right);
    if ((op == OP_MULTIPLY || op == OP_DIVIDE) && is_real && right->kind == TERM_NUMBER &&
        right->number != 0)
        return sum_term(terms, zero, op == OP_MULTIPLY ? right->number : 1 / right->number, left);
    return NULL;
}

Term *evaluate_operator(Machine *machine, const Expr *expr)
{
    if (expr->kind == EXPR_CONVERT)
        return evaluate_conversion(machine, expr);
    Operator op = expr->binary.op;
    if (op == OP_AND || op == OP_OR)
        return evaluate_short_circuit(machine, expr);
    if (op >= OP_EQUAL)
        return evaluate_comparison(machine, expr);
    Term *left = evaluate(machine, expr->binary.left);
    if (op == OP_NOT)
        return not_term(&machine->known.terms, left);
    Term *right = expr->kind == EXPR_BINARY ? evaluate(machine, expr->binary.right) : left;
    Term *sum = machine->ignores_overflow ? linear_value(machine, expr, left, right) : NULL;
    return sum ? sum
               : opaque_value(machine, expr, type_of_kind(expr->type->kind), op,
                              (Terms){(Term *[]){left, right}, 2, 2});
}
