/* A consequence is a function whose parameters are the bindings that it uses. */
#include "check/rules/consequences.h"

#include "base/text.h"
#include "check/rules/actions.h"
#include "check/rules/unused_bindings.h"
#include "core/build.h"
#include "core/relations.h"
#include "core/walk.h"

typedef struct Body {
    Clause *clause;
    Actions actions;
    Variables parameters;
} Body;

/* A box or an enum stays the object that its slot holds, so that it can be deleted. */
static Expr *passed_value(const Binding *binding)
{
    Expr *value = binding->value;
    bool is_slot = value->kind == EXPR_CONVERT && value->operand->kind == EXPR_VARIABLE &&
                   type_is_object(value->operand->type) &&
                   (type_is_box(value->type) || type_is_enum(value->type));
    return is_slot ? value->operand : value;
}

static bool is_never_null(const Expr *value)
{
    if (value->kind == EXPR_CONVERT)
        return type_is_primitive(value->operand->type) || is_never_null(value->operand);
    return value->kind == EXPR_VARIABLE && value->variable->is_never_null;
}

static Variable *find_parameter(Body *body, const Binding *binding)
{
    for (size_t i = 0; i < body->parameters.count; i++) {
        if (string_equals(body->parameters.at[i]->name, binding->name.text))
            return body->parameters.at[i];
    }
    const Expr *value = passed_value(binding);
    Variable *parameter =
        new_variable(body->clause->arena, binding->name.span, binding->name.text, value->type);
    parameter->is_never_null = is_never_null(value);
    PUSH(body->clause->arena, body->parameters, parameter);
    return parameter;
}

static Expr *resolve_binding(void *context, Scope *scope, AstName name)
{
    (void)scope;
    Body *body = context;
    Arena *arena = body->clause->arena;
    const Binding *binding = find_binding(body->clause->bindings, name.text);
    if (!binding)
        return report_hidden_binding(body->clause, name);
    note_use(body->clause, name.text);
    if (has_failed(binding->value))
        return expr_error(arena, name.span);
    return expr_convert(arena, expr_variable(arena, name.span, find_parameter(body, binding)),
                        binding->value->type);
}

static void list_names(void *context, Strings *names)
{
    const Body *body = context;
    list_binding_names(body->clause->arena, body->clause->bindings, names);
}

static Expr *check_body_expr(void *context, Scope *scope, const AstExpr *syntax)
{
    return check_action(&((Body *)context)->actions, scope, syntax);
}

static Stmt *check_body_stmt(void *context, Scope *scope, const AstStmt *syntax)
{
    return check_modify(&((Body *)context)->actions, scope, syntax);
}

static Method *check_version(Clause *clause, const Rule *rule, const Consequence *consequence)
{
    Body *body = NEW(arena_scratch(clause->arena), Body);
    body->clause = clause;
    body->actions = (Actions){clause->file, rule, find_changes(clause->set, consequence->body)};
    Hooks hooks = {check_body_expr, check_body_stmt, resolve_binding, list_names, body};
    Scope *scope = scope_new(clause->file->scope, consequence->dialect, &hooks);
    if (rule->is_input)
        scope_allow_chance(scope);
    Stmt *code = check_body(scope, consequence->body);
    for (size_t i = 0; i < body->parameters.count; i++)
        body->parameters.at[i]->is_never_null &= !body->parameters.at[i]->is_assigned;

    const char *name = consequence->name.text ? arena_printf(clause->arena, "%s %s", rule->name,
                                                             consequence->name.text)
                                              : rule->name;
    Method *method = new_method(clause->set->checker, NULL, METHOD_STATIC, consequence->body->span,
                                name, body->parameters, type_of_kind(TYPE_VOID));
    method->body = code;
    return method;
}

/* An Object may stand for any box or enum, so that says nothing of how it was used. */
static bool can_share(const Clause *clause, const Method *version)
{
    for (size_t i = 0; i < version->parameters.count; i++) {
        const Variable *parameter = version->parameters.at[i];
        const Binding *binding = find_binding(clause->bindings, parameter->name);
        if (!binding || type_is_object(parameter->type) ||
            !type_same(passed_value(binding)->type, parameter->type) ||
            (parameter->is_never_null && !is_never_null(binding->value)))
            return false;
    }
    return true;
}

void attach_consequence(Clause *clause, const Rule *rule, Consequence *consequence, Branch *branch)
{
    Method *method = NULL;
    for (size_t i = 0; i < consequence->versions.count && !method; i++) {
        if (can_share(clause, consequence->versions.at[i]))
            method = consequence->versions.at[i];
    }
    if (!method) {
        method = check_version(clause, rule, consequence);
        PUSH(clause->arena, consequence->versions, method);
    }
    branch->consequence = method;
    for (size_t i = 0; i < method->parameters.count; i++) {
        const Binding *binding = find_binding(clause->bindings, method->parameters.at[i]->name);
        PUSH(clause->arena, branch->arguments,
             clone_expr(clause->arena, passed_value(binding), NULL));
    }
}

void add_rule_branch(Clause *clause, Rule *rule, const Attributes *attributes,
                     const Alternative *alternative, Consequence *consequence)
{
    Branch branch = {.when = alternative->conjunction};
    clause->bindings = alternative->bindings;
    attach_consequence(clause, rule, consequence, &branch);
    check_branch_attributes(clause, attributes, &branch);
    PUSH(clause->arena, rule->branches, branch);
}
