/* Connects an accumulate's source, functions and results through its totals. */
#include "check/rules/accumulate.h"

#include "base/text.h"
#include "check/drl/coercion.h"
#include "check/rules/accumulators.h"
#include "check/rules/constraints.h"
#include "check/rules/watch.h"
#include "core/build.h"
#include "core/relations.h"
#include "core/walk.h"

/* Its value in each alternative of the source. */
static Exprs check_in_source(Totals *totals, const AstExpr *syntax)
{
    Clause *clause = totals->clause;
    const Binding *outer = clause->bindings;
    Exprs values = {0};
    for (size_t i = 0; i < totals->source.count; i++) {
        clause->bindings = totals->source.at[i].bindings;
        Expr *value = check_value(clause, syntax);
        watch_reads(clause, value);
        PUSH(clause->arena, values, value);
    }
    clause->bindings = outer;
    return values;
}

/* Results are objects in Drools, so `$count.intValue()` must work. */
static Expr *boxed(Clause *clause, Expr *value)
{
    return coerce(clause->scope, value, type_boxed(clause->set->checker, value->type));
}

/* Without a result there is no match. */
static Expr *keep_only_result(Totals *totals, const char *name, AccumulatorResult result)
{
    Expr *value = keep_result(totals, name, result.value);
    totals->has_results = result.exists;
    return boxed(totals->clause, value);
}

/* One of several results is null where it does not exist. */
static Expr *keep_nullable_result(Totals *totals, const char *name, AccumulatorResult result)
{
    Clause *clause = totals->clause;
    if (!result.exists || type_is_reference(result.value->type))
        return boxed(clause, keep_result(totals, name, result.value));
    Expr *value = boxed(clause, result.value);
    Expr *none = expr_null(clause->arena, value->span, value->type);
    return keep_result(totals, name,
                       expr_conditional(clause->arena, value->span, result.exists, value, none));
}

/* For a result that the user's code works out. */
static Expr *keep_unless_null(Totals *totals, const char *name, Expr *result)
{
    Expr *value = keep_result(totals, name, result);
    totals->has_results = null_guard(totals->clause->set, value);
    return boxed(totals->clause, value);
}

static Expr *check_function(Totals *totals, const AstAccumulator *syntax, bool is_alone)
{
    Clause *clause = totals->clause;
    if (syntax->arguments.count > 1) {
        report_error(clause->set->diagnostics, syntax->arguments.at[1]->span,
                     "an accumulate function takes one argument");
    }
    Exprs arguments =
        syntax->arguments.count ? check_in_source(totals, syntax->arguments.at[0]) : (Exprs){0};
    AccumulatorResult result = add_accumulator(totals, syntax->function, arguments);
    const char *name = syntax->binding.text ? syntax->binding.text : "result";
    if (!is_alone)
        return keep_nullable_result(totals, name, result);
    if (map_get(&clause->set->accumulators, syntax->function.text))
        return keep_unless_null(totals, name, result.value);
    return keep_only_result(totals, name, result);
}

/* ---- The inline form ---- */

/* A value of a type that a field can have. */
static Expr *check_storable(Totals *totals, Scope *scope, const AstExpr *syntax)
{
    Expr *value = check_expr(scope, syntax, NULL);
    if (value->type->kind == TYPE_NULL || value->type->kind == TYPE_VOID)
        return coerce(scope, value, object_type(totals->clause->set));
    return value;
}

/* `type` is NULL for MVEL's `total = 0`. */
static Expr *add_inline_field(Totals *totals, Scope *scope, const char *name, const AstType *type,
                              const AstExpr *initializer)
{
    if (!initializer)
        return add_totals_field(totals, name, resolve_type(scope, type));
    bool is_inferred =
        !type || (type->kind == AST_TYPE_NAMED && string_equals(type->name.text, "var"));
    if (!is_inferred) {
        const Type *resolved = resolve_type(scope, type);
        return add_totals_value(totals, name, resolved,
                                check_expr_as(scope, initializer, resolved));
    }
    Expr *value = check_storable(totals, scope, initializer);
    return add_totals_value(totals, name, value->type, value);
}

static void add_inline_variable(Totals *totals, Scope *scope, AstName name, const AstType *type,
                                const AstExpr *initializer)
{
    scope_add_alias(scope, name.text,
                    add_inline_field(totals, scope, name.text, type, initializer));
}

