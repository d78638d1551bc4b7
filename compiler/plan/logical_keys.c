/* The forecast runs while the match still waits, so it must be safe whatever the consequence would
 * have tested or changed first. */
#include "plan/logical_keys.h"

#include "base/text.h"
#include "core/build.h"
#include "core/relations.h"
#include "core/walk.h"
#include "lower/effects.h"

static bool note_logical_new(void *context, Expr *expr)
{
    Expr **found = context;
    if (*found == NULL && expr->kind == EXPR_CALL && expr->call.method->native != NULL &&
        string_equals(expr->call.method->native, "drl_insert_logical") &&
        without_conversions(expr->call.arguments.at[0])->kind == EXPR_NEW)
        *found = without_conversions(expr->call.arguments.at[0]);
    return *found == NULL;
}

/* A search of a constructor for what it stores in a field. */
typedef struct Store {
    const Field *field;
    const Expr *value;
} Store;

static bool note_store(void *context, Expr *expr)
{
    Store *store = context;
    if (expr->kind == EXPR_ASSIGN && expr->binary.left->kind == EXPR_FIELD &&
        expr->binary.left->field.field == store->field)
        store->value = expr->binary.right;
    return true;
}

/* The argument of the `new` that the field is set to; NULL if there is none. */
static Expr *argument_for(const Expr *made, const Field *field)
{
    const Method *constructor = made->call.method;
    Store store = {field, NULL};
    visit_stmt(&(Visitor){.expr = note_store, .context = &store}, constructor->body);
    for (size_t i = 0; store.value != NULL && i < constructor->parameters.count; i++)
        if (store.value->kind == EXPR_VARIABLE &&
            store.value->variable == constructor->parameters.at[i])
            return made->call.arguments.at[i];
    return NULL;
}

/* Whether it is plain arithmetic on constants and the fields of the stage's own facts. */
static bool is_safe_early(const Stage *stage, const Expr *expr)
{
    if ((node_effects(expr) & ~(unsigned)EFFECT_READS_STATE) != 0 || expr->is_guarded)
        return false;
    switch (expr->kind) {
    case EXPR_INTEGER:
    case EXPR_REAL:
    case EXPR_STRING:
    case EXPR_ENUM_CONSTANT:
        return true;
    case EXPR_FIELD:
        return expr->field.target != NULL && expr->field.target->kind == EXPR_VARIABLE &&
               stage_find_slot(stage, expr->field.target->variable).position != NULL;
    case EXPR_CONVERT:
        return type_is_primitive(expr->operand->type) && is_safe_early(stage, expr->operand);
    case EXPR_BINARY:
        return expr->binary.op <= OP_MULTIPLY && is_safe_early(stage, expr->binary.left) &&
               is_safe_early(stage, expr->binary.right);
    default:
        return false;
    }
}

Keys foretell_logical_keys(Arena *arena, const Plan *plan, const Stage *stage)
{
    const Branch *branch = stage->branch;
    Expr *made = NULL;
    if (!plan->is_for_size && !stage->fires_alike && !stage->network->is_dynamic)
        visit_stmt(&(Visitor){.expr = note_logical_new, .context = &made},
                   branch->consequence->body);
    unsigned kind = made != NULL ? plan_fact_kind(plan, made->type->class) : 0;
    if (kind == 0)
        return (Keys){0};

    Map arguments = {0};
    for (size_t i = 0; i < branch->arguments.count; i++)
        map_put_pointer(arena, &arguments, branch->consequence->parameters.at[i],
                        branch->arguments.at[i]);
    Keys declared = plan->kinds.at[kind - 1].keys, keys = {0};
    for (size_t i = 0; i < declared.count; i++) {
        Expr *argument = argument_for(made, declared.at[i].value->field.field);
        Expr *value = clone_expr(arena, argument, &arguments);
        if (value == NULL || !is_safe_early(stage, value))
            return (Keys){0};
        PUSH(arena, keys, (Key){KEY_VALUE, value});
    }
    return keys;
}
