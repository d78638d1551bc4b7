/* Makes the copies of queries, and keeps the graph of calls among them. */
#include "check/rules/query_table.h"

#include "check/rules/conditions.h"
#include "core/build.h"
#include "core/relations.h"

bool parameter_is_in(ParameterSet set, size_t index)
{
    return (set >> index & 1) != 0;
}

/* Gives the class a field for each of these parameters. */
static Class *with_parameters(const QueryDefinition *definition, Class *class,
                              ParameterSet parameters)
{
    const AstQuery *syntax = definition->syntax;
    for (size_t i = 0; i < syntax->parameters.count; i++) {
        if (parameter_is_in(parameters, i)) {
            class_add_field(definition->file->set->checker, class,
                            syntax->parameters.at[i]->name.text, definition->parameter_types.at[i]);
        }
    }
    return class;
}

static Class *new_parameter_class(const QueryDefinition *definition, const char *role,
                                  ParameterSet parameters)
{
    AstName name = definition->syntax->name;
    return with_parameters(definition, new_role_class(definition->file, name.span, name.text, role),
                           parameters);
}

/* The host names this type, so it is spelled as the query is in NAME_query_Q and NAME_Q_rows. */
static Class *new_host_row_class(const QueryDefinition *definition, ParameterSet parameters)
{
    AstName name = definition->syntax->name;
    const char *text = arena_printf(definition->file->set->arena, "%s_row", name.text);
    return with_parameters(
        definition, new_generated_class(definition->file->scope, name.span, text), parameters);
}

QueryVariant *new_query_variant(QueryDefinition *definition, QueryUse use, ParameterSet open)
{
    RuleSet *set = definition->file->set;
    const AstQuery *syntax = definition->syntax;
    const char *role = use == QUERY_CALLED ? "call"
                       : use == QUERY_HOST ? "arguments"
                                           : "open_arguments";
    Class *arguments = new_parameter_class(definition, role, ~open);
    if (use == QUERY_HOST_OPEN)
        class_add_field(set->checker, arguments, "open_parameters", type_of_kind(TYPE_LONG));

    Query *query = NEW(set->arena, Query);
    *query =
        (Query){.name = syntax->name.text,
                .span = syntax->span,
                .when_span = span_of_conditions(syntax->conditions),
                .use = use,
                .arguments = new_variable(set->arena, syntax->span, "arguments", arguments->type)};
    query->arguments->is_never_null = true;

    QueryVariant *variant = NEW(set->arena, QueryVariant);
    *variant = (QueryVariant){.definition = definition, .open = open, .query = query};
    variant->new_arguments = class_add_constructor(set->checker, arguments, arguments->fields);
    if (use == QUERY_HOST) {
        query->row = new_host_row_class(definition, ~open);
    } else if (use == QUERY_CALLED) {
        query->row = new_parameter_class(definition, "answer", open);
        variant->new_row = class_add_constructor(set->checker, query->row, query->row->fields);
    }
    return variant;
}

QueryVariant *find_called_variant(QueryDefinition *definition, ParameterSet open)
{
    for (size_t i = 0; i < definition->called.count; i++) {
        if (definition->called.at[i]->open == open)
            return definition->called.at[i];
    }
    RuleSet *set = definition->file->set;
    QueryVariant *variant = new_query_variant(definition, open ? QUERY_CALLED : QUERY_HOST, open);
    PUSH(set->arena, definition->called, variant);
    PUSH(set->arena, set->queries->called, variant);
    return variant;
}

bool is_own_argument(const QueryVariant *variant, Expr *value)
{
    value = without_conversions(value);
    return value->kind == EXPR_FIELD &&
           value->field.field->class == variant->query->arguments->type->class;
}

/* Marks the variant, and all that call it, as unable to run. */
static void blame_variant(QueryVariant *variant, const QueryProblem *problem)
{
    Arena *arena = variant->definition->file->set->arena;
    QueryVariants waiting = {0};
    PUSH(arena, waiting, variant);
    while (waiting.count) {
        QueryVariant *next = waiting.at[--waiting.count];
        if (next->problem)
            continue;
        next->problem = problem;
        for (size_t i = 0; i < next->callers.count; i++)
            PUSH(arena, waiting, next->callers.at[i]->caller);
    }
}

