/* What names, fields and calls mean in a constraint. */
#include "base/text.h"
#include "check/drl/coercion.h"
#include "check/rules/actions.h"
#include "check/rules/constraint_parts.h"
#include "core/build.h"
#include "core/relations.h"
#include "core/walk.h"

Expr *self_at(Clause *clause, Span span)
{
    return copy_with_span(clause, clause->subject->self, span);
}

Expr *find_narrowed(Clause *clause, Scope *scope, Expr *value)
{
    for (size_t i = clause->narrowings.count; i-- > 0;) {
        const Narrowing *narrowing = &clause->narrowings.at[i];
        if (expr_same(without_conversions(narrowing->value), without_conversions(value)))
            return make_cast(scope, value->span, value, narrowing->type);
    }
    return NULL;
}

static Expr *narrow_for_property(Clause *clause, Scope *scope, Expr *target, AstName name)
{
    Expr *narrowed = find_narrowed(clause, scope, target);
    return narrowed && !find_property(scope, target, name) ? narrowed : target;
}

static Expr *narrow_for_call(Clause *clause, Scope *scope, Expr *target, AstName name)
{
    Expr *narrowed = find_narrowed(clause, scope, target);
    return narrowed && !has_method(scope, target->type, name.text) ? narrowed : target;
}

static Expr *find_own_property(Clause *clause, Scope *scope, AstName name)
{
    if (!clause->subject || has_failed(clause->subject->self))
        return NULL;
    Expr *self = narrow_for_property(clause, scope, self_at(clause, name.span), name);
    return find_property(scope, self, name);
}

/* As in Drools, a property hides a binding of the same name. */
Expr *resolve_constraint_name(void *context, Scope *scope, AstName name)
{
    Clause *clause = context;
    Expr *property = find_own_property(clause, scope, name);
    if (property)
        return property;
    const Binding *binding = find_binding(clause->bindings, name.text);
    if (binding)
        return use_binding(clause, binding, name);
    if (clause->subject && has_failed(clause->subject->self))
        return expr_error(clause->arena, name.span);
    return report_hidden_binding(clause, name);
}

void list_constraint_names(void *context, Strings *names)
{
    Clause *clause = context;
    Class *class = clause->subject ? clause->subject->self->type->class : NULL;
    Strings properties = class ? class_properties(clause->set->checker, class) : (Strings){0};
    for (size_t i = 0; i < properties.count; i++)
        PUSH(clause->arena, *names, properties.at[i]);
    list_binding_names(clause->arena, clause->bindings, names);
}

void note_mention(Clause *clause, const AstExpr *syntax)
{
    if (!map_get(&clause->ever_bound, syntax->name.text))
        return; /* spares each property a scan of all bindings */
    const Binding *binding = find_binding(clause->bindings, syntax->name.text);
    if (clause->subject && binding && binding->property && syntax != clause->member_target)
        PUSH(clause->arena, clause->subject->mentioned, binding->property);
}

/* False where `a.b` may be the name of a class or package. */
static bool is_value(Clause *clause, Scope *scope, const AstExpr *syntax)
{
    while (syntax->kind == AST_EXPR_FIELD && !syntax->field.is_null_safe)
        syntax = syntax->field.target;
    if (syntax->kind != AST_EXPR_NAME)
        return syntax->kind != AST_EXPR_SUPER;
    return find_binding(clause->bindings, syntax->name.text) ||
           find_own_property(clause, scope, syntax->name);
}

Expr *check_member_target(Clause *clause, Scope *scope, const AstExpr *syntax, bool is_null_safe)
{
    clause->member_target = syntax;
    Expr *target = check_expr(scope, syntax, NULL);
    if (is_null_safe && !refuse_in_lambda(clause, target, syntax->span))
        guard_test(clause, null_guard(clause->set, target));
    return target;
}

/* The parser gives an OOPath's `../../a` as the member `a` of the member `..` of the name `..`. */
size_t count_steps_back(const AstExpr *syntax)
{
    if (syntax->kind == AST_EXPR_FIELD && string_equals(syntax->field.name.text, ".."))
        return 1 + count_steps_back(syntax->field.target);
    return syntax->kind == AST_EXPR_NAME && string_equals(syntax->name.text, "..");
}

Expr *step_back(Clause *clause, const AstExpr *syntax)
{
    const Subject *subject = clause->subject;
    for (size_t steps = count_steps_back(syntax); subject && steps > 0; steps--)
        subject = subject->previous;
    if (subject)
        return copy_with_span(clause, subject->self, syntax->span);
    report_error(clause->set->diagnostics, syntax->span, "'../' has no earlier step to go back to");
    return expr_error(clause->arena, syntax->span);
}

Expr *check_constraint_field(Clause *clause, Scope *scope, const AstExpr *syntax)
{
    clause->member_target = syntax->field.target;
    if (!syntax->field.is_null_safe &&
        !(clause->narrowings.count && is_value(clause, scope, syntax->field.target)))
        return NULL;
    Expr *target =
        check_member_target(clause, scope, syntax->field.target, syntax->field.is_null_safe);
    if (has_failed(target))
        return target;
    target = narrow_for_property(clause, scope, target, syntax->field.name);
    return copy_with_span(clause, make_property(scope, target, syntax->field.name), syntax->span);
}

Expr *refuse_action(Clause *clause, const AstExpr *syntax)
{
    if (!is_action_call(syntax))
        return NULL;
    report_error(clause->set->diagnostics, syntax->span,
                 "a condition cannot call '%s'; only a consequence can", syntax->call.name.text);
    return expr_error(clause->arena, syntax->span);
}

bool is_eval_call(const AstExpr *syntax)
{
    return syntax->kind == AST_EXPR_CALL && !syntax->call.target &&
           syntax->call.arguments.count == 1 && string_equals(syntax->call.name.text, "eval");
}

static Expr *check_bare_call(Clause *clause, Scope *scope, const AstExpr *syntax)
{
    if (is_eval_call(syntax))
        return check_guarded_test(clause, scope, syntax->call.arguments.at[0]);
    if (clause->subject) {
        Expr *self = self_at(clause, syntax->call.name.span);
        if (has_failed(self))
            return self;
        self = narrow_for_call(clause, scope, self, syntax->call.name);
        if (has_method(scope, self->type, syntax->call.name.text))
            return check_call_on(scope, self, syntax);
    }
    return refuse_action(clause, syntax);
}

Expr *check_constraint_call(Clause *clause, Scope *scope, const AstExpr *syntax)
{
    const AstExpr *target_syntax = syntax->call.target;
    if (!target_syntax)
        return check_bare_call(clause, scope, syntax);
    if (syntax->call.is_null_safe || is_value(clause, scope, target_syntax)) {
        Expr *target = check_member_target(clause, scope, target_syntax, syntax->call.is_null_safe);
        return check_call_on(scope, narrow_for_call(clause, scope, target, syntax->call.name),
                             syntax);
    }
    Expr *call = check_java_expr(scope, syntax, NULL);
    if (call->kind == EXPR_CALL && !call->call.target)
        map_put_pointer(clause->arena, &clause->written_static_calls, call, call);
    return call;
}
