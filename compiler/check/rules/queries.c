/* A query is checked once for each set of open parameters. */
#include "check/rules/queries.h"

#include "base/text.h"
#include "check/rules/conditions.h"
#include "check/rules/constraints.h"
#include "check/rules/query_table.h"
#include "check/rules/watch.h"
#include "core/build.h"
#include "core/relations.h"

/* ---- Declaring ---- */

static void resolve_parameters(QueryDefinition *definition)
{
    RuleSet *set = definition->file->set;
    Scope *scope = scope_new(definition->file->scope, DIALECT_JAVA, NULL);
    AstVariables parameters = definition->syntax->parameters;
    Strings names = {0};
    for (size_t i = 0; i < parameters.count; i++) {
        const AstVariable *parameter = parameters.at[i];
        if (strings_contain(names, parameter->name.text)) {
            report_error(set->diagnostics, parameter->name.span,
                         "there is already a parameter '%s'", parameter->name.text);
        }
        PUSH(set->arena, names, parameter->name.text);
        PUSH(set->arena, definition->parameter_types,
             parameter->type ? resolve_type(scope, parameter->type) : object_type(set));
    }
}

static void declare_query(RuleFile *file, const AstQuery *syntax)
{
    RuleSet *set = file->set;
    const QueryDefinition *earlier = map_get(&set->queries->by_name, syntax->name.text);
    if (earlier) {
        report_error(set->diagnostics, syntax->name.span, "there is already a query '%s'",
                     syntax->name.text);
        report_note(set->diagnostics, earlier->syntax->name.span, "the first is here");
        return;
    }
    if (syntax->parameters.count > MAX_QUERY_PARAMETERS) {
        report_error(set->diagnostics, syntax->name.span, "a query can have at most %d parameters",
                     MAX_QUERY_PARAMETERS);
        return;
    }
    QueryDefinition *definition = NEW(set->arena, QueryDefinition);
    *definition = (QueryDefinition){.file = file, .syntax = syntax};
    resolve_parameters(definition);
    map_put(set->arena, &set->queries->by_name, syntax->name.text, definition);
    PUSH(set->arena, set->queries->definitions, definition);
    find_called_variant(definition, 0);
}

void declare_queries(RuleSet *set)
{
    set->queries = NEW(set->arena, QueryTable);
    for (size_t i = 0; i < set->files.count; i++) {
        RuleFile *file = set->files.at[i];
        for (size_t j = 0; j < file->syntax->queries.count; j++)
            declare_query(file, file->syntax->queries.at[j]);
    }
}

/* ---- Checking the conditions ---- */

Clause *open_query(QueryVariant *variant)
{
    const QueryDefinition *definition = variant->definition;
    Variable *arguments = variant->query->arguments;
    Clause *clause = new_clause(definition->file, definition->syntax->name.text, DIALECT_JAVA);
    clause->query = variant;
    map_put_pointer(clause->arena, &clause->slots, arguments, arguments);
    for (size_t i = 0; i < definition->parameter_types.count; i++) {
        AstName name = definition->syntax->parameters.at[i]->name;
        Expr *value = NULL;
        if (!parameter_is_in(variant->open, i)) {
            value = expr_field(clause->arena, name.span,
                               expr_variable(clause->arena, name.span, arguments),
                               class_field(arguments->type->class, name.text));
        }
        push_binding(clause, name, definition->parameter_types.at[i], value)->is_parameter = true;
    }
    return clause;
}

CheckedAlternatives check_query_conditions(Clause *clause)
{
    CheckedAlternatives alternatives =
        check_alternatives(clause, clause->query->definition->syntax->conditions);
    finish_watches(clause);
    return alternatives;
}