/* MVEL's `total = 0`, which declares. */
static const AstExpr *find_first_assignment(Clause *clause, Scope *scope, const AstStmt *syntax)
{
    const AstExpr *value = syntax->kind == AST_STMT_EXPRESSION ? syntax->value : NULL;
    bool declares =
        value && value->kind == AST_EXPR_ASSIGN && value->binary.op == AST_BINARY_NONE &&
        is_open_name(clause, value->binary.left) && !find_local(scope, value->binary.left->name);
    return declares ? value : NULL;
}

/* The locals of `init` are the totals' fields. */
static void check_init(Totals *totals, Scope *scope, const AstStmt *init)
{
    for (size_t i = 0; init && i < init->block.count; i++) {
        const AstStmt *syntax = init->block.at[i];
        const AstExpr *assignment = find_first_assignment(totals->clause, scope, syntax);
        if (assignment) {
            add_inline_variable(totals, scope, assignment->binary.left->name, NULL,
                                assignment->binary.right);
        } else if (syntax->kind == AST_STMT_VARIABLES) {
            for (size_t j = 0; j < syntax->variables.count; j++) {
                const AstVariable *variable = syntax->variables.at[j];
                add_inline_variable(totals, scope, variable->name, variable->type,
                                    variable->initializer);
            }
        } else {
            PUSH(totals->clause->arena, totals->start, check_stmt(scope, syntax));
        }
    }
}

/* A scope in which what every alternative of the source binds is what its match contributed. */
static Scope *new_action_scope(Totals *totals, Scope *outer)
{
    Clause *clause = totals->clause;
    Scope *scope = scope_nested(outer);
    Bindings bindings =
        list_bindings(clause->arena, totals->source.at[0].bindings, clause->bindings);
    for (size_t i = 0; i < bindings.count; i++) {
        AstName name = bindings.at[i]->name;
        Exprs values = {0};
        for (size_t j = 0; j < totals->source.count; j++) {
            const Binding *binding = find_binding(totals->source.at[j].bindings, name.text);
            if (binding)
                PUSH(clause->arena, values, use_binding(clause, binding, name));
        }
        if (values.count == totals->source.count)
            scope_add_variable(scope, add_totals_input(totals, name.text, values));
    }
    return scope;
}

static bool note_return(void *found, Stmt *stmt)
{
    if (stmt->kind == STMT_RETURN)
        *(Stmt **)found = stmt;
    return true;
}

static void check_inline_block(Totals *totals, Scope *scope, const AstStmt *syntax, Stmts *into)
{
    Stmt *action = check_body(scope, syntax);
    Stmt *exit = NULL;
    visit_stmt(&(Visitor){.stmt = note_return, .context = &exit}, action);
    if (exit)
        report_unsupported(totals->clause->set, exit->span, "returns from an accumulate's code");
    PUSH(totals->clause->arena, *into, action);
}

static Expr *check_inline(Totals *totals, const AstAccumulate *syntax)
{
    Scope *scope = new_inline_scope(totals->clause);
    totals->condition->accumulate->has_inline_code = true;
    check_init(totals, scope, syntax->init);
    Scope *action_scope = new_action_scope(totals, scope);
    if (syntax->action)
        check_inline_block(totals, action_scope, syntax->action, &totals->add);
    if (syntax->reverse && syntax->reverse->block.count)
        check_inline_block(totals, action_scope, syntax->reverse, &totals->remove);
    else
        totals->is_reversible = false;
    return keep_unless_null(totals, "result", check_storable(totals, scope, syntax->result));
}

/* ---- groupby ---- */

static Expr *check_key(Totals *totals, const AstExpr *syntax)
{
    Clause *clause = totals->clause;
    Exprs keys = check_in_source(totals, syntax);
    const Type *type = keys.at[0]->type;
    for (size_t i = 1; i < keys.count; i++)
        type = common_type(clause, type, keys.at[i]->type);
    const Type *object = object_type(clause->set);
    if (type->kind == TYPE_NULL)
        type = object;
    for (size_t i = 0; i < keys.count; i++) {
        totals->source.at[i].conjunction.key =
            coerce(clause->scope, coerce(clause->scope, keys.at[i], type), object);
    }
    Variable *key = new_variable(clause->arena, syntax->span, "key", object);
    totals->condition->accumulate->key = key;
    Expr *value = make_cast(clause->scope, syntax->span,
                            expr_variable(clause->arena, syntax->span, key), type);
    return has_failed(value) ? value : boxed(clause, add_totals_value(totals, "key", type, value));
}

