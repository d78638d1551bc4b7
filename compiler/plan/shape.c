/* Small questions about expressions that several parts of the planner ask. */
#include "plan/planner.h"

#include "core/walk.h"
#include "lower/effects.h"

#include <string.h>

#define FIRST_SHAPE UINT64_C(0xcbf29ce484222325)

static void mix(uint64_t *shape, uint64_t value)
{
    *shape = (*shape ^ value) * UINT64_C(0x100000001b3);
    *shape ^= *shape >> 29;
}

static void mix_text(uint64_t *shape, const char *text)
{
    for (; *text != '\0'; text++)
        mix(shape, (unsigned char)*text);
}

static bool mix_node(void *context, Expr *expr)
{
    uint64_t *shape = context;
    uint64_t bits = 0;
    mix(shape, expr->kind);
    switch (expr->kind) {
    case EXPR_INTEGER:
        mix(shape, (uint64_t)expr->integer);
        break;
    case EXPR_REAL:
        memcpy(&bits, &expr->real, sizeof bits);
        mix(shape, bits);
        break;
    case EXPR_STRING:
        mix_text(shape, expr->string.bytes);
        break;
    case EXPR_STATIC_VALUE:
        mix_text(shape, expr->static_value->arguments);
        break;
    case EXPR_TABLE:
        mix_text(shape, expr->table->pattern);
        break;
    case EXPR_ENUM_CONSTANT:
        mix(shape, expr->constant->ordinal);
        break;
    case EXPR_FIELD:
        mix_text(shape, expr->field.field->name);
        break;
    case EXPR_CALL:
        mix_text(shape, expr->call.method->name);
        break;
    case EXPR_UNARY:
    case EXPR_BINARY:
        mix(shape, expr->binary.op);
        break;
    default:
        break;
    }
    return true;
}

uint64_t expr_shape(Expr *expr)
{
    uint64_t shape = FIRST_SHAPE;
    visit_expr(&(Visitor){.expr = mix_node, .context = &shape}, expr);
    return shape;
}

static bool mix_form_of_node(void *form, Expr *expr)
{
    const Class *class = expr->type != NULL ? expr->type->class : NULL;
    mix_text(form, class != NULL ? class->qualified_name : "");
    if (expr->kind < EXPR_INTEGER || expr->kind > EXPR_ENUM_CONSTANT)
        return mix_node(form, expr);
    mix(form, expr->kind);
    return true;
}

static bool mix_form_of_statement(void *form, Stmt *stmt)
{
    mix(form, stmt->kind);
    return true;
}

uint64_t expr_form(Expr *expr)
{
    uint64_t form = FIRST_SHAPE;
    visit_expr(&(Visitor){mix_form_of_node, mix_form_of_statement, &form}, expr);
    return form;
}

uint64_t stmt_form(Stmt *stmt)
{
    uint64_t form = FIRST_SHAPE;
    visit_stmt(&(Visitor){mix_form_of_node, mix_form_of_statement, &form}, stmt);
    return form;
}

ShapeKey key_of_shape(uint64_t shape)
{
    ShapeKey key = {0};
    for (size_t i = 0; shape != 0; i++, shape >>= 4)
        key.text[i] = (char)('a' + (shape & 15));
    return key;
}

bool expr_acts(const Expr *expr)
{
    return (expr_effects(expr) & (EFFECT_WRITES | EFFECT_CALLS_HOST)) != 0;
}
