/* Chooses the recipe of an accumulate function, and checks its pieces into the totals. */
#include "check/rules/accumulators.h"

#include "base/text.h"
#include "check/drl/coercion.h"
#include "check/rules/recipes.h"
#include "check/rules/watch.h"
#include "core/build.h"
#include "core/relations.h"
#include "core/walk.h"
#include "syntax/parse.h"

/* ---- Checking the pieces ---- */

typedef struct Cook {
    Totals *totals;
    RuleSet *set;
    Scope *scope;
    Span span; /* of the function's name, where its faults are said to be */
} Cook;

static bool move_expr(void *span, Expr *expr)
{
    expr->span = *(Span *)span;
    return true;
}

static bool move_stmt(void *span, Stmt *stmt)
{
    stmt->span = *(Span *)span;
    return true;
}

static Expr *check_piece(Cook *cook, const char *text)
{
    RuleSet *set = cook->set;
    const AstExpr *syntax = map_get(&set->parsed_code, text);
    if (!syntax) {
        syntax = parse_expression_text(set->arena, set->diagnostics, "accumulate", text);
        map_put(set->arena, &set->parsed_code, text, syntax);
    }
    Expr *value = clone_expr(set->arena, check_expr(cook->scope, syntax, NULL), NULL);
    visit_expr(&(Visitor){move_expr, move_stmt, &cook->span}, value);
    return value;
}

static void check_steps(Cook *cook, const char *text, Stmts *into)
{
    RuleSet *set = cook->set;
    const AstStmt *syntax = map_get(&set->parsed_code, text);
    if (!syntax) {
        syntax = parse_block_text(set->arena, set->diagnostics, "accumulate",
                                  arena_printf(set->arena, "{ %s }", text));
        map_put(set->arena, &set->parsed_code, text, syntax);
    }
    Stmts steps = check_stmts(scope_nested(cook->scope), syntax->block);
    Stmt *block = clone_stmt(set->arena, stmt_block(set->arena, cook->span, steps), NULL);
    visit_stmt(&(Visitor){move_expr, move_stmt, &cook->span}, block);
    for (size_t i = 0; i < block->block.count; i++)
        PUSH(set->arena, *into, block->block.at[i]);
}

static void add_state(Cook *cook, const StateField *state, const Type *value_type)
{
    Expr *start = state->start ? check_piece(cook, state->start) : NULL;
    Expr *field =
        !start || expr_is_literal(start) /* always a zero */
            ? add_totals_field(cook->totals, state->name, start ? start->type : value_type)
            : add_totals_value(cook->totals, state->name, start->type, start);
    scope_add_alias(cook->scope, state->name, field);
}

/* `guard` may be NULL. */
static void add_guarded(Cook *cook, Expr *guard, Stmts steps, Stmts *into)
{
    Arena *arena = cook->set->arena;
    if (guard && steps.count) {
        PUSH(arena, *into,
             stmt_if(arena, cook->span, guard, stmt_block(arena, cook->span, steps), NULL));
        return;
    }
    for (size_t i = 0; i < steps.count; i++)
        PUSH(arena, *into, steps.at[i]);
}

static void add_steps(Cook *cook, const Recipe *recipe, Expr *guard)
{
    Arena *arena = cook->set->arena;
    Stmts add = {0};
    Stmts remove = {0};
    check_steps(cook, recipe->add, &add);
    if (recipe->can_remove) {
        Stmt *give_up = stmt_return(arena, cook->span, expr_boolean(arena, cook->span, false));
        Expr *cannot = expr_not(arena, check_piece(cook, recipe->can_remove));
        PUSH(arena, remove, stmt_if(arena, cook->span, cannot, give_up, NULL));
    }
    if (recipe->remove)
        check_steps(cook, recipe->remove, &remove);
    cook->totals->is_reversible &= remove.count > 0;
    add_guarded(cook, guard, add, &cook->totals->add);
    add_guarded(cook, guard, remove, &cook->totals->remove);
}

/* `input` is NULL if the recipe takes nothing. */
static AccumulatorResult follow_recipe(Cook *cook, const Recipe *recipe, Variable *input)
{
    Arena *arena = cook->set->arena;
    Expr *value = input ? expr_variable(arena, cook->span, input) : NULL;
    Expr *guard = NULL;
    if (value && recipe->takes != TAKES_OBJECT && recipe->takes != TAKES_RANKED) {
        guard = null_guard(cook->set, value);
        value = recipe->takes == TAKES_DOUBLE ? to_double(cook->set, cook->scope, value) : value;
        value = coerce(cook->scope, value, type_unboxed(value->type));
    }
    if (value)
        scope_add_alias(cook->scope, "value", value);
    for (size_t i = 0; i < COUNT_OF(recipe->state) && recipe->state[i].name; i++)
        add_state(cook, &recipe->state[i], value ? value->type : NULL);
    add_steps(cook, recipe, guard);
    return (AccumulatorResult){check_piece(cook, recipe->result),
                               recipe->exists ? check_piece(cook, recipe->exists) : NULL};
}

