/* The totals of an accumulate, and the objects that matches contribute to them. */
#include "check/rules/totals.h"

#include "check/rules/conditions.h"
#include "core/build.h"
#include "core/relations.h"
#include "core/walk.h"

Totals *new_totals(Clause *clause, AstCondition *source, Span span, Conjunction *into)
{
    Totals *totals = NEW(clause->arena, Totals);
    totals->clause = clause;
    totals->source = check_group(clause, source);
    totals->condition = add_condition(clause, into, CONDITION_ACCUMULATE, span);
    totals->condition->accumulate = NEW(clause->arena, Accumulate);
    totals->class = new_role_class(clause->file, span, clause->name, "totals");
    totals->condition->class = totals->class;
    totals->self = new_slot(clause, totals->condition, "totals", totals->class->type);
    totals->is_reversible = true;
    return totals;
}

static Field *add_unique_field(Clause *clause, Class *class, const char *name, const Type *type)
{
    const char *stem = name[0] == '$' && name[1] ? name + 1 : name;
    return class_add_field(clause->set->checker, class,
                           unused_field_name(clause->set->checker, class, stem), type);
}

Expr *add_totals_field(Totals *totals, const char *name, const Type *type)
{
    Field *field = add_unique_field(totals->clause, totals->class, name, type);
    return expr_field(totals->clause->arena, totals->condition->span, totals->self, field);
}

static void add_store(Arena *arena, Stmts *statements, Expr *place, Expr *value)
{
    PUSH(arena, *statements, stmt_expression(arena, expr_assign(arena, value->span, place, value)));
}

Expr *add_totals_value(Totals *totals, const char *name, const Type *type, Expr *value)
{
    Expr *field = add_totals_field(totals, name, type);
    add_store(totals->clause->arena, &totals->start, field, value);
    return field;
}

Variable *add_totals_input(Totals *totals, const char *name, Exprs values)
{
    Clause *clause = totals->clause;
    const Type *type = values.at[0]->type;
    for (size_t i = 1; i < values.count; i++)
        type = common_type(clause, type, values.at[i]->type);
    if (type->kind == TYPE_NULL)
        type = object_type(clause->set);
    TotalsInput input = {new_variable(clause->arena, values.at[0]->span, name, type), {0}};
    for (size_t i = 0; i < values.count; i++)
        PUSH(clause->arena, input.values, coerce(clause->scope, values.at[i], type));
    PUSH(clause->arena, totals->inputs, input);
    return input.variable;
}

Expr *keep_result(Totals *totals, const char *name, Expr *value)
{
    bool is_own_field = value->kind == EXPR_FIELD && value->field.field->class == totals->class;
    if (is_own_field || has_failed(value))
        return value;
    Expr *field = add_totals_field(totals, name, value->type);
    add_store(totals->clause->arena, &totals->finish, field, value);
    return field;
}

/* ---- Contributions ---- */

static Variables variables_in(Totals *totals, Stmts statements)
{
    Arena *arena = totals->clause->arena;
    return free_variables_of_stmt(arena, stmt_block(arena, totals->condition->span, statements));
}

static void drop_unused_inputs(Totals *totals)
{
    Variables added = variables_in(totals, totals->add);
    Variables removed = variables_in(totals, totals->remove);
    size_t count = 0;
    for (size_t i = 0; i < totals->inputs.count; i++) {
        const Variable *variable = totals->inputs.at[i].variable;
        if (has_variable(added, variable) || has_variable(removed, variable))
            totals->inputs.at[count++] = totals->inputs.at[i];
    }
    totals->inputs.count = count;
}

static bool is_own_contribution(const Totals *totals)
{
    if (totals->inputs.count != 1)
        return false;
    const Type *type = totals->inputs.at[0].variable->type;
    return type_is_reference(type) && !type_is_box(type) && !type_is_enum(type);
}

/* A class with a field for each input, or NULL where there is none or one is an object already. */
static Method *new_item_constructor(Totals *totals)
{
    if (!totals->inputs.count || is_own_contribution(totals))
        return NULL;
    Clause *clause = totals->clause;
    Class *item = new_role_class(clause->file, totals->condition->span, clause->name, "item");
    for (size_t i = 0; i < totals->inputs.count; i++) {
        const Variable *input = totals->inputs.at[i].variable;
        add_unique_field(clause, item, input->name, input->type);
    }
    return class_add_constructor(clause->set->checker, item, item->fields);
}

