/* Makes calls direct and inlines plain getters and setters. Nodes are changed in place, which is
 * safe for shared ones because nothing here depends on a node's surroundings. */
#include "lower/accessors.h"

#include "core/build.h"
#include "core/relations.h"

typedef struct Inliner {
    Arena *arena;
    const Program *program;
} Inliner;

static Expr *without_upcasts(Expr *expr)
{
    while (expr->kind == EXPR_CONVERT && type_is_subtype(expr->operand->type, expr->type))
        expr = expr->operand;
    return expr;
}

/* What every object of the class runs for `method`; NULL if they differ. */
static Method *sole_implementation(const Program *program, const Class *class, Method *method)
{
    if (method->overriders.count == 0)
        return method->is_abstract ? NULL : method;
    if (!class || class->origin == ORIGIN_LIBRARY || class->kind == CLASS_INTERFACE)
        return NULL;
    Method *sole = class_implementation(class, method);
    for (size_t i = 0; sole && i < program->classes.count; i++) {
        const Class *other = program->classes.at[i];
        if (class_is_subclass(other, class) && class_implementation(other, method) != sole)
            return NULL;
    }
    return sole && sole->body ? sole : NULL;
}

static void make_direct(const Inliner *inliner, Expr *call)
{
    Method *method = call->call.method;
    /* The runtime has classes of its own that override Object's methods. */
    if (method->class == inliner->program->object && method->overriders.count == 0)
        return;
    Expr *target = without_upcasts(call->call.target);
    Method *sole = sole_implementation(inliner->program, target->type->class, method);
    if (!sole || !type_same(sole->result, method->result))
        return;
    if (sole != method)
        call->call.target = expr_convert(inliner->arena, target, sole->class->type);
    call->call.method = sole;
    call->is_virtual = false;
}

/* NULL unless the body has exactly one statement. */
static const Stmt *sole_statement(const Stmt *body)
{
    while (body && body->kind == STMT_BLOCK)
        body = body->block.count == 1 ? body->block.at[0] : NULL;
    return body;
}

static bool is_variable(const Expr *expr, const Variable *variable)
{
    return expr->kind == EXPR_VARIABLE && expr->variable == variable;
}

/* Whether it is a field of `this`, or a static one in a static method. */
static bool is_own_field(const Method *method, const Expr *expr)
{
    if (!expr || expr->kind != EXPR_FIELD)
        return false;
    if (!expr->field.target)
        return !method->self;
    return is_variable(without_upcasts(expr->field.target), method->self);
}

const Expr *plain_getter_value(const Method *method)
{
    const Stmt *statement = sole_statement(method->body);
    bool only_returns =
        statement && statement->kind == STMT_RETURN && method->parameters.count == 0;
    return only_returns && is_own_field(method, statement->value) ? statement->value : NULL;
}

/* The accessor's field, of the call's target. */
static Expr field_of_target(Arena *arena, const Expr *call, const Expr *own_field)
{
    Expr access = *own_field;
    access.span = call->span;
    if (call->call.target)
        access.field.target = expr_convert(arena, call->call.target, own_field->field.target->type);
    return access;
}

static void inline_call(Arena *arena, Expr *call)
{
    const Method *method = call->call.method;
    const Stmt *statement = sole_statement(method->body);
    if (!statement || method->kind == METHOD_CONSTRUCTOR)
        return;
    const Expr *value = plain_getter_value(method);
    if (value && type_same(value->type, call->type)) {
        *call = field_of_target(arena, call, value);
    } else if (statement->kind == STMT_EXPRESSION && method->parameters.count == 1) {
        const Expr *store = statement->value;
        if (store->kind == EXPR_ASSIGN && is_own_field(method, store->binary.left) &&
            is_variable(store->binary.right, method->parameters.at[0])) {
            Expr *place = NEW(arena, Expr);
            *place = field_of_target(arena, call, store->binary.left);
            *call = *expr_assign(arena, call->span, place, call->call.arguments.at[0]);
        }
    }
}

static bool simplify(void *context, Expr *expr)
{
    const Inliner *inliner = context;
    if (expr->kind != EXPR_CALL)
        return true;
    if (expr->is_virtual)
        make_direct(inliner, expr);
    if (!expr->is_virtual)
        inline_call(inliner->arena, expr);
    return true;
}

void inline_accessors(Arena *arena, Program *program, const CodeRoots *roots)
{
    Inliner inliner = {arena, program};
    const Visitor visitor = {.expr = simplify, .context = &inliner};
    visit_code(&visitor, roots);
    for (size_t i = 0; i < roots->slots.count; i++)
        for (size_t k = 0; k < roots->slots.at[i]->bound_names.count; k++)
            visit_expr(&visitor, roots->slots.at[i]->bound_names.at[k].value);
}
