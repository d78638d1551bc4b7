/* Small helpers for every part of the checker of rules. */
#include "check/drl/rule_set.h"

#include "base/text.h"
#include "core/build.h"

void report_unsupported(RuleSet *set, Span span, const char *what)
{
    report_error(set->diagnostics, span, "%s are not supported", what);
}

void strings_add_once(Arena *arena, Strings *strings, const char *string)
{
    if (!strings_contain(*strings, string))
        PUSH(arena, *strings, string);
}

const Type *object_type(RuleSet *set)
{
    return library_class(set->checker, "java.lang.Object")->type;
}

Expr *call_library(RuleSet *set, Scope *scope, Span span, const char *class_name, const char *name,
                   Exprs arguments)
{
    return make_static_call(scope, span, library_class(set->checker, class_name), name, arguments);
}

Expr *property_owner(const Expr *expr)
{
    if (expr->kind == EXPR_FIELD)
        return expr->field.target;
    return expr->kind == EXPR_CALL && !expr->call.arguments.count ? expr->call.target : NULL;
}

const char *property_read_by(RuleSet *set, Expr *expr)
{
    expr = without_conversions(expr);
    if (!property_owner(expr))
        return NULL;
    if (expr->kind == EXPR_CALL)
        return accessor_property(set->checker, expr->call.method);
    return expr->field.field->class->origin == ORIGIN_GENERATED ? NULL : expr->field.field->name;
}
