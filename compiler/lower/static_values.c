/* Finds constant decimals and days among the operands of the runtime's functions. */
#include "lower/static_values.h"

#include "base/text.h"
#include "core/relations.h"
#include "lower/effects.h"

#include <inttypes.h>
#include <string.h>

enum {
    MAX_DIGITS = 18
};

typedef struct Folder {
    Arena *arena;
    Map made; /* from a name to its StaticValue, or its Method */
} Folder;

static bool is_call(const Expr *expr)
{
    return expr->kind == EXPR_CALL || expr->kind == EXPR_NEW;
}

static bool calls_native(const Expr *expr, const char *prefix)
{
    return is_call(expr) && expr->call.method->native &&
           string_starts_with(expr->call.method->native, prefix);
}

/* A long or a string that is the call's only argument; otherwise NULL. */
static const Expr *sole_literal(const Expr *call)
{
    const Expr *argument = call->call.arguments.count == 1 ? call->call.arguments.at[0] : NULL;
    return argument && (argument->kind == EXPR_INTEGER || argument->kind == EXPR_STRING) ? argument
                                                                                         : NULL;
}

/* Takes only plain text such as "-19.90", of a size that fits the macro. */
static bool describe_decimal(Arena *arena, const char *text, size_t length, StaticValue *value)
{
    const char *at = text + (*text == '-');
    const size_t whole = strspn(at, "0123456789");
    const size_t places = at[whole] == '.' ? strspn(at + whole + 1, "0123456789") : 0;
    const char *end = at + whole + (places > 0 ? places + 1 : 0);
    if (whole == 0 || whole + places > MAX_DIGITS || end != text + length)
        return false;
    int64_t digits = 0;
    for (const char *digit = at; digit < end; digit++)
        digits = *digit == '.' ? digits : digits * 10 + (*digit - '0');
    const int sign = digits == 0 ? 0 : at > text ? -1 : 1;
    value->name = arena_printf(arena, "decimal_%s%.*s%s%s", sign < 0 ? "minus_" : "", (int)whole,
                               at, places > 0 ? "_" : "", end - places);
    int64_t unit = 1, rest_unit = 1;
    for (size_t i = 0; i < MAX_DIGITS; i++)
        *(i < places ? &unit : &rest_unit) *= 10;
    value->whole = sign * (digits / unit);
    value->fraction = sign * (digits % unit) * rest_unit;
    value->macro = "DRL_DECIMAL_LITERAL";
    value->arguments = arena_printf(arena, "%d, %" PRId64 ", %zu", sign, digits, places);
    return true;
}

static bool describe(Arena *arena, const Expr *expr, StaticValue *value)
{
    const Expr *literal = is_call(expr) ? sole_literal(expr) : NULL;
    if (!literal)
        return false;
    if (calls_native(expr, "drl_decimal_parse"))
        return describe_decimal(arena, literal->string.bytes, literal->string.length, value);
    if (literal->kind != EXPR_INTEGER)
        return false;
    const char *number = arena_printf(arena, "%" PRId64, literal->integer);
    if (calls_native(expr, "drl_decimal_of_long"))
        return describe_decimal(arena, number, strlen(number), value);
    const Method *method = expr->call.method;
    if (!method->class || !class_is_named(method->class, "drl2c.Dates") ||
        !string_ends_with(method->name, "OfDay"))
        return false;
    const Class *class = expr->type->class;
    value->name = arena_printf(arena, "%s_of_day_%s", class->name, number);
    value->whole = literal->integer;
    value->macro = "DRL_DAY_LITERAL";
    value->arguments = arena_printf(arena, "%s, %s", class->native_descriptor, number);
    return true;
}

/* Replaces the operand rather than changing it, since it may be shared with another use. */
static void fold_operand(Folder *folder, Expr **operand)
{
    StaticValue value = {0};
    if (!*operand || !describe(folder->arena, *operand, &value))
        return;
    const StaticValue *shared = map_get(&folder->made, value.name);
    if (!shared) {
        shared = arena_copy(folder->arena, &value, sizeof value);
        map_put(folder->arena, &folder->made, value.name, shared);
    }
    Expr *constant = arena_copy(folder->arena, *operand, sizeof **operand);
    constant->kind = EXPR_STATIC_VALUE;
    constant->static_value = shared;
    *operand = constant;
}

static bool fold_operands(void *folder, Expr *expr)
{
    if (calls_native(expr, "drl_decimal_") || calls_native(expr, "drl_time_compare")) {
        fold_operand(folder, &expr->call.target);
        for (size_t i = 0; i < expr->call.arguments.count; i++)
            fold_operand(folder, &expr->call.arguments.at[i]);
    }
    return true;
}

void fold_static_values(Arena *arena, const CodeRoots *roots)
{
    visit_code(&(Visitor){.expr = fold_operands, .context = &(Folder){.arena = arena}}, roots);
}

static bool simplify_comparison(void *context, Expr *expr)
{
    Folder *folder = context;
    const bool of_decimals = calls_native(expr, "drl_decimal_compare");
    if ((!of_decimals && !calls_native(expr, "drl_time_compare")) ||
        expr_may_be_null(expr->call.arguments.at[0]))
        return true;
    const char *class_name = expr->call.method->class->qualified_name;
    Method *order = map_get(&folder->made, class_name);
    if (!order) {
        order = arena_copy(folder->arena, expr->call.method, sizeof *order);
        order->native = of_decimals ? "drl_decimal_order" : "drl_time_order";
        order->effects = 0;
        map_put(folder->arena, &folder->made, class_name, order);
    }
    expr->call.method = order;
    return true;
}

void simplify_comparisons(Arena *arena, const CodeRoots *roots)
{
    visit_code(&(Visitor){.expr = simplify_comparison, .context = &(Folder){.arena = arena}},
               roots);
}
