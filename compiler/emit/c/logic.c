/* Conditions in the tree of C: negation, && and ||, simplified as they are built. */
#include "emit/c/tree.h"

#include <string.h>

bool c_compares(const char *symbol, int64_t left, int64_t right)
{
    if (left == right)
        return symbol[0] != '!' && strchr(symbol, '=') != NULL;
    return symbol[0] == '!' || symbol[0] == (left < right ? '<' : '>');
}

CTest c_test_of(const CExpr *expr)
{
    if (expr->kind != C_BINARY || expr->inverse == NULL)
        return (CTest){0};
    if (expr->right->is_known)
        return (CTest){expr, expr->left, expr->right->known};
    return expr->left->is_known ? (CTest){expr, expr->right, expr->left->known} : (CTest){0};
}

bool c_passes(CTest test, int64_t value)
{
    const char *symbol = test.comparison->text;
    return test.subject == test.comparison->left ? c_compares(symbol, value, test.constant)
                                                 : c_compares(symbol, test.constant, value);
}

static int64_t neighbour(int64_t value, int step)
{
    return (int64_t)((uint64_t)value + (uint64_t)(int64_t)step);
}

/* The value of `x > 5 && x < 3` and the like, of which a compiler would warn; otherwise NULL. */
static CExpr *fixed_result(Arena *arena, const CExpr *left, bool is_and, const CExpr *right)
{
    CTest first = c_test_of(left);
    CTest second = c_test_of(right);
    if (first.subject == NULL || second.subject == NULL || c_has_effects(first.subject) ||
        !c_equal(first.subject, second.subject))
        return NULL;
    bool seen[2] = {false, false};
    for (int i = 0; i < 6; i++) {
        int64_t value = neighbour(i < 3 ? first.constant : second.constant, i % 3 - 1);
        seen[is_and ? c_passes(first, value) && c_passes(second, value)
                    : c_passes(first, value) || c_passes(second, value)] = true;
    }
    return seen[0] != seen[1] ? c_bool(arena, seen[1]) : NULL;
}

static bool is_negative_test(const CExpr *expr)
{
    return c_is_operator(expr, C_PREFIX, "!") || c_is_operator(expr, C_BINARY, "!=");
}

CExpr *c_not(Arena *arena, CExpr *operand)
{
    if (c_is_name(operand, "true") || c_is_name(operand, "false"))
        return c_bool(arena, c_is_name(operand, "false"));
    if (c_is_operator(operand, C_PREFIX, "!"))
        return operand->left;
    if (operand->kind == C_BINARY && operand->inverse != NULL) {
        CExpr *inverted = c_binary(arena, operand->left, operand->inverse, operand->right);
        inverted->inverse = operand->text;
        return inverted;
    }
    if (c_is_operator(operand, C_BINARY, "==") || c_is_operator(operand, C_BINARY, "!="))
        return c_binary(arena, operand->left,
                        operand->text[0] == '=' ? "!=" : "==", operand->right);
    if (c_is_operator(operand, C_BINARY, "&&") && is_negative_test(operand->left))
        return c_or(arena, c_not(arena, operand->left), c_not(arena, operand->right));
    if (c_is_operator(operand, C_BINARY, "||") && c_is_operator(operand->left, C_BINARY, "=="))
        return c_and(arena, c_not(arena, operand->left), c_not(arena, operand->right));
    return c_prefix(arena, "!", operand);
}

/* `neutral` is the operand that changes nothing, and `decisive` the one that settles it. */
static CExpr *logical(Arena *arena, CExpr *left, const char *op, CExpr *right, const char *neutral,
                      const char *decisive)
{
    if (left == NULL || right == NULL)
        return left != NULL ? left : right;
    if (c_is_name(left, neutral))
        return right;
    if (c_is_name(right, neutral) || c_is_name(left, decisive))
        return left;
    if (c_is_name(right, decisive) && !c_has_effects(left))
        return right;
    if (c_is_operator(right, C_BINARY, op))
        return logical(arena, logical(arena, left, op, right->left, neutral, decisive), op,
                       right->right, neutral, decisive);
    CExpr *fixed = fixed_result(arena, left, op[0] == '&', right);
    return fixed != NULL ? fixed : c_binary(arena, left, op, right);
}

CExpr *c_and(Arena *arena, CExpr *left, CExpr *right)
{
    return logical(arena, left, "&&", right, "true", "false");
}

CExpr *c_or(Arena *arena, CExpr *left, CExpr *right)
{
    return logical(arena, left, "||", right, "false", "true");
}

CExpr *c_prepend(Arena *arena, CExpr *left, const char *op, CExpr *row)
{
    bool is_and = op[0] == '&';
    const CExpr *first = row;
    while (c_is_operator(first, C_BINARY, op))
        first = first->left;
    if (first != row && fixed_result(arena, left, is_and, first) == NULL)
        return c_binary(arena, left, op, row);
    return (is_and ? c_and : c_or)(arena, left, row);
}

CExpr *c_finish_row(Arena *arena, CExpr *row)
{
    bool is_and = c_is_operator(row, C_BINARY, "&&");
    if ((!is_and && !c_is_operator(row, C_BINARY, "||")) ||
        !c_is_operator(row->right, C_BINARY, row->text))
        return row;
    return (is_and ? c_and : c_or)(arena, row->left, row->right);
}
