/* Follows each input's `then` part through all that it calls. */
#include "check/rules/inputs.h"

#include "base/text.h"
#include "core/build.h"
#include "core/relations.h"
#include "core/walk.h"

typedef struct Survey {
    RuleSet *set;
    const Query *input;
    Methods methods; /* that it leads to */
    Map seen;
} Survey;

static void note_method(Survey *survey, Method *method)
{
    if (map_get_pointer(&survey->seen, method))
        return;
    map_put_pointer(survey->set->arena, &survey->seen, method, method);
    PUSH(survey->set->arena, survey->methods, method);
}

/* A lambda counts where it is made: a call of its interface would lead to those of every rule. */
static void note_callees(Survey *survey, const Expr *call)
{
    Method *method = call->call.method;
    note_method(survey, method);
    for (size_t i = 0; call->is_virtual && i < method->overriders.count; i++)
        if (method->overriders.at[i]->class->origin != ORIGIN_GENERATED)
            note_method(survey, method->overriders.at[i]);
    if (call->kind == EXPR_NEW && method->class->origin == ORIGIN_GENERATED)
        for (size_t i = 0; i < method->class->methods.count; i++)
            note_method(survey, method->class->methods.at[i]);
}

static void refuse_logical(const Survey *survey, const Expr *call)
{
    bool is_inside = call->span.source == survey->input->span.source;
    report_error(survey->set->diagnostics, is_inside ? call->span : survey->input->apply->span,
                 "input '%s' cannot use insertLogical: no match stays to support the fact; use "
                 "insert, or derive it in a rule",
                 survey->input->name);
}

/* Candidates of a type such as Object are tested as they are drawn from. */
static void check_candidates(RuleSet *set, Expr *candidates)
{
    const Type *type = find_element_type(set->checker, without_conversions(candidates)->type);
    if (!type || type->kind == TYPE_ERROR || is_scalar(type) || type_is_object(type) ||
        type_is_class(type, "java.lang.Enum") ||
        (type->class && type->class->kind == CLASS_INTERFACE &&
         !class_has_ancestor(type->class, "java.lang.Iterable")))
        return;
    report_error(set->diagnostics, candidates->span,
                 "candidates are numbers, booleans, strings or enums, not %s; pick among their "
                 "names or positions",
                 type_text(set->arena, type));
}

static bool survey_call(void *context, Expr *expr)
{
    Survey *survey = context;
    if (expr->kind != EXPR_CALL && expr->kind != EXPR_NEW)
        return true;
    const Method *method = expr->call.method;
    if (method->native && string_equals(method->native, "drl_insert_logical"))
        refuse_logical(survey, expr);
    if (method->class && class_is_named(method->class, "drl2c.chance") &&
        string_equals(method->name, "pick"))
        check_candidates(survey->set, expr->call.arguments.at[0]);
    note_callees(survey, expr);
    return true;
}

void check_input_calls(RuleSet *set)
{
    for (size_t i = 0; i < set->program->queries.count; i++) {
        Survey survey = {.set = set, .input = set->program->queries.at[i]};
        if (survey.input->apply)
            note_method(&survey, survey.input->apply);
        for (size_t k = 0; k < survey.methods.count; k++)
            visit_stmt(&(Visitor){.expr = survey_call, .context = &survey},
                       survey.methods.at[k]->body);
    }
}
