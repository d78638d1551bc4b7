/* The checks for faults, each of which gives a fault its file and line. */
#include "emit/code/translation.h"

#include <string.h>

enum {
    LONGEST_NULL_NAME = 60
};

bool may_raise(unsigned effects)
{
    return (effects & (EFFECT_FAULTS | EFFECT_ALLOCATES)) != 0;
}

bool translation_may_fault(const Expr *expr)
{
    return may_raise(expr_effects(expr));
}

/* A fault in the library's code is given its place by the user's code that called it. */
static Span place_of(const Builder *b, Span span)
{
    if (is_user_span(b->emitter, span))
        return span;
    return is_user_span(b->emitter, b->span) ? b->span : (Span){0};
}

CExpr *call_with_place(Builder *b, const char *function, CExprs arguments, Span place)
{
    CExprs all = with_engine(b, arguments);
    int64_t line = place.source != NULL ? span_line(place) : 0;
    PUSH(b->arena, all, c_typed(c_file_name(b->emitter, place), "const char *"));
    PUSH(b->arena, all, c_typed(c_integer(b->arena, line), "int"));
    return c_call(b->arena, function, all);
}

void add_check(Builder *b, const char *check, CExprs arguments, Span span)
{
    add_if(b, call_with_place(b, check, arguments, place_of(b, span)), b->on_fault);
}

void add_fault_check(Builder *b, Span span)
{
    if (place_of(b, span).source != NULL)
        add_check(b, "drl_faulted_at", (CExprs){0}, span);
    else
        add_if(b, C_PURE_CALL(b->arena, "drl_faulted", b->engine), b->on_fault);
}

void add_raised_fault(Builder *b, Span span)
{
    Span place = place_of(b, span);
    if (place.source != NULL)
        add_expression(b, call_with_place(b, "drl_locate_fault", (CExprs){0}, place));
    add_unwrapped(b, b->on_fault);
}

static const char *null_message(Builder *b, Span span)
{
    if (is_user_span(b->emitter, span) && span.end - span.start <= LONGEST_NULL_NAME) {
        const char *text = span_text(b->arena, span);
        /* The runtime would take '%' for a placeholder. */
        if (text[0] != '\0' && strpbrk(text, "\n%") == NULL)
            return arena_printf(b->arena, "%s is null", text);
    }
    return "a value is null";
}

static void add_null_check_saying(Builder *b, CExpr *value, const Type *type, Span span,
                                  const char *text)
{
    CExpr *is_present = c_is_not_null(b, value, type);
    if (c_is_name(is_present, "true"))
        return;
    CExpr *message = c_typed(c_string(b->arena, text), "const char *");
    if (is_pointer_type(type))
        add_check(b, "drl_fault_if_null", C_LIST(b->arena, value, message), span);
    else
        add_check(b, "drl_fault_unless_present", C_LIST(b->arena, is_present, message), span);
}

void add_null_check(Builder *b, CExpr *value, const Type *type, Span span)
{
    add_null_check_saying(b, value, type, span, null_message(b, span));
}

CExpr *non_null(Builder *b, const Expr *expr, CExpr *value)
{
    if (!expr_may_be_null(expr) || was_checked(b, value))
        return value;
    if (expr->kind == EXPR_VARIABLE && !expr->variable->is_assigned && value->kind == C_ATOM)
        note_checked(b, value);
    value = reusable(b, expr->type, value, hint_for(b, expr));
    /* In code that the compiler wrote, a variable's span is that of something else. */
    add_null_check_saying(b, value, expr->type, expr->span,
                          expr->kind == EXPR_VARIABLE
                              ? arena_printf(b->arena, "%s is null", expr->variable->name)
                              : null_message(b, expr->span));
    return value;
}
