/* Literals, with MVEL's lists and maps. */
#include "check/java/code.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

Expr *make_string_of_bytes(Scope *scope, Span span, const char *bytes, size_t length)
{
    Expr *string = new_expr(scope->arena, EXPR_STRING, scope->checker->string->type, span);
    string->string.bytes = bytes;
    string->string.length = length;
    return string;
}

Expr *make_string(Scope *scope, Span span, const char *text)
{
    return make_string_of_bytes(scope, span, text, strlen(text));
}

/* Decoded here, since a lone surrogate is a char but not well-formed UTF-8. */
int32_t single_character(const Expr *value)
{
    if (value->kind != EXPR_STRING)
        return -1;
    const unsigned char *bytes = (const unsigned char *)value->string.bytes;
    size_t length = value->string.length;
    if (length == 1)
        return bytes[0];
    if (length == 2 && (bytes[0] & 0xE0) == 0xC0)
        return (bytes[0] & 0x1F) << 6 | (bytes[1] & 0x3F);
    if (length == 3 && (bytes[0] & 0xF0) == 0xE0)
        return (bytes[0] & 0x0F) << 12 | (bytes[1] & 0x3F) << 6 | (bytes[2] & 0x3F);
    return -1;
}

static Expr *check_integer(Scope *scope, const AstExpr *syntax, bool is_negated)
{
    const AstLiteral *literal = &syntax->literal;
    char *end = NULL;
    errno = 0;
    uint64_t value = strtoull(literal->value, &end, 0);
    if (*end)
        return fail_at(scope, syntax->span, "'%s' is not a valid number", literal->text);
    bool is_decimal = literal->value[0] != '0';
    bool fits_int = value <= (is_decimal ? (uint64_t)INT32_MAX + is_negated : UINT32_MAX);
    bool fits_long = !errno && (!is_decimal || value <= (uint64_t)INT64_MAX + is_negated);
    if (literal->kind == AST_LITERAL_INT && fits_int)
        return expr_integer(scope->arena, syntax->span, TYPE_INT, (int32_t)value);
    if (fits_long && (literal->kind == AST_LITERAL_LONG || is_lenient(scope)))
        return expr_integer(scope->arena, syntax->span, TYPE_LONG, (int64_t)value);
    return fail_at(scope, syntax->span, "%s is too large for %s", literal->text,
                   fits_long ? "an int; write it with an L" : "a long");
}

static Expr *check_real(Scope *scope, const AstExpr *syntax)
{
    const AstLiteral *literal = &syntax->literal;
    TypeKind kind = literal->kind == AST_LITERAL_FLOAT ? TYPE_FLOAT : TYPE_DOUBLE;
    double value =
        kind == TYPE_FLOAT ? (double)strtof(literal->value, NULL) : strtod(literal->value, NULL);
    if (isinf(value))
        return fail_at(scope, syntax->span, "%s is too large for a %s", literal->text,
                       type_kind_name(kind));
    return expr_real(scope->arena, syntax->span, kind, value);
}

static Expr *check_big_number(Scope *scope, const AstExpr *syntax, const char *class_name)
{
    Class *class = resolve_class(scope, (AstName){class_name, syntax->span});
    if (!class)
        return expr_error(scope->arena, syntax->span);
    Expr *digits = make_string(scope, syntax->span, syntax->literal.value);
    return make_new(scope, syntax->span, class, EXPRS(scope->arena, digits));
}

Expr *check_literal(Scope *scope, const AstExpr *syntax, const Type *expected, bool is_negated)
{
    const AstLiteral *literal = &syntax->literal;
    Span span = syntax->span;
    switch (literal->kind) {
    case AST_LITERAL_NULL:
        return expr_null(scope->arena, span, type_of_kind(TYPE_NULL));
    case AST_LITERAL_BOOLEAN:
        return expr_boolean(scope->arena, span, string_equals(literal->text, "true"));
    case AST_LITERAL_INT:
    case AST_LITERAL_LONG:
        return check_integer(scope, syntax, is_negated);
    case AST_LITERAL_FLOAT:
    case AST_LITERAL_DOUBLE:
        return check_real(scope, syntax);
    case AST_LITERAL_BIG_INTEGER:
        return check_big_number(scope, syntax, "java.math.BigInteger");
    case AST_LITERAL_BIG_DECIMAL:
        return check_big_number(scope, syntax, "java.math.BigDecimal");
    default:
        break;
    }
    Expr *string = make_string_of_bytes(scope, span, literal->value, literal->length);
    bool wants_char = expected && type_unboxed(expected)->kind == TYPE_CHAR;
    if (literal->kind == AST_LITERAL_CHAR && (!is_lenient(scope) || wants_char))
        return expr_integer(scope->arena, span, TYPE_CHAR, single_character(string));
    return string;
}

Expr *check_collection_literal(Scope *scope, const AstExpr *syntax, const Type *expected)
{
    Arena *arena = scope->arena;
    Span span = syntax->span;
    if (!is_lenient(scope))
        return fail_at(scope, span, "a list or map in [ ] needs dialect \"mvel\"");
    bool is_map = syntax->kind == AST_EXPR_MAP;
    Class *class =
        library_class(scope->checker, is_map ? "java.util.HashMap" : "java.util.ArrayList");
    Call creation = {
        .span = span, .name = {class->name, span}, .expected = expected, .is_diamond = true};
    Stmts setup = {0};
    Expr *collection = make_reusable(scope, construct(scope, class->type, &creation, NULL), &setup);
    size_t step = is_map ? 2 : 1;
    for (size_t i = 0; i + step <= syntax->elements.count; i += step) {
        Exprs arguments = {0};
        for (size_t j = i; j < i + step; j++)
            PUSH(arena, arguments, check_operand(scope, syntax->elements.at[j], NULL));
        Expr *addition = make_call(scope, span, collection, is_map ? "put" : "add", arguments);
        PUSH(arena, setup, stmt_expression(arena, without_result(addition)));
    }
    return expr_let(arena, span, setup, collection);
}
