/* Which arguments a call leaves open is known here, so each call gets a copy of the query that is
 * compiled for just that. */
#include "check/rules/query_calls.h"

#include "base/text.h"
#include "check/drl/coercion.h"
#include "check/rules/constraints.h"
#include "check/rules/query_table.h"
#include "check/rules/watch.h"
#include "core/build.h"
#include "core/relations.h"

static QueryDefinition *find_called_query(const Clause *clause, const AstPattern *syntax)
{
    QueryDefinition *definition =
        map_get(&clause->set->queries->by_name, last_part(syntax->type.text));
    if (!definition || syntax->from.kind != AST_FROM_MEMORY)
        return NULL;
    /* A query may have the name of the type that it looks for. */
    return !syntax->is_pull && find_class(clause->file->scope, syntax->type.text) ? NULL
                                                                                  : definition;
}

bool report_near_query(Clause *clause, const AstPattern *syntax)
{
    const QueryTable *table = clause->set->queries;
    char first = last_part(syntax->type.text)[0];
    bool is_lower_case = first >= 'a' && first <= 'z';
    if (!syntax->is_pull && !(is_lower_case && syntax->positional.count))
        return false;
    Strings names = {0};
    for (size_t i = 0; i < table->definitions.count; i++)
        PUSH(clause->arena, names, table->definitions.at[i]->syntax->name.text);
    report_error(clause->set->diagnostics, syntax->type.span, "unknown query '%s'%s",
                 syntax->type.text, did_you_mean(clause->arena, syntax->type.text, names));
    return true;
}

/* `$v : parameter` and `parameter == value` name their parameter. */
static AstExpr *find_named_argument(Arena *arena, AstExprs constraints, const char *parameter)
{
    for (size_t i = 0; i < constraints.count; i++) {
        const AstExpr *syntax = constraints.at[i];
        bool binds = syntax->kind == AST_EXPR_BINDING;
        if (!binds && (syntax->kind != AST_EXPR_BINARY || syntax->binary.op != AST_BINARY_EQUAL))
            continue;
        const AstExpr *name = binds ? syntax->binding.value : syntax->binary.left;
        if (name->kind != AST_EXPR_NAME || !string_equals(name->name.text, parameter))
            continue;
        if (!binds)
            return syntax->binary.right;
        AstName bound = syntax->binding.name;
        AstExpr variable = {.kind = AST_EXPR_NAME, .span = bound.span, .name = bound};
        return arena_copy(arena, &variable, sizeof variable);
    }
    return NULL;
}

/* In the order of the parameters. The `;` may be left out. */
static AstExprs list_arguments(Arena *arena, const AstPattern *syntax, const AstQuery *query)
{
    AstExprs arguments = {0};
    for (size_t i = 0; i < syntax->positional.count; i++)
        PUSH(arena, arguments, syntax->positional.at[i]);
    for (size_t i = 0; i < syntax->constraints.count; i++) {
        AstExpr *named = NULL;
        if (arguments.count < query->parameters.count) {
            named = find_named_argument(arena, syntax->constraints,
                                        query->parameters.at[arguments.count]->name.text);
        }
        PUSH(arena, arguments, named ? named : syntax->constraints.at[i]);
    }
    return arguments;
}

static ParameterSet find_open_arguments(const Clause *clause, AstExprs arguments)
{
    ParameterSet open = 0;
    for (size_t i = 0; i < arguments.count && i < MAX_QUERY_PARAMETERS; i++)
        open |= (ParameterSet)is_open_name(clause, arguments.at[i]) << i;
    return open;
}

static Expr *check_argument(Clause *clause, const AstExpr *syntax, const Type *type)
{
    Expr *value = adapt_literal(clause->set, clause->scope, check_value(clause, syntax), type);
    watch_reads(clause, value);
    bool narrows = type_is_reference(value->type) && type_is_subtype(type, value->type);
    return narrows ? make_cast(clause->scope, syntax->span, value, type)
                   : coerce(clause->scope, value, type);
}

