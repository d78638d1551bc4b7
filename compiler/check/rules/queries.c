/* A query is checked once for each set of open parameters. */
#include "check/rules/queries.h"

#include "base/text.h"
#include "check/rules/conditions.h"
#include "check/rules/constraints.h"
#include "check/rules/query_table.h"
#include "check/rules/watch.h"
#include "core/build.h"
#include "core/relations.h"

/* Scripts get a copy for each subset of the parameters that can be open, up to this many. */
enum {
    MAX_SCRIPT_OPEN_PARAMETERS = 4
};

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

/* With the parameters bound: the given ones to the fields of the arguments. */
static Clause *open_query(QueryVariant *variant)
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

static CheckedAlternatives check_conditions(Clause *clause)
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

static Alternatives with_rows(Clause *clause, CheckedAlternatives alternatives, Method *new_row)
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
        CheckedAlternatives alternatives = check_conditions(clause);
        if (!variant->new_row)
            variant->new_row = complete_host_row(clause, alternatives);
        variant->query->branches = with_rows(clause, alternatives, variant->new_row);
    }
    for (size_t i = first; i < table->called.count; i++)
        check_left_recursion(table->called.at[i]);
}

/* ---- The copy for scripts ---- */

/* The one branch `query( parameters; )`, which goes on in the copy for calls. */
static CheckedAlternatives delegate(Clause *clause)
{
    QueryVariant *variant = clause->query;
    AstVariables parameters = variant->definition->syntax->parameters;
    Span span = variant->definition->syntax->name.span;
    Exprs given = {0};
    for (size_t i = 0; i < parameters.count; i++) {
        if (!parameter_is_in(variant->open, i))
            PUSH(clause->arena, given,
                 find_binding(clause->bindings, parameters.at[i]->name.text)->value);
    }
    Alternative call = {0};
    variant->calls.count = 0;
    Expr *row = add_query_call(clause, find_called_variant(variant->definition, variant->open),
                               given, span, &call.conjunction);
    Fields columns = row->type->class->fields;
    for (size_t i = 0; i < columns.count; i++) {
        bind_name(clause, (AstName){columns.at[i]->name, span}, true,
                  expr_field(clause->arena, span, row, columns.at[i]));
    }
    call.bindings = clause->bindings;
    CheckedAlternatives alternatives = {0};
    PUSH(clause->arena, alternatives, call);
    return alternatives;
}

/* Where it can, a query that makes calls goes on in its copy for calls, so that recursion stops at
 * the script's own arguments too. */
static Alternatives check_script_branches(QueryVariant *variant)
{
    Clause *clause = open_query(variant);
    CheckedAlternatives alternatives = check_conditions(clause);
    if (variant->calls.count &&
        variant->query->row->fields.count == variant->definition->parameter_types.count)
        alternatives = delegate(clause);
    Alternatives branches = with_rows(clause, alternatives, variant->new_row);
    check_called_queries(clause->set);
    return branches;
}

static Conjunction after_test(Arena *arena, Expr *test, Conjunction branch)
{
    Condition *eval = NEW(arena, Condition);
    *eval = (Condition){.kind = CONDITION_EVAL, .span = test->span, .tests = EXPRS(arena, test)};
    Conjunction tested = {.result = branch.result};
    PUSH(arena, tested.conditions, eval);
    for (size_t i = 0; i < branch.conditions.count; i++)
        PUSH(arena, tested.conditions, branch.conditions.at[i]);
    return tested;
}

static Expr *make_open_test(const Query *query, Arena *arena, Operator op, ParameterSet open)
{
    Fields fields = query->arguments->type->class->fields;
    Expr *asked =
        expr_field(arena, query->span, expr_variable(arena, query->span, query->arguments),
                   fields.at[fields.count - 1]);
    return expr_binary(arena, query->span, op, asked,
                       expr_integer(arena, query->span, TYPE_LONG, (int64_t)open));
}

