/* Small questions about Java's syntax tree. */
#include "syntax/java.h"

const char *ast_binary_op_text(AstBinaryOp op)
{
    static const char *const texts[] = {
        [AST_BINARY_NONE] = "",
        [AST_BINARY_ADD] = "+",
        [AST_BINARY_SUBTRACT] = "-",
        [AST_BINARY_MULTIPLY] = "*",
        [AST_BINARY_DIVIDE] = "/",
        [AST_BINARY_REMAINDER] = "%",
        [AST_BINARY_SHIFT_LEFT] = "<<",
        [AST_BINARY_SHIFT_RIGHT] = ">>",
        [AST_BINARY_SHIFT_RIGHT_UNSIGNED] = ">>>",
        [AST_BINARY_BIT_AND] = "&",
        [AST_BINARY_BIT_OR] = "|",
        [AST_BINARY_BIT_XOR] = "^",
        [AST_BINARY_AND] = "&&",
        [AST_BINARY_OR] = "||",
        [AST_BINARY_EQUAL] = "==",
        [AST_BINARY_NOT_EQUAL] = "!=",
        [AST_BINARY_LESS] = "<",
        [AST_BINARY_LESS_EQUAL] = "<=",
        [AST_BINARY_GREATER] = ">",
        [AST_BINARY_GREATER_EQUAL] = ">=",
    };
    return texts[op];
}

const char *ast_unary_op_text(AstUnaryOp op)
{
    static const char *const texts[] = {
        [AST_UNARY_PLUS] = "+",
        [AST_UNARY_MINUS] = "-",
        [AST_UNARY_NOT] = "!",
        [AST_UNARY_COMPLEMENT] = "~",
        [AST_UNARY_PRE_INCREMENT] = "++",
        [AST_UNARY_PRE_DECREMENT] = "--",
        [AST_UNARY_POST_INCREMENT] = "++",
        [AST_UNARY_POST_DECREMENT] = "--",
    };
    return texts[op];
}

const char *ast_dotted_name(Arena *arena, const AstExpr *expr)
{
    if (expr->is_parenthesized)
        return NULL;
    if (expr->kind == AST_EXPR_NAME)
        return expr->name.text;
    if (expr->kind != AST_EXPR_FIELD || expr->field.is_null_safe)
        return NULL;
    const char *prefix = ast_dotted_name(arena, expr->field.target);
    return prefix ? arena_printf(arena, "%s.%s", prefix, expr->field.name.text) : NULL;
}