/* The row's fields are named after the bindings that fill them. */
static Conjunction with_row(Clause *clause, Alternative alternative, Method *new_row)
{
    Span span = clause->query->query->span;
    Exprs values = {0};
    for (size_t i = 0; i < new_row->class->fields.count; i++) {
        const Field *field = new_row->class->fields.at[i];
        const Binding *binding = find_binding(alternative.bindings, field->name);
        if (binding && !binding->value)
            blame_open_parameter(clause->query, binding->name, "gets no value in some branch");
        Expr *value = binding && binding->value ? use_binding(clause, binding, binding->name)
                                                : expr_default(clause->arena, span, field->type);
        PUSH(clause->arena, values, coerce(clause->scope, value, field->type));
    }
    alternative.conjunction.result = expr_new(clause->arena, span, new_row, values);
    return alternative.conjunction;
}

Alternatives with_rows(Clause *clause, CheckedAlternatives alternatives, Method *new_row)
{
    Alternatives branches = {0};
    for (size_t i = 0; i < alternatives.count; i++)
        PUSH(clause->arena, branches, with_row(clause, alternatives.at[i], new_row));
    return branches;
}

/* It can be null unless every alternative binds the name. */
static const Type *column_type(Clause *clause, CheckedAlternatives alternatives,
                               const Binding *first)
{
    const Type *type = first->type;
    for (size_t i = 1; i < alternatives.count; i++) {
        const Binding *binding = find_binding(alternatives.at[i].bindings, first->name.text);
        type = binding ? common_type(clause, type, binding->type)
                       : type_boxed(clause->set->checker, type);
    }
    return type;
}

/* After the parameters, the host's row has what the first branch binds. */
static Method *complete_host_row(Clause *clause, CheckedAlternatives alternatives)
{
    Checker *checker = clause->set->checker;
    Class *row = clause->query->query->row;
    Bindings bindings = list_bindings(clause->arena, alternatives.at[0].bindings, NULL);
    for (size_t i = 0; i < bindings.count; i++) {
        const Binding *binding = bindings.at[i];
        if (!binding->is_parameter) {
            const Type *type = column_type(clause, alternatives, binding);
            class_add_field(checker, row, binding->name.text, type)->span = binding->name.span;
        }
    }
    return class_add_constructor(checker, row, row->fields);
}

/* Checking one may ask for more. */
void check_called_queries(RuleSet *set)
{
    QueryTable *table = set->queries;
    size_t first = table->checked_count;
    while (table->checked_count < table->called.count) {
        QueryVariant *variant = table->called.at[table->checked_count++];
        Clause *clause = open_query(variant);
        CheckedAlternatives alternatives = check_query_conditions(clause);
        if (!variant->new_row)
            variant->new_row = complete_host_row(clause, alternatives);
        variant->query->branches = with_rows(clause, alternatives, variant->new_row);
    }
    for (size_t i = first; i < table->called.count; i++)
        check_left_recursion(table->called.at[i]);
}

/* ---- All of them ---- */

static void report_problems(RuleSet *set, QueryCalls calls)
{
    for (size_t i = 0; i < calls.count; i++) {
        const QueryProblem *problem = calls.at[i]->callee->problem;
        if (!problem)
            continue;
        report_error(set->diagnostics, problem->span, "%s", problem->text);
        report_note(set->diagnostics, calls.at[i]->condition->span, "called from here");
    }
}

void check_queries(RuleSet *set)
{
    QueryTable *table = set->queries;
    check_called_queries(set);
    check_query_chains(set);
    report_problems(set, table->from_rules);
    /* The host's copies were asked for first. */
    for (size_t i = 0; i < table->definitions.count; i++) {
        QueryVariant *host = table->called.at[i];
        if (host->problem)
            report_error(set->diagnostics, host->problem->span, "%s", host->problem->text);
        host->is_used = true;
        PUSH(set->arena, set->program->queries, host->query);
    }
    use_callees(set, table->from_rules);
    for (size_t i = 0; i < table->definitions.count; i++) {
        use_callees(set, table->called.at[i]->calls);
        if (set->is_for_script && !diagnostics_error_count(set->diagnostics))
            add_script_query(table->called.at[i]);
    }
}
