/* Concatenation and printing. Each is one call, whose pattern holds the constant text, so that no
 * string is made for a part, nor for what is only printed. */
#include "emit/code/translation.h"

#include "core/build.h"

#include <inttypes.h>
#include <string.h>

enum {
    /* Within what C promises for a string literal and for the arguments of a call. */
    LONGEST_PATTERN = 2000,
    MOST_VALUES = 100,
};

typedef struct Pattern {
    Text text;
    CExprs values;
} Pattern;

static const Expr *printed_value(const Expr *expr)
{
    while (expr->kind == EXPR_CONVERT && is_pointer_type(expr->type) &&
           !conversion_may_mismatch(expr))
        expr = expr->operand;
    if (expr->kind == EXPR_FIELD && expr->field.target == NULL &&
        expr->field.field->constant != NULL)
        return expr->field.field->constant;
    return expr;
}

const Type *printed_type(const Expr *expr)
{
    return printed_value(expr)->type;
}

static void add_parts(Arena *arena, Exprs *parts, const Expr *expr)
{
    expr = printed_value(expr);
    if (expr->kind != EXPR_CONCAT)
        PUSH(arena, *parts, (Expr *)expr);
    for (size_t i = 0; expr->kind == EXPR_CONCAT && i < expr->operands.count; i++)
        add_parts(arena, parts, expr->operands.at[i]);
}

/* An object is turned into text on its own if a later part might change it, or it a later part. */
static void keep_order(Builder *b, Exprs parts)
{
    bool is_followed = false;
    unsigned later = 0;
    for (size_t i = parts.count; i-- > 0;) {
        Expr *part = parts.at[i];
        unsigned own = to_string_effects(part->type);
        bool is_object =
            is_pointer_type(part->type) && !type_is_string(part->type) && part->kind != EXPR_NULL;
        if (is_object && is_followed && ((later | own) & EFFECT_WRITES) != 0) {
            parts.at[i] =
                new_expr(b->arena, EXPR_CONCAT, b->emitter->program->string->type, part->span);
            parts.at[i]->operands = EXPRS(b->arena, part);
        }
        later |= expr_effects(part);
        is_followed |= !expr_is_literal(part);
    }
}

/* Not with a zero byte, nor with half of a surrogate pair, which may meet its other half. */
static bool fits_pattern(const Pattern *pattern, const Expr *part)
{
    if (part->kind != EXPR_STRING)
        return false;
    const char *bytes = part->string.bytes;
    for (const char *lead = strchr(bytes, '\xED'); lead != NULL; lead = strchr(lead + 1, '\xED')) {
        if ((unsigned char)lead[1] >= 0xA0)
            return false;
    }
    return strlen(bytes) == part->string.length &&
           pattern->text.length + part->string.length <= LONGEST_PATTERN;
}

static void add_constant_text(Pattern *pattern, const char *text)
{
    for (; *text != '\0'; text++) {
        if (*text == '%')
            text_add_char(&pattern->text, '%');
        text_add_char(&pattern->text, *text);
    }
}

static void add_value(Builder *b, Pattern *pattern, const char *placeholder, CExpr *value)
{
    text_add(&pattern->text, placeholder);
    PUSH(b->arena, pattern->values, value);
}

static CExpr *real_text(Builder *b, TypeKind kind, CExpr *value)
{
    return C_PURE_CALL(b->arena, kind == TYPE_FLOAT ? "DRL_FLOAT_TEXT" : "DRL_DOUBLE_TEXT", value);
}

/* A long that was widened may still be an int in C, which a variadic function would misread. */
static bool is_long_in_c(const Expr *part, const CExpr *value)
{
    bool is_held = value->kind == C_ATOM && (part->kind == EXPR_CALL || part->kind == EXPR_BINARY);
    bool is_stored = part->kind == EXPR_FIELD && part->field.field->constant == NULL;
    return is_held || is_stored || part->kind == EXPR_VARIABLE || part->kind == EXPR_ELEMENT;
}

static void add_primitive(Builder *b, Pattern *pattern, const Expr *part, CExpr *value)
{
    TypeKind kind = type_unboxed(part->type)->kind;
    if (kind == TYPE_CHAR && value->is_known && value->known > 0 && value->known < 0x80)
        add_constant_text(pattern, (char[]){(char)value->known, '\0'});
    else if (kind == TYPE_CHAR || kind == TYPE_BOOLEAN)
        add_value(b, pattern, kind == TYPE_CHAR ? "%c" : "%b", value);
    else if (kind == TYPE_FLOAT || kind == TYPE_DOUBLE)
        add_value(b, pattern, "%t", real_text(b, kind, value));
    else if (value->is_known)
        text_printf(&pattern->text, "%" PRId64, value->known);
    else if (kind != TYPE_LONG)
        add_value(b, pattern, "%d", value);
    else
        add_value(b, pattern, "%l",
                  is_long_in_c(part, value) ? value : c_cast(b->arena, "int64_t", value));
}