/* ---- Choosing a recipe ---- */

static Cook new_cook(Totals *totals, Span span)
{
    Clause *clause = totals->clause;
    return (Cook){totals, clause->set, scope_new(clause->file->scope, DIALECT_JAVA, NULL), span};
}

static bool can_take(Takes takes, const Type *type)
{
    TypeKind kind = type_unboxed(type)->kind;
    switch (takes) {
    case TAKES_INTEGER:
        return kind == TYPE_INT || kind == TYPE_LONG;
    case TAKES_RANKED:
        return type_is_numeric(type_unboxed(type)) ||
               (can_take(TAKES_COMPARABLE, type) && type->class->origin == ORIGIN_LIBRARY &&
                type->class->kind == CLASS_PLAIN);
    case TAKES_DECIMAL:
        return is_big_decimal(type);
    case TAKES_DOUBLE:
        return is_any_number(type) || type_is_object(type);
    case TAKES_COMPARABLE:
        return kind != TYPE_BOOLEAN && type->class &&
               class_has_ancestor(type->class, "java.lang.Comparable");
    default:
        return true;
    }
}

static Variable *add_named_input(Cook *cook, Exprs values)
{
    const char *property = values.count ? property_read_by(cook->set, values.at[0]) : NULL;
    return add_totals_input(cook->totals, property ? property : "value", values);
}

static Variable *add_converted_input(Cook *cook, Exprs arguments, const Type *type)
{
    Exprs values = {0};
    for (size_t i = 0; i < arguments.count; i++) {
        Expr *argument = arguments.at[i];
        PUSH(cook->set->arena, values, make_cast(cook->scope, argument->span, argument, type));
    }
    return add_named_input(cook, values);
}

/* Whether equals() and hashCode() cannot change while it is in a set. */
static bool is_stable_key(const Type *type)
{
    return type_is_primitive(type_unboxed(type)) || type_is_enum(type) || type_is_string(type);
}

/* An object whose hash code has changed since it was added can no longer be found in the set. */
static AccumulatorResult collect_changing_objects(Cook *cook, Recipe recipe, Variable *input,
                                                  Exprs arguments)
{
    Arena *arena = cook->set->arena;
    Exprs hashes = {0};
    for (size_t i = 0; i < arguments.count; i++) {
        PUSH(arena, hashes,
             call_library(cook->set, cook->scope, cook->span, "java.util.Objects", "hashCode",
                          EXPRS(arena, arguments.at[i])));
    }
    scope_add_variable(cook->scope, add_totals_input(cook->totals, "hash", hashes));
    recipe.can_remove = "java.util.Objects.hashCode(value) == hash && set.remove(value)";
    return follow_recipe(cook, &recipe, input);
}

static AccumulatorResult add_extreme(Cook *cook, const Recipe *recipe, Exprs arguments)
{
    RuleSet *set = cook->set;
    const Type *type = type_unboxed(arguments.at[0]->type);
    bool is_number = type_is_numeric(type), is_whole = type_is_integral(type);
    Expr *is_least = expr_boolean(set->arena, cook->span, string_equals(recipe->function, "min"));
    const Type *wide = type_of_kind(is_whole ? TYPE_LONG : TYPE_DOUBLE);
    Exprs ranks = {0};
    for (size_t i = 0; i < arguments.count; i++) {
        Stmts setup = {0};
        Expr *value = arguments.at[i], *guard = NULL;
        if (is_number && null_guard(set, value)) {
            value = make_reusable(cook->scope, value, &setup);
            guard = null_guard(set, value);
        }
        if (is_number)
            value = make_cast(cook->scope, cook->span, coerce(cook->scope, value, type), wide);
        Expr *rank = call_library(set, cook->scope, cook->span, "drl2c.Extremes",
                                  is_whole    ? "ofWhole"
                                  : is_number ? "ofReal"
                                              : "ofObject",
                                  EXPRS(set->arena, value, is_least));
        if (guard) {
            rank = expr_conditional(set->arena, cook->span, guard, rank,
                                    expr_null(set->arena, cook->span, rank->type));
        }
        PUSH(set->arena, ranks, expr_let(set->arena, cook->span, setup, rank));
    }
    AccumulatorResult result =
        follow_recipe(cook, recipe, add_totals_input(cook->totals, "rank", ranks));
    const char *reader = is_whole ? "whole" : is_number ? "real" : "object";
    result.value = make_cast(
        cook->scope, cook->span,
        make_call(cook->scope, cook->span, result.value, reader, EXPRS(set->arena, is_least)),
        type);
    return result;
}

