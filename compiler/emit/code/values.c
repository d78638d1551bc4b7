/* Values in C: literals, boxes, variables, and the locals that keep Java's order of evaluation. */
#include "emit/code/translation.h"

#include "core/walk.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

Translation *translation_of(Builder *b)
{
    if (b->translation == NULL)
        b->translation = NEW(b->arena, Translation);
    return b->translation;
}

/* Literals */

/* The fewest digits that read back as the same value, without an exponent where that is short. */
static const char *real_digits(Arena *arena, double value, TypeKind kind)
{
    enum {
        MOST_DIGITS = 17
    };
    if (value == floor(value) && fabs(value) < 1e15)
        return arena_printf(arena, "%.1f", value);
    /* If so few digits do, more give the same text, as %g drops the zeros that follow. */
    bool is_float = kind == TYPE_FLOAT, is_normal = fabs(value) >= (is_float ? FLT_MIN : DBL_MIN);
    for (int digits = !is_normal ? 1 : is_float ? FLT_DIG : DBL_DIG;; digits++) {
        const char *text = arena_printf(arena, "%.*g", digits, value);
        bool is_exact = is_float ? strtof(text, NULL) == (float)value : strtod(text, NULL) == value;
        if (is_exact || digits == MOST_DIGITS)
            return strpbrk(text, ".e") != NULL ? text : arena_printf(arena, "%s.0", text);
    }
}

CExpr *c_real(Arena *arena, double value, TypeKind kind)
{
    value = kind == TYPE_FLOAT ? (double)(float)value : value;
    if (isfinite(value)) {
        const char *digits = real_digits(arena, value, kind);
        return kind == TYPE_FLOAT
                   ? c_typed(c_literal(arena, arena_printf(arena, "%sf", digits)), "float")
                   : c_typed(c_literal(arena, digits), "double");
    }
    CExpr *special = c_name(arena, isnan(value) ? "DRL_NAN" : "DRL_INFINITY");
    special = value < 0 ? c_prefix(arena, "-", special) : special;
    return kind == TYPE_FLOAT ? c_cast(arena, "float", special) : special;
}

/* Wraps the value to the type. */
CExpr *c_integer_of(Arena *arena, int64_t value, TypeKind kind)
{
    switch (kind) {
    case TYPE_BOOLEAN:
        return c_typed(c_bool(arena, value != 0), "bool");
    case TYPE_BYTE:
        return c_typed(c_integer(arena, (int8_t)value), "int8_t");
    case TYPE_SHORT:
        return c_typed(c_integer(arena, (int16_t)value), "int16_t");
    case TYPE_INT:
        return c_typed(c_integer(arena, (int32_t)value), "int32_t");
    case TYPE_CHAR: {
        CExpr *character = c_integer(arena, (uint16_t)value);
        if (value >= ' ' && value <= '~')
            character->text = arena_printf(
                arena, value == '\'' || value == '\\' ? "'\\%c'" : "'%c'", (char)value);
        return c_typed(character, "uint16_t");
    }
    default:
        return c_typed(c_integer(arena, value), "int64_t");
    }
}

/* Boxes */

CExpr *c_box_of(Arena *arena, TypeKind kind, CExpr *value)
{
    CExpr *box = C_PURE_CALL(arena, arena_printf(arena, "drl_%s_of", box_word(kind)), value);
    box->is_never_null = true;
    return box;
}

CExpr *c_box_value(Arena *arena, CExpr *box)
{
    return box->is_never_null ? box->items.at[0] : c_dot(arena, box, "value");
}

CExpr *c_is_not_null(Builder *b, CExpr *value, const Type *type)
{
    Arena *arena = b->arena;
    if (value->is_never_null)
        return c_bool(arena, true);
    if (c_is_name(value, "NULL") || value->kind == C_BRACES)
        return c_bool(arena, false);
    if (type_is_box(type))
        return c_dot(arena, value, "present");
    if (type_is_enum(type) && value->is_known)
        return c_bool(arena, value->known != 0);
    return c_binary(arena, value, "!=", c_zero(b->emitter, type));
}

/* Variables */

void bind_variable(Builder *b, const Variable *variable, CExpr *value)
{
    map_put_pointer(b->arena, &translation_of(b)->variables, variable, value);
}

const char *variable_hint(Builder *b, const Variable *variable)
{
    if (variable->is_unnamed)
        return snake_case(b->arena, c_spelling(b->arena, variable->name));
    return string_equals(variable->name, "this") ? "self" : variable->name;
}

CExpr *bind_parameter(Builder *b, const Variable *variable)
{
    CExpr *name = add_parameter(b, c_type(b->emitter, variable->type), variable_hint(b, variable));
    bind_variable(b, variable, name);
    return name;
}

CExpr *bind_local(Builder *b, const Variable *variable, CExpr *value)
{
    CExpr *name =
        add_pure_local(b, c_type(b->emitter, variable->type), variable_hint(b, variable), value);
    bind_variable(b, variable, name);
    return name;
}

/* Locals for intermediate values */

const Expr *without_upcasts(const Expr *expr)
{
    while (expr->kind == EXPR_CONVERT && is_pointer_type(expr->operand->type) &&
           expr->operand->type->kind != TYPE_NULL &&
           type_is_subtype(expr->operand->type, expr->type))
        expr = expr->operand;
    return expr;
}

