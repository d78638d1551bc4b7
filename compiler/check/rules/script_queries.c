/* The copy of a query that lets a script leave arguments open. */
#include "base/text.h"
#include "check/rules/constraints.h"
#include "check/rules/queries.h"
#include "core/build.h"

/* Scripts get a copy for each subset of the parameters that can be open, up to this many. */
enum {
    MAX_SCRIPT_OPEN_PARAMETERS = 4
};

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
    CheckedAlternatives alternatives = check_query_conditions(clause);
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

void add_script_query(const QueryVariant *host)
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