static bool has_small_inputs(const Totals *totals)
{
    size_t words = 0; /* of 32 bits */
    for (size_t i = 0; i < totals->inputs.count; i++) {
        const Type *type = totals->inputs.at[i].variable->type;
        if (!type_is_primitive(type))
            return false;
        words += type->kind == TYPE_LONG || type->kind == TYPE_DOUBLE ? 2 : 1;
    }
    return words <= 2;
}

static Expr *make_contribution(Totals *totals, Method *item_constructor, size_t alternative)
{
    Clause *clause = totals->clause;
    Exprs values = {0};
    for (size_t i = 0; i < totals->inputs.count; i++)
        PUSH(clause->arena, values, totals->inputs.at[i].values.at[alternative]);
    if (item_constructor)
        return expr_new(clause->arena, totals->condition->span, item_constructor, values);
    return values.count
               ? values.at[0]
               : expr_null(clause->arena, totals->condition->span, object_type(clause->set));
}

/* The parameter of `add` or `remove`. Says in `substitutions` where it has each input. One that may
 * be null gets a local in `locals`, so that one test of it lasts. */
static Variable *new_contribution(Totals *totals, Class *item, Variables used, Map *substitutions,
                                  Stmts *locals)
{
    Arena *arena = totals->clause->arena;
    Span span = totals->condition->span;
    if (!totals->inputs.count)
        return new_variable(arena, span, "nothing", object_type(totals->clause->set));
    const Variable *first = totals->inputs.at[0].variable;
    Variable *parameter = item ? new_variable(arena, span, "item", item->type)
                               : arena_copy(arena, first, sizeof *first);
    parameter->is_never_null = item != NULL;
    Expr *object = expr_variable(arena, span, parameter);
    for (size_t i = 0; i < totals->inputs.count; i++) {
        Variable *input = totals->inputs.at[i].variable;
        Expr *value = item ? expr_field(arena, span, object, item->fields.at[i]) : object;
        if (item && has_variable(used, input) &&
            (input->is_assigned || type_is_reference(input->type)))
            PUSH(arena, *locals, stmt_declare(arena, input, value));
        else
            map_put_pointer(arena, substitutions, input, value);
    }
    return parameter;
}

/* ---- Methods ---- */

/* An earlier slot, or a groupby's key, that the totals' code reads. */
typedef struct Capture {
    Variable *variable;
    Field *field; /* NULL if only the constructor reads it */
} Capture;

typedef VEC(Capture) Captures;

static void add_captures(Totals *totals, Stmts statements, bool needs_field, Captures *captures)
{
    Clause *clause = totals->clause;
    Variables variables = variables_in(totals, statements);
    for (size_t i = 0; i < variables.count; i++) {
        Variable *variable = variables.at[i];
        bool is_new =
            variable != totals->condition->slot && (map_get_pointer(&clause->slots, variable) ||
                                                    variable == totals->condition->accumulate->key);
        for (size_t j = 0; j < captures->count; j++)
            is_new &= captures->at[j].variable != variable;
        if (!is_new)
            continue;
        Field *field = needs_field
                           ? add_unique_field(clause, totals->class, variable->name, variable->type)
                           : NULL;
        PUSH(clause->arena, *captures, (Capture){variable, field});
    }
}

/* `substitutions` has those for its parameters. */
static void set_body(Totals *totals, Method *method, Captures captures, Stmts statements,
                     Map *substitutions)
{
    Arena *arena = totals->clause->arena;
    Span span = totals->condition->span;
    Expr *self = expr_variable(arena, span, method->self);
    map_put_pointer(arena, substitutions, totals->condition->slot, self);
    for (size_t i = 0; i < captures.count; i++) {
        if (captures.at[i].field) {
            map_put_pointer(arena, substitutions, captures.at[i].variable,
                            expr_field(arena, span, self, captures.at[i].field));
        }
    }
    method->body = clone_stmt(arena, stmt_block(arena, span, statements), substitutions);
}