/* ---- The forms ---- */

static void check_result_tests(Totals *totals, AstExprs constraints)
{
    Clause *clause = totals->clause;
    Exprs *tests = &totals->condition->tests;
    for (size_t i = 0; i < constraints.count; i++)
        check_tests(clause, constraints.at[i], tests);
    for (size_t i = 0; i < tests->count; i++)
        watch_reads(clause, tests->at[i]);
}

static void bind_result(Totals *totals, AstName name, bool unifies, Expr *value)
{
    add_test(totals->clause, &totals->condition->tests,
             bind_name(totals->clause, name, unifies, value), name.span);
}

void check_accumulate(Clause *clause, const AstAccumulate *syntax, Conjunction *into)
{
    Totals *totals = new_totals(clause, syntax->source, syntax->span, into);
    if (syntax->result)
        check_inline(totals, syntax);
    Expr *key = syntax->key ? check_key(totals, syntax->key) : NULL;
    Exprs results = {0};
    for (size_t i = 0; i < syntax->functions.count; i++) {
        bool is_alone = syntax->functions.count == 1 && !key;
        PUSH(clause->arena, results, check_function(totals, &syntax->functions.at[i], is_alone));
    }
    finish_totals(totals);

    if (key && syntax->key_binding.text)
        bind_result(totals, syntax->key_binding, false, key);
    else if (key && is_open_name(clause, syntax->key))
        bind_result(totals, syntax->key->name, false, key);
    for (size_t i = 0; i < results.count; i++) {
        const AstAccumulator *function = &syntax->functions.at[i];
        bind_result(totals, function->binding, function->unifies, results.at[i]);
    }
    check_result_tests(totals, syntax->constraints);
}

Expr *check_accumulate_result(Clause *clause, const AstPattern *pattern, Conjunction *into)
{
    const AstAccumulate *syntax = pattern->from.accumulate;
    Totals *totals = new_totals(clause, syntax->source, pattern->span, into);
    Expr *result = expr_error(clause->arena, syntax->span);
    if (syntax->result) {
        result = check_inline(totals, syntax);
    } else if (syntax->functions.count == 1 && !syntax->key) {
        const AstAccumulator *function = &syntax->functions.at[0];
        result = check_function(totals, function, true);
        if (!pattern->binding.text || !function->binding.text ||
            !string_equals(function->binding.text, pattern->binding.text))
            bind_result(totals, function->binding, function->unifies, result);
    } else {
        report_error(clause->set->diagnostics, syntax->span,
                     "'from accumulate' takes one function; for several, leave out the pattern "
                     "and 'from', and bind each");
    }
    finish_totals(totals);
    check_result_tests(totals, syntax->constraints);
    return result;
}

/* The class to create for a pattern's: an interface gets its usual one. */
static Class *find_collection_class(Clause *clause, const AstPattern *pattern, Class *class)
{
    static const char *const usual[] = {"java.util.ArrayList", "java.util.HashSet"};
    for (size_t i = 0; i < COUNT_OF(usual); i++) {
        Class *candidate = library_class(clause->set->checker, usual[i]);
        if (class_is_subclass(candidate, class))
            return candidate;
    }
    if (class_has_ancestor(class, "java.util.Collection"))
        return class;
    report_error(clause->set->diagnostics, pattern->type.span,
                 "collect gives a collection, and '%s' is not one", class->name);
    return NULL;
}

/* What the first pattern of each alternative matches; nothing after an error. */
static Exprs find_collected(Totals *totals, Span span)
{
    Clause *clause = totals->clause;
    Exprs elements = {0};
    for (size_t i = 0; i < totals->source.count; i++) {
        Expr *element = totals->source.at[i].first_self;
        if (!element)
            report_error(clause->set->diagnostics, span, "collect needs a pattern");
        if (!element || has_failed(element))
            return (Exprs){0};
        PUSH(clause->arena, elements, element);
    }
    return elements;
}

Expr *check_collect(Clause *clause, const AstPattern *pattern, Class *class, Conjunction *into)
{
    Totals *totals = new_totals(clause, pattern->from.collect, pattern->span, into);
    Class *collection = class ? find_collection_class(clause, pattern, class) : NULL;
    Exprs elements = find_collected(totals, pattern->from.collect->span);
    Expr *result = expr_error(clause->arena, pattern->span);
    if (collection && elements.count)
        result = keep_only_result(totals, "result", add_collector(totals, collection, elements));
    finish_totals(totals);
    return result;
}