static void add_part(Builder *b, Pattern *pattern, const Expr *part, CExpr *value)
{
    const Type *type = part->type;
    TypeKind kind = type_unboxed(type)->kind;
    if (part->kind == EXPR_NULL) {
        add_constant_text(pattern, "null");
    } else if (type_is_string(type)) {
        add_value(b, pattern, "%s", value);
    } else if (type_is_primitive(type)) {
        add_primitive(b, pattern, part, value);
    } else if (type_is_box(type) && !expr_may_be_null(part)) {
        add_primitive(b, pattern, part, c_box_value(b->arena, value));
    } else if (kind == TYPE_FLOAT || kind == TYPE_DOUBLE) {
        value = reusable(b, type, value, hint_for(b, part));
        add_value(b, pattern, "%t",
                  c_conditional(b->arena, c_is_not_null(b, value, type),
                                real_text(b, kind, c_box_value(b->arena, value)),
                                c_null(b->arena)));
    } else {
        note_printed(b->emitter, type);
        add_value(b, pattern, "%o", c_object_form(b, value, type));
    }
}

static CExpr *pattern_call(Builder *b, const char *function, const Pattern *pattern)
{
    CExpr *text = c_typed(c_string(b->arena, text_string(&pattern->text)), "const char *");
    CExprs arguments = C_LIST(b->arena, b->engine, text);
    for (size_t i = 0; i < pattern->values.count; i++)
        PUSH(b->arena, arguments, pattern->values.at[i]);
    return c_call(b->arena, function, arguments);
}

static Pattern pattern_for(Builder *b, const Expr *expr)
{
    Exprs parts = {0};
    add_parts(b->arena, &parts, expr);
    keep_order(b, parts);
    /* Translating a literal would make an object of it, which the pattern seldom needs. */
    Exprs computed = {0};
    for (size_t i = 0; i < parts.count; i++)
        if (parts.at[i]->kind != EXPR_STRING)
            PUSH(b->arena, computed, parts.at[i]);
    CExprs values = translate_all(b, computed);
    size_t next = 0;
    Pattern pattern = {.text = {.arena = b->arena}};
    for (size_t i = 0; i < parts.count; i++) {
        if (pattern.values.count == MOST_VALUES) {
            CExpr *start =
                add_local(b, "const char *", "text", pattern_call(b, "drl_concat", &pattern));
            add_fault_check(b, expr->span);
            pattern = (Pattern){.text = {.arena = b->arena}};
            add_value(b, &pattern, "%s", start);
        }
        const Expr *part = parts.at[i];
        if (fits_pattern(&pattern, part))
            add_constant_text(&pattern, part->string.bytes);
        else
            add_part(b, &pattern, part,
                     part->kind == EXPR_STRING ? translate(b, part) : values.at[next++]);
    }
    return pattern;
}

CExpr *translate_concat(Builder *b, const Expr *concat)
{
    Pattern pattern = pattern_for(b, concat);
    if (pattern.values.count == 0 && strchr(text_string(&pattern.text), '%') == NULL)
        return c_typed(string_object(b->emitter, text_string(&pattern.text), pattern.text.length),
                       "const char *");
    return hold_checked(b, concat, pattern_call(b, "drl_concat", &pattern));
}

bool translate_print(Builder *b, const Expr *call)
{
    const Method *method = call->call.method;
    const Class *class = method->class;
    bool ends_line = string_equals(method->name, "println");
    if (method->native == NULL || call->call.arguments.count != 1 || class->outer == NULL ||
        !class_is_named(class->outer, "java.lang.System") ||
        !(ends_line || string_equals(method->name, "print")))
        return false;
    const Expr *argument = call->call.arguments.at[0];
    Pattern pattern = pattern_for(b, argument);
    text_add(&pattern.text, ends_line ? "\n" : "");
    add_expression(b, pattern_call(b, "drl_print_concat", &pattern));
    bool may_fault =
        may_raise(callee_effects(call)) || printed_value(argument)->kind == EXPR_CONCAT;
    if (pattern.values.count > 0 && may_fault)
        add_fault_check(b, call->span);
    return true;
}
