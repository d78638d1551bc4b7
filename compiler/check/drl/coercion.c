/* Literals are converted here and now; other values get a call that converts them. */
#include "check/drl/coercion.h"

#include "base/text.h"
#include "base/unicode.h"
#include "core/build.h"
#include "core/relations.h"
#include "lower/effects.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool is_plain_number(const Type *type)
{
    type = type_unboxed(type);
    return type_is_numeric(type) && type->kind != TYPE_CHAR;
}

bool is_any_number(const Type *type)
{
    return is_plain_number(type) ||
           (type->class && class_has_ancestor(type->class, "java.lang.Number"));
}

static bool is_plain_read(const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_VARIABLE:
        return true;
    case EXPR_CONVERT:
        return is_plain_read(expr->operand);
    case EXPR_FIELD:
        return !expr->field.target || is_plain_read(expr->field.target);
    case EXPR_CALL:
        return expr->call.target && !expr->call.arguments.count && is_plain_read(expr->call.target);
    default:
        return expr_is_literal(expr);
    }
}

Expr *make_repeatable(Scope *scope, Expr *value, Stmts *setup)
{
    return is_plain_read(value) ? value : make_reusable(scope, value, setup);
}

Expr *null_guard(RuleSet *set, Expr *value)
{
    if (has_failed(value) || !type_is_reference(value->type) || !expr_may_be_null(value))
        return NULL;
    return expr_is_not_null(set->arena, value);
}

/* ---- Literals ---- */

/* Digits with an optional sign, point and exponent. */
static bool is_decimal_text(const char *text)
{
    char *end = NULL;
    (void)strtod(text, &end);
    return text[0] && !*end && strspn(text, "+-.0123456789eE") == strlen(text);
}

static Expr *refuse_literal(RuleSet *set, const Expr *literal, const char *what, const char *hint)
{
    report_error(set->diagnostics, literal->span, "\"%s\" is not %s%s", literal->string.bytes, what,
                 hint);
    return expr_error(set->arena, literal->span);
}

static Expr *read_number(RuleSet *set, const Expr *literal)
{
    const char *text = literal->string.bytes;
    if (!is_decimal_text(text))
        return refuse_literal(set, literal, "a number", "");
    char *end = NULL;
    errno = 0;
    long long integer = strtoll(text, &end, 10);
    if (*end || errno)
        return expr_real(set->arena, literal->span, TYPE_DOUBLE, strtod(text, NULL));
    bool is_int = integer >= INT32_MIN && integer <= INT32_MAX;
    return expr_integer(set->arena, literal->span, is_int ? TYPE_INT : TYPE_LONG, integer);
}

static Expr *read_boolean(RuleSet *set, const Expr *literal)
{
    bool is_true = string_equals(literal->string.bytes, "true");
    if (!is_true && !string_equals(literal->string.bytes, "false"))
        return refuse_literal(set, literal, "true or false", "");
    return expr_boolean(set->arena, literal->span, is_true);
}

static Expr *read_char(RuleSet *set, Expr *literal)
{
    uint32_t code_point = 0;
    size_t length = literal->string.length;
    if (!length || utf8_decode(literal->string.bytes, length, &code_point) != length ||
        code_point > UINT16_MAX)
        return literal;
    return expr_integer(set->arena, literal->span, TYPE_CHAR, code_point);
}

static Expr *read_constant(RuleSet *set, const Expr *literal, Class *class)
{
    class_complete(set->checker, class);
    Strings names = {0};
    for (size_t i = 0; i < class->constants.count; i++) {
        if (string_equals(class->constants.at[i]->name, literal->string.bytes))
            return expr_enum_constant(set->arena, literal->span, class->constants.at[i]);
        PUSH(set->arena, names, class->constants.at[i]->name);
    }
    return refuse_literal(set, literal, arena_printf(set->arena, "a constant of %s", class->name),
                          did_you_mean(set->arena, literal->string.bytes, names));
}