/* A branch that faults if the script's open arguments are none of the sets that can be. */
static void add_refusal(QueryVariant *script, Expr *is_impossible)
{
    RuleFile *file = script->definition->file;
    Arena *arena = file->set->arena;
    Query *query = script->query;
    Scope *scope = scope_new(file->scope, DIALECT_JAVA, NULL);
    Expr *fault =
        call_library(file->set, scope, query->span, "drl2c.Operators", "refuseOpenArguments",
                     EXPRS(arena, make_string(scope, query->span, query->name)));
    Conjunction nothing = {.result = expr_null(arena, query->span, query->row->type)};
    PUSH(arena, query->branches, after_test(arena, expr_and(arena, is_impossible, fault), nothing));
}

static bool binds_by_itself(const AstCondition *condition, const char *name);

static bool any_binds(AstConditions conditions, const char *name)
{
    for (size_t i = 0; i < conditions.count; i++) {
        if (binds_by_itself(conditions.at[i], name))
            return true;
    }
    return false;
}

static bool any_unifies(AstExprs arguments, const char *name)
{
    for (size_t i = 0; i < arguments.count; i++) {
        const AstExpr *syntax = arguments.at[i];
        while (syntax->kind == AST_EXPR_BINARY && syntax->binary.left->kind != AST_EXPR_NAME)
            syntax = syntax->binary.left;
        if ((syntax->kind == AST_EXPR_NAME && string_equals(syntax->name.text, name)) ||
            (syntax->kind == AST_EXPR_BINDING && string_equals(syntax->binding.name.text, name)))
            return true;
    }
    return false;
}

/* A quick look, which spares most queries the trial of leaving a parameter open. */
static bool binds_by_itself(const AstCondition *condition, const char *name)
{
    if (condition->kind == AST_CONDITION_AND || condition->kind == AST_CONDITION_OR)
        return any_binds(condition->operands, name);
    if (condition->kind == AST_CONDITION_ACCUMULATE) {
        AstAccumulators functions = condition->accumulate->functions;
        for (size_t i = 0; i < functions.count; i++) {
            if (functions.at[i].binding.text && string_equals(functions.at[i].binding.text, name))
                return true;
        }
    }
    if (condition->kind != AST_CONDITION_PATTERN)
        return false;
    const AstPattern *pattern = condition->pattern;
    return (pattern->binding.text && string_equals(pattern->binding.text, name)) ||
           any_unifies(pattern->positional, name) || any_unifies(pattern->constraints, name);
}

static ParameterSet find_openable(const AstQuery *syntax)
{
    ParameterSet openable = 0;
    for (size_t i = 0, count = 0; i < syntax->parameters.count; i++) {
        if (any_binds(syntax->conditions, syntax->parameters.at[i]->name.text) &&
            count++ < MAX_SCRIPT_OPEN_PARAMETERS)
            openable |= (ParameterSet)1 << i;
    }
    return openable;
}

/* One query whose branches each start by testing which arguments are open. */
static void add_script_query(const QueryVariant *host)
{
    RuleSet *set = host->definition->file->set;
    ParameterSet openable = find_openable(host->definition->syntax);
    if (!openable)
        return;
    QueryVariant *script = new_query_variant(host->definition, QUERY_HOST_OPEN, 0);
    Query *query = script->query;
    query->row = host->query->row;
    Expr *is_impossible = NULL;
    for (ParameterSet open = openable; open; open = (open - 1) & openable) {
        QueryVariant *variant = NEW(set->arena, QueryVariant);
        *variant = (QueryVariant){
            .definition = host->definition, .open = open, .query = query, .new_row = host->new_row};
        Alternatives branches = check_script_branches(variant);
        if (variant->problem)
            continue;
        for (size_t i = 0; i < branches.count; i++) {
            Expr *is_asked = make_open_test(query, set->arena, OP_EQUAL, open);
            PUSH(set->arena, query->branches, after_test(set->arena, is_asked, branches.at[i]));
        }
        is_impossible = expr_and(set->arena, is_impossible,
                                 make_open_test(query, set->arena, OP_NOT_EQUAL, open));
        use_callees(set, variant->calls);
    }
    if (!is_impossible)
        return;
    add_refusal(script, is_impossible);
    PUSH(set->arena, set->program->queries, query);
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