Expr *add_query_call(Clause *clause, QueryVariant *callee, Exprs arguments, Span span,
                     Conjunction *into)
{
    Arena *arena = clause->arena;
    Condition *condition = add_condition(clause, into, CONDITION_CALL, span);
    condition->class = callee->query->row;
    condition->call.query = callee->query;
    condition->call.arguments = expr_new(arena, span, callee->new_arguments, arguments);

    QueryVariant *caller = clause->query;
    QueryCall *call = NEW(arena, QueryCall);
    *call = (QueryCall){.caller = caller, .callee = callee, .condition = condition};
    if (caller) {
        call->forwards = true;
        for (size_t i = 0; i < arguments.count; i++)
            call->forwards &= is_own_argument(caller, arguments.at[i]);
        PUSH(arena, caller->calls, call);
        PUSH(arena, callee->callers, call);
        if (callee->problem)
            blame_variant(caller, callee->problem);
    } else {
        PUSH(arena, clause->set->queries->from_rules, call);
    }
    return new_slot(clause, condition, "answer", callee->query->row->type);
}

void blame_open_parameter(QueryVariant *variant, AstName name, const char *what)
{
    Arena *arena = variant->definition->file->set->arena;
    QueryProblem *problem = NEW(arena, QueryProblem);
    problem->span = name.span;
    problem->text = arena_printf(
        arena, "a call leaves '%s' open, but it %s; bind it with := or as a positional argument",
        name.text, what);
    blame_variant(variant, problem);
}

/* Whether calls that only pass their arguments on lead from `start` to `goal`. */
static bool forwards_to(RuleSet *set, QueryVariant *start, const QueryVariant *goal)
{
    size_t visit = ++set->queries->visit_count;
    QueryVariants waiting = {0};
    PUSH(set->arena, waiting, start);
    while (waiting.count) {
        QueryVariant *next = waiting.at[--waiting.count];
        if (next == goal)
            return true;
        if (next->visit == visit)
            continue;
        next->visit = visit;
        for (size_t i = 0; i < next->calls.count; i++) {
            if (next->calls.at[i]->forwards)
                PUSH(set->arena, waiting, next->calls.at[i]->callee);
        }
    }
    return false;
}

static bool is_whole_branch(const Query *query, const Condition *condition)
{
    for (size_t i = 0; i < query->branches.count; i++) {
        const Conjunction *branch = &query->branches.at[i];
        if (branch->conditions.count == 1 && branch->conditions.at[0] == condition)
            return true;
    }
    return false;
}

/* A call that is equal to one that it is inside gives no rows. That loses nothing where every
 * argument is given, or where its rows would only have been passed on. */
void check_left_recursion(QueryVariant *variant)
{
    RuleSet *set = variant->definition->file->set;
    for (size_t i = 0; i < variant->calls.count; i++) {
        const QueryCall *call = variant->calls.at[i];
        if (!call->forwards || !call->callee->open ||
            is_whole_branch(variant->query, call->condition) ||
            !forwards_to(set, call->callee, variant))
            continue;
        QueryProblem *problem = NEW(set->arena, QueryProblem);
        problem->span = call->condition->span;
        problem->text = arena_printf(set->arena,
                                     "left recursion is not supported: this calls '%s' again with "
                                     "the same arguments; put a pattern that binds one before it",
                                     variant->query->name);
        blame_variant(variant, problem);
    }
}

/* Gives the call at which a chain grows too long, or NULL. A call back into the chain ends it. */
static const QueryCall *measure_chain(QueryVariant *variant, size_t callers)
{
    if (variant->chain > 0)
        return NULL;
    variant->chain = 1;
    size_t longest = 1;
    for (size_t i = 0; i < variant->calls.count; i++) {
        const QueryCall *call = variant->calls.at[i];
        const QueryCall *excess =
            callers + 1 < MAX_QUERY_CHAIN ? measure_chain(call->callee, callers + 1) : call;
        if (excess || call->callee->chain >= MAX_QUERY_CHAIN)
            return excess ? excess : call;
        if (call->callee->chain >= longest)
            longest = call->callee->chain + 1;
    }
    variant->chain = longest;
    return NULL;
}

void check_query_chains(RuleSet *set)
{
    const QueryCall *excess = NULL;
    for (size_t i = 0; !excess && i < set->queries->called.count; i++)
        excess = measure_chain(set->queries->called.at[i], 0);
    if (excess)
        report_error(set->diagnostics, excess->condition->span,
                     "more than %d different queries call each other in a chain here; merge some",
                     MAX_QUERY_CHAIN);
}

void use_callees(RuleSet *set, QueryCalls calls)
{
    QueryCalls waiting = {0};
    for (size_t i = 0; i < calls.count; i++)
        PUSH(set->arena, waiting, calls.at[i]);
    for (size_t next = 0; next < waiting.count; next++) {
        QueryVariant *callee = waiting.at[next]->callee;
        if (callee->is_used)
            continue;
        callee->is_used = true;
        PUSH(set->arena, set->program->queries, callee->query);
        for (size_t i = 0; i < callee->calls.count; i++)
            PUSH(set->arena, waiting, callee->calls.at[i]);
    }
}