static Expr *new_decimal(RuleSet *set, Scope *scope, Span span, const char *text)
{
    return make_new(scope, span, library_class(set->checker, "java.math.BigDecimal"),
                    EXPRS(set->arena, make_string(scope, span, text)));
}

static Expr *adapt_string(RuleSet *set, Scope *scope, Expr *literal, const Type *type)
{
    if (is_big_decimal(type) && is_decimal_text(literal->string.bytes))
        return new_decimal(set, scope, literal->span, literal->string.bytes);
    if (is_any_number(type))
        return adapt_literal(set, scope, read_number(set, literal), type);
    if (type_unboxed(type)->kind == TYPE_BOOLEAN)
        return read_boolean(set, literal);
    if (type_unboxed(type)->kind == TYPE_CHAR)
        return read_char(set, literal);
    if (type_is_enum(type))
        return read_constant(set, literal, type->class);
    return to_date(set, scope, literal, type);
}

Expr *adapt_literal(RuleSet *set, Scope *scope, Expr *value, const Type *type)
{
    if (value->kind == EXPR_STRING)
        return adapt_string(set, scope, value, type);
    if (value->kind != EXPR_INTEGER && value->kind != EXPR_REAL)
        return value;
    if (type_is_string(type))
        return to_text(set, scope, value);
    if (is_big_decimal(type) && is_plain_number(value->type))
        return to_decimal(set, scope, value);

    return value;
}

/* ---- Any value ---- */

Expr *to_text(RuleSet *set, Scope *scope, Expr *value)
{
    if (type_is_string(value->type))
        return value;
    Stmts setup = {0};
    Span span = value->span;
    if (null_guard(set, value))
        value = make_repeatable(scope, value, &setup);
    Expr *text = make_binary(scope, span, AST_BINARY_ADD, make_string(scope, span, ""), value);
    Expr *guard = null_guard(set, value);
    if (guard)
        text = expr_conditional(set->arena, span, guard, text,
                                expr_null(set->arena, span, text->type));
    return expr_let(set->arena, span, setup, text);
}

Expr *to_decimal(RuleSet *set, Scope *scope, Expr *value)
{
    Span span = value->span;
    if (is_big_decimal(value->type))
        return value;
    if (value->kind == EXPR_INTEGER) {
        return new_decimal(set, scope, span,
                           arena_printf(set->arena, "%lld", (long long)value->integer));
    }
    /* 3.30 is read from its text, so that it stays exact and keeps its scale. */
    if (value->kind == EXPR_REAL && span.source && is_decimal_text(span_text(set->arena, span)))
        return new_decimal(set, scope, span, span_text(set->arena, span));
    if (type_is_primitive(value->type)) {
        return call_library(set, scope, span, "java.math.BigDecimal", "valueOf",
                            EXPRS(set->arena, value));
    }
    return call_library(set, scope, span, "drl2c.DecimalOperators", "toDecimal",
                        EXPRS(set->arena, value));
}

Expr *to_date(RuleSet *set, Scope *scope, Expr *value, const Type *type)
{
    static const struct {
        const char *class_name, *reader;
    } dates[] = {{"java.util.Date", "toDate"},
                 {"java.time.LocalDate", "toLocalDate"},
                 {"java.time.LocalDateTime", "toLocalDateTime"}};

    for (size_t i = 0; i < COUNT_OF(dates) && type_is_string(value->type); i++) {
        if (type_is_class(type, dates[i].class_name)) {
            return call_library(set, scope, value->span, "drl2c.Dates", dates[i].reader,
                                EXPRS(set->arena, value));
        }
    }
    return value;
}

Expr *to_double(RuleSet *set, Scope *scope, Expr *value)
{
    if (type_is_numeric(type_unboxed(value->type)))
        return value;
    if (!type_is_string(value->type))
        return make_call(scope, value->span, value, "doubleValue", (Exprs){0});
    if (value->kind == EXPR_STRING) {
        return make_cast(scope, value->span, read_number(set, value), type_of_kind(TYPE_DOUBLE));
    }
    return call_library(set, scope, value->span, "java.lang.Double", "parseDouble",
                        EXPRS(set->arena, value));
}