static Method *new_totals_method(Totals *totals, const char *name, Variables parameters,
                                 TypeKind result)
{
    return new_method(totals->clause->set->checker, totals->class, METHOD_INSTANCE,
                      totals->condition->span, name, parameters, type_of_kind(result));
}

static Method *add_contribution_method(Totals *totals, Captures captures, Class *item,
                                       const char *name, TypeKind result, Stmts statements)
{
    Map substitutions = {0};
    Variables parameters = {0};
    Stmts body = {0};
    PUSH(totals->clause->arena, parameters,
         new_contribution(totals, item, variables_in(totals, statements), &substitutions, &body));
    for (size_t i = 0; i < statements.count; i++)
        PUSH(totals->clause->arena, body, statements.at[i]);
    Method *method = new_totals_method(totals, name, parameters, result);
    set_body(totals, method, captures, body, &substitutions);
    return method;
}

static Expr *make_start(Totals *totals, Captures captures)
{
    Arena *arena = totals->clause->arena;
    Span span = totals->condition->span;
    Variables parameters = {0};
    Exprs arguments = {0};
    Map substitutions = {0};
    Stmts body = {0};
    for (size_t i = 0; i < captures.count; i++) {
        Variable *captured = captures.at[i].variable;
        Variable *parameter = arena_copy(arena, captured, sizeof *captured);
        Expr *value = expr_variable(arena, span, captured);
        PUSH(arena, parameters, parameter);
        PUSH(arena, arguments, value);
        map_put_pointer(arena, &substitutions, captured, expr_variable(arena, span, parameter));
        if (captures.at[i].field)
            add_store(arena, &body, expr_field(arena, span, totals->self, captures.at[i].field),
                      value);
    }
    for (size_t i = 0; i < totals->start.count; i++)
        PUSH(arena, body, totals->start.at[i]);
    Method *constructor =
        new_method(totals->clause->set->checker, totals->class, METHOD_CONSTRUCTOR, span,
                   totals->class->name, parameters, type_of_kind(TYPE_VOID));
    set_body(totals, constructor, (Captures){0}, body, &substitutions);
    return expr_new(arena, span, constructor, arguments);
}

void finish_totals(Totals *totals)
{
    Arena *arena = totals->clause->arena;
    Span span = totals->condition->span;
    Accumulate *accumulate = totals->condition->accumulate;
    if (!totals->is_reversible)
        totals->remove.count = 0;
    Expr *yes = expr_boolean(arena, span, true);
    PUSH(arena, totals->remove, stmt_return(arena, span, yes));
    bool needs_finish = totals->finish.count > 0 || totals->has_results;
    PUSH(arena, totals->finish,
         stmt_return(arena, span, totals->has_results ? totals->has_results : yes));

    drop_unused_inputs(totals);
    Method *item_constructor = new_item_constructor(totals);
    Class *item = item_constructor ? item_constructor->class : NULL;
    accumulate->small_item = has_small_inputs(totals) ? item : NULL;
    for (size_t i = 0; i < totals->source.count; i++) {
        Expr *result = make_contribution(totals, item_constructor, i);
        totals->source.at[i].conjunction.result =
            accumulate->small_item ? result
                                   : expr_convert(arena, result, object_type(totals->clause->set));
    }
    accumulate->source = conjunctions_of(arena, totals->source);

    Captures captures = {0};
    add_captures(totals, totals->add, true, &captures);
    add_captures(totals, totals->remove, true, &captures);
    add_captures(totals, totals->finish, true, &captures);
    add_captures(totals, totals->start, false, &captures);
    accumulate->start = make_start(totals, captures);
    accumulate->add =
        add_contribution_method(totals, captures, item, "add", TYPE_VOID, totals->add);
    if (totals->is_reversible) {
        accumulate->remove =
            add_contribution_method(totals, captures, item, "remove", TYPE_BOOLEAN, totals->remove);
    }
    if (!needs_finish)
        return;
    accumulate->finish = new_totals_method(totals, "finish", (Variables){0}, TYPE_BOOLEAN);
    set_body(totals, accumulate->finish, captures, totals->finish, &(Map){0});
}
