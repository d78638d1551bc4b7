/* Under --line-directives a rule's bindings are variables, whether or not the code reads them, so
 * that a debugger can print them. */
#include "emit/rules/bindings.h"

#include "base/text.h"
#include "core/build.h"
#include "core/walk.h"

static bool note_call(void *has_call, Expr *expr)
{
    *(bool *)has_call |= expr->kind == EXPR_CALL || expr->kind == EXPR_NEW ||
                         expr->kind == EXPR_NEW_ARRAY || expr->kind == EXPR_ARRAY ||
                         expr->kind == EXPR_CONCAT || expr->kind == EXPR_LET;
    return true;
}

/* Showing a binding must not change what the rules do. */
static bool can_show(Builder *b, Expr *value, Variables slots)
{
    bool has_call = false;
    visit_expr(&(Visitor){.expr = note_call, .context = &has_call}, value);
    if (has_call || translation_may_fault(value))
        return false;
    Variables read = free_variables_of_expr(b->arena, value);
    for (size_t i = 0; i < read.count; i++)
        if (!has_variable(slots, read.at[i]))
            return false;
    return true;
}

/* The bindings over these slots, but for those named like one of `present`. */
static BoundNames showable(Builder *b, Variables slots, Variables present)
{
    BoundNames shown = {0};
    Map taken = {0};
    for (size_t i = 0; i < present.count; i++)
        map_put(b->arena, &taken, present.at[i]->name, present.at[i]);
    for (size_t i = 0; i < slots.count && b->emitter->options->line_directives; i++) {
        for (size_t k = 0; k < slots.at[i]->bound_names.count; k++) {
            BoundName bound = slots.at[i]->bound_names.at[k];
            if (map_get(&taken, bound.name) != NULL || !can_show(b, bound.value, slots))
                continue;
            map_put(b->arena, &taken, bound.name, bound.value);
            PUSH(b->arena, shown, bound);
        }
    }
    return shown;
}

void show_bindings(Builder *b, Variables slots)
{
    BoundNames shown = showable(b, slots, slots);
    for (size_t i = 0; i < shown.count; i++) {
        Expr *value = shown.at[i].value;
        CExpr *local =
            add_local(b, c_type(b->emitter, value->type), shown.at[i].name, translate(b, value));
        add_expression(b, c_cast(b->arena, "void", local));
    }
}

void bind_slot_parameters(Builder *b, Variables slots)
{
    Arena *arena = b->arena;
    BoundNames shown = showable(b, slots, slots);
    for (size_t i = 0; i < slots.count; i++) {
        /* A fact that has no binding is named after its class, as a binding may be. */
        const char *name = c_spelling(arena, variable_hint(b, slots.at[i]));
        bool gives_way = false;
        for (size_t k = 0; k < shown.count; k++)
            gives_way |= string_equals(name, c_spelling(arena, shown.at[k].name));
        if (gives_way)
            bind_variable(b, slots.at[i],
                          add_parameter(b, c_type(b->emitter, slots.at[i]->type),
                                        arena_printf(arena, "%s_fact", name)));
        else
            bind_parameter(b, slots.at[i]);
    }
    show_bindings(b, slots);
}

const Branch *with_all_bindings(Builder *b, const Branch *branch)
{
    Arena *arena = b->arena;
    if (!b->emitter->options->line_directives)
        return branch;
    Variables slots = {0};
    for (size_t i = 0; i < branch->when.conditions.count; i++)
        if (branch->when.conditions.at[i]->slot != NULL)
            PUSH(arena, slots, branch->when.conditions.at[i]->slot);
    BoundNames shown = showable(b, slots, branch->consequence->parameters);

    Branch *copy = arena_copy(arena, branch, sizeof *branch);
    /* Its function is known by its address, which the scratch arena would give out again. */
    Method *method = arena_copy(b->emitter->arena, branch->consequence, sizeof *method);
    copy->consequence = method;
    method->parameters = (Variables){0};
    copy->arguments = (Exprs){0};
    for (size_t i = 0; i < branch->arguments.count; i++) {
        PUSH(arena, method->parameters, branch->consequence->parameters.at[i]);
        PUSH(arena, copy->arguments, branch->arguments.at[i]);
    }
    for (size_t i = 0; i < shown.count; i++) {
        Expr *value = shown.at[i].value;
        PUSH(arena, method->parameters,
             new_variable(arena, value->span, shown.at[i].name, value->type));
        PUSH(arena, copy->arguments, value);
    }
    return copy;
}