static void refuse_arguments(Clause *clause, const AstPattern *syntax, const AstQuery *query,
                             AstExprs arguments)
{
    size_t count = query->parameters.count;
    report_error(clause->set->diagnostics, syntax->type.span,
                 "query '%s' takes %zu argument%s, not %zu", query->name.text, count,
                 count == 1 ? "" : "s", arguments.count);
    for (size_t i = 0; i < arguments.count; i++) {
        if (is_open_name(clause, arguments.at[i]))
            bind_name(clause, arguments.at[i]->name, true, expr_error(clause->arena, syntax->span));
    }
}

static void add_call(Clause *clause, const AstPattern *syntax, QueryDefinition *definition,
                     AstExprs arguments, Conjunction *into)
{
    ParameterSet open = find_open_arguments(clause, arguments);
    Exprs given = {0};
    for (size_t i = 0; i < arguments.count; i++) {
        if (!parameter_is_in(open, i)) {
            PUSH(clause->arena, given,
                 check_argument(clause, arguments.at[i], definition->parameter_types.at[i]));
        }
    }
    Expr *row =
        add_query_call(clause, find_called_variant(definition, open), given, syntax->span, into);
    Condition *condition = into->conditions.at[into->conditions.count - 1];
    condition->call.is_pull = syntax->is_pull;
    for (size_t i = 0, column = 0; i < arguments.count; i++) {
        if (!parameter_is_in(open, i))
            continue;
        AstName name = arguments.at[i]->name;
        Expr *value =
            expr_field(clause->arena, name.span, row, row->type->class->fields.at[column++]);
        add_test(clause, &condition->tests, bind_name(clause, name, true, value), name.span);
    }
}

bool check_query_call(Clause *clause, const AstPattern *syntax, Conjunction *into)
{
    QueryDefinition *definition = find_called_query(clause, syntax);
    if (!definition)
        return false;
    if (syntax->binding.text) {
        report_unsupported(clause->set, syntax->binding.span, "bindings of a whole query call");
        bind_name(clause, syntax->binding, false, expr_error(clause->arena, syntax->span));
    }
    AstExprs arguments = list_arguments(clause->arena, syntax, definition->syntax);
    if (arguments.count == definition->parameter_types.count)
        add_call(clause, syntax, definition, arguments, into);
    else
        refuse_arguments(clause, syntax, definition->syntax, arguments);
    return true;
}

static bool only_unifies(Clause *clause, const AstCondition *condition)
{
    const AstPattern *pattern =
        condition->kind == AST_CONDITION_PATTERN ? condition->pattern : NULL;
    if (!pattern || pattern->from.kind != AST_FROM_MEMORY || find_called_query(clause, pattern))
        return false;
    for (size_t i = 0; i < pattern->positional.count; i++) {
        AstExprKind kind = pattern->positional.at[i]->kind;
        if (kind != AST_EXPR_NAME && kind != AST_EXPR_LITERAL)
            return false;
    }
    for (size_t i = 0; i < pattern->constraints.count; i++) {
        const AstExpr *constraint = pattern->constraints.at[i];
        if (constraint->kind != AST_EXPR_BINDING || !constraint->binding.unifies)
            return false;
    }
    return true;
}

bool should_postpone_call(Clause *clause, const AstCondition *first, const AstCondition *second)
{
    if (!clause->query || first->kind != AST_CONDITION_PATTERN)
        return false;
    const QueryDefinition *called = find_called_query(clause, first->pattern);
    if (!called || called != clause->query->definition)
        return false;
    AstExprs arguments = list_arguments(clause->arena, first->pattern, called->syntax);
    for (size_t i = 0; i < arguments.count; i++) {
        const AstExpr *argument = arguments.at[i];
        const Binding *binding = argument->kind == AST_EXPR_NAME
                                     ? find_binding(clause->bindings, argument->name.text)
                                     : NULL;
        bool is_passed_on =
            binding && binding->value && is_own_argument(clause->query, binding->value);
        if (!is_open_name(clause, argument) && !is_passed_on)
            return false;
    }
    return find_open_arguments(clause, arguments) && only_unifies(clause, second);
}