static const char *call_hint(Builder *b, const Expr *call)
{
    const char *words = snake_case(b->arena, call->call.method->name);
    if (string_starts_with(words, "get_"))
        return words + strlen("get_");
    if (string_starts_with(words, "to_"))
        return words + strlen("to_");
    if (call->call.method->class == NULL)
        return arena_printf(b->arena, "%s_result", words);
    return string_equals(words, "get") ? "item" : words;
}

const char *hint_for(Builder *b, const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_VARIABLE:
        return variable_hint(b, expr->variable);
    case EXPR_FIELD:
        return snake_case(b->arena, c_spelling(b->arena, expr->field.field->name));
    case EXPR_ELEMENT:
        return "element";
    case EXPR_CALL:
        return call_hint(b, expr);
    case EXPR_NEW:
        return arena_printf(b->arena, "new_%s", snake_case(b->arena, expr->type->class->name));
    case EXPR_NEW_ARRAY:
    case EXPR_ARRAY:
        return "array";
    case EXPR_CONCAT:
        return "text";
    case EXPR_CONVERT:
        return hint_for(b, expr->operand);
    case EXPR_BINARY:
        return expr->binary.op == OP_DIVIDE      ? "quotient"
               : expr->binary.op == OP_REMAINDER ? "rest"
               : expr->binary.op == OP_EQUALS    ? "are_equal"
                                                 : "value";
    default:
        return "value";
    }
}

CExpr *hold(Builder *b, const Expr *expr, CExpr *value)
{
    Translation *t = translation_of(b);
    bool is_named = t->named_expr == expr;
    CExpr *local = add_local(b, c_type(b->emitter, expr->type),
                             is_named ? t->wanted_name : hint_for(b, expr), value);
    if (is_named)
        t->named_value = local;
    return local;
}

CExpr *hold_checked(Builder *b, const Expr *expr, CExpr *call)
{
    CExpr *value = NULL;
    if (expr->type->kind == TYPE_VOID)
        add_expression(b, call);
    else
        value = hold(b, expr, call);
    add_fault_check(b, expr->span);
    return value;
}

/* A long path is not, or each of its null checks would repeat the whole way there. */
static bool is_cheap(const CExpr *value)
{
    enum {
        LONGEST_REPEATED_PATH = 6
    };
    size_t steps = 0;
    for (; value->kind == C_DOT || value->kind == C_ARROW || value->kind == C_CAST;
         value = value->left)
        steps += value->kind == C_ARROW;
    if (steps > LONGEST_REPEATED_PATH)
        return false;
    return (value->kind == C_ATOM && !c_is_name(value, "NULL")) || value->kind == C_LITERAL;
}

CExpr *reusable(Builder *b, const Type *type, CExpr *value, const char *hint)
{
    if (is_cheap(value) || (value->is_never_null && type_is_box(type)))
        return value;
    return add_pure_local(b, c_type(b->emitter, type), hint, value);
}

/* Order of evaluation */

typedef struct Writes {
    bool to_memory, to_locals;
} Writes;

static bool note_writes(void *context, Expr *expr)
{
    Writes *writes = context;
    writes->to_locals |= expr->kind == EXPR_ASSIGN && expr->binary.left->kind == EXPR_VARIABLE;
    writes->to_memory |= (node_effects(expr) & EFFECT_WRITES) != 0;
    return true;
}

static void add_writes_of(Writes *writes, const Expr *expr)
{
    visit_expr(&(Visitor){.expr = note_writes, .context = writes}, (Expr *)expr);
}

bool has_writes(const Expr *expr)
{
    Writes writes = {0};
    add_writes_of(&writes, expr);
    return writes.to_locals || writes.to_memory;
}

static CExpr *kept_across_writes(Builder *b, const Expr *expr, CExpr *value, Writes writes)
{
    if (value->kind == C_LITERAL || value->is_known || c_is_name(value, "NULL") ||
        expr->kind == EXPR_STRING || expr->kind == EXPR_TABLE || expr->kind == EXPR_STATIC_VALUE)
        return value;
    const Expr *source = without_upcasts(expr);
    const CExpr *name = value->kind == C_CAST ? value->left : value;
    bool may_change = writes.to_locals || writes.to_memory;
    if (name->kind == C_ATOM && source->kind == EXPR_VARIABLE)
        may_change = writes.to_locals && source->variable->is_assigned;
    else if (name->kind == C_ATOM)
        may_change = writes.to_locals && source->kind != EXPR_CALL && source->kind != EXPR_NEW;
    return may_change ? hold(b, expr, value) : value;
}

CExpr *kept_across(Builder *b, const Expr *expr, CExpr *value, const Expr *later)
{
    Writes writes = {0};
    add_writes_of(&writes, later);
    return kept_across_writes(b, expr, value, writes);
}

CExprs translate_all(Builder *b, Exprs exprs)
{
    Writes *after = NEW_ARRAY(b->arena, Writes, exprs.count + 1);
    for (size_t i = exprs.count; i-- > 1;) {
        after[i - 1] = after[i];
        add_writes_of(&after[i - 1], exprs.at[i]);
    }
    CExprs values = {0};
    for (size_t i = 0; i < exprs.count; i++)
        PUSH(b->arena, values,
             kept_across_writes(b, exprs.at[i], translate(b, exprs.at[i]), after[i]));
    return values;
}