static AccumulatorResult add_built_in(Cook *cook, const Recipe *recipe, Exprs arguments)
{
    const Type *type = arguments.count ? arguments.at[0]->type : NULL;
    Variable *input = NULL;
    if (!type || recipe->takes == TAKES_NOTHING)
        return follow_recipe(cook, recipe, NULL);
    if (recipe->takes == TAKES_RANKED)
        return add_extreme(cook, recipe, arguments);
    if (recipe->takes == TAKES_OBJECT) {
        input = add_converted_input(cook, arguments, object_type(cook->set));
    } else if (type_is_object(type)) {
        Class *number = library_class(cook->set->checker, "java.lang.Number");
        input = add_converted_input(cook, arguments, number->type);
    } else {
        input = add_named_input(cook, arguments);
    }
    if (string_equals(recipe->function, "collectSet") && !is_stable_key(type))
        return collect_changing_objects(cook, *recipe, input, arguments);
    return follow_recipe(cook, recipe, input);
}

static AccumulatorResult no_result(Cook *cook)
{
    return (AccumulatorResult){expr_error(cook->set->arena, cook->span), NULL};
}

void import_accumulators(RuleSet *set)
{
    for (size_t i = 0; i < set->files.count; i++) {
        AstImports imports = set->files.at[i]->syntax->imports;
        for (size_t j = 0; j < imports.count; j++) {
            if (imports.at[j].kind == AST_IMPORT_ACCUMULATE && imports.at[j].alias.text)
                map_put(set->arena, &set->accumulators, imports.at[j].alias.text, &imports.at[j]);
        }
    }
}

static AccumulatorResult add_imported(Cook *cook, const AstImport *import, Exprs arguments)
{
    Arena *arena = cook->set->arena;
    Class *class = resolve_class(cook->scope, import->name);
    if (!class)
        return no_result(cook);
    if (!class_has_ancestor(class, "org.kie.api.runtime.rule.AccumulateFunction")) {
        report_error(cook->set->diagnostics, import->name.span,
                     "'%s' does not implement AccumulateFunction", class->name);
        return no_result(cook);
    }
    Expr *fresh = make_new(cook->scope, import->name.span, class, (Exprs){0});
    if (has_failed(fresh))
        return no_result(cook);
    scope_add_alias(cook->scope, "fresh", fresh);
    while (arguments.count < cook->totals->source.count)
        PUSH(arena, arguments, expr_null(arena, cook->span, object_type(cook->set)));
    AccumulatorResult result = follow_recipe(
        cook, &imported_recipe, add_converted_input(cook, arguments, object_type(cook->set)));
    check_steps(cook, "function.init(context);", &cook->totals->start);
    return result;
}

static AccumulatorResult refuse_function(Cook *cook, AstName function, Exprs arguments)
{
    RuleSet *set = cook->set;
    Strings names = {0};
    for (size_t i = 0; i < recipe_count; i++)
        strings_add_once(set->arena, &names, recipes[i].function);
    if (!strings_contain(names, function.text)) {
        report_error(set->diagnostics, function.span, "unknown accumulate function '%s'%s",
                     function.text, did_you_mean(set->arena, function.text, names));
    } else if (!arguments.count) {
        report_error(set->diagnostics, function.span, "'%s' needs an argument", function.text);
    } else {
        report_error(set->diagnostics, arguments.at[0]->span, "'%s' cannot take %s", function.text,
                     type_text(set->arena, arguments.at[0]->type));
    }
    return no_result(cook);
}

AccumulatorResult add_accumulator(Totals *totals, AstName function, Exprs arguments)
{
    Cook cook = new_cook(totals, function.span);
    const Type *type = NULL;
    for (size_t i = 0; i < arguments.count; i++) {
        if (has_failed(arguments.at[i]))
            return no_result(&cook);
        type =
            type ? common_type(totals->clause, type, arguments.at[i]->type) : arguments.at[i]->type;
    }
    for (size_t i = 0; i < arguments.count; i++)
        arguments.at[i] = coerce(cook.scope, arguments.at[i], type);

    const AstImport *import = map_get(&cook.set->accumulators, function.text);
    if (import)
        return add_imported(&cook, import, arguments);
    for (size_t i = 0; i < recipe_count; i++) {
        const Recipe *recipe = &recipes[i];
        if (string_equals(recipe->function, function.text) &&
            (type ? can_take(recipe->takes, type) : recipe->takes == TAKES_NOTHING))
            return add_built_in(&cook, recipe, arguments);
    }
    return refuse_function(&cook, function, arguments);
}

AccumulatorResult add_collector(Totals *totals, Class *collection, Exprs elements)
{
    Cook cook = new_cook(totals, totals->condition->span);
    Expr *fresh = make_new(cook.scope, cook.span, collection, (Exprs){0});
    if (has_failed(fresh))
        return no_result(&cook);
    scope_add_alias(cook.scope, "fresh", fresh);
    bool is_list = class_has_ancestor(collection, "java.util.List");
    return follow_recipe(&cook, is_list ? &collect_list_recipe : &collect_any_recipe,
                         add_converted_input(&cook, elements, object_type(cook.set)));
}
