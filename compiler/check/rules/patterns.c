/* A pattern that cannot be checked still binds its names, to errors, so that it is reported once.
 */
#include "check/rules/patterns.h"

#include "base/text.h"
#include "check/drl/annotations.h"
#include "check/drl/comparisons.h"
#include "check/rules/accumulate.h"
#include "check/rules/constraints.h"
#include "check/rules/query_calls.h"
#include "check/rules/streams.h"
#include "check/rules/unused_bindings.h"
#include "check/rules/watch.h"
#include "core/build.h"
#include "core/relations.h"
#include "core/walk.h"

#include <ctype.h>

/* A pattern or a step of a path. The steps that its own constraints take come after it. */
typedef struct Match {
    Clause *clause;
    Conjunction *into;
    size_t index; /* of its condition; beyond the end if an error left it none */
    Subject subject;
} Match;

static void check_constraints(Match *match, AstExprs constraints);

/* ---- Slots and sources ---- */

static const char *slot_name(Arena *arena, AstName binding, const Class *class)
{
    if (binding.text)
        return binding.text;
    return arena_printf(arena, "%c%s", tolower((unsigned char)class->name[0]), class->name + 1);
}

/* A box or an enum has to be in its object form to be a fact or an element. */
static bool is_held_by_value(const Type *type)
{
    return type_is_primitive(type) || type_is_box(type) || type_is_enum(type);
}

static Expr *add_object_slot(Clause *clause, Condition *condition, AstName binding,
                             const Type *type)
{
    condition->class = type->class;
    const char *name = slot_name(clause->arena, binding, type->class);
    bool is_boxed = is_held_by_value(type);
    Expr *slot = new_slot(clause, condition, name, is_boxed ? object_type(clause->set) : type);
    condition->slot->is_unnamed = !binding.text;
    return is_boxed ? expr_convert(clause->arena, slot, type) : slot;
}

/* { List list = new ArrayList(); if (array != null) for (element : array) list.add(element); } */
static Expr *box_elements(Clause *clause, Expr *array)
{
    Arena *arena = clause->arena;
    Span span = array->span;
    Class *class = library_class(clause->set->checker, "java.util.ArrayList");
    Stmts steps = {0};
    array = make_reusable(clause->scope, array, &steps);
    Expr *list =
        make_reusable(clause->scope, make_new(clause->scope, span, class, (Exprs){0}), &steps);
    Stmt *loop = new_stmt(arena, STMT_FOR_EACH, span);
    loop->each.variable = new_variable(arena, span, "element", array->type->element);
    loop->each.values = array;
    Exprs element = EXPRS(arena, expr_variable(arena, span, loop->each.variable));
    loop->each.body = stmt_expression(arena, make_call(clause->scope, span, list, "add", element));
    PUSH(arena, steps, stmt_if(arena, span, expr_is_not_null(arena, array), loop, NULL));
    return expr_let(arena, span, steps, list);
}

/* The runtime walks its own collections and arrays of objects. Others are copied to a list. */
static Expr *as_walkable(Clause *clause, Expr *source)
{
    const Type *type = source->type;
    if (type->kind == TYPE_ARRAY)
        return type_is_primitive(type->element) ? box_elements(clause, source) : source;
    if (type->class->origin == ORIGIN_LIBRARY ||
        !class_has_ancestor(type->class, "java.lang.Iterable"))
        return source;
    return call_library(clause->set, clause->scope, source->span, "drl2c.Elements", "of",
                        EXPRS(clause->arena, source));
}

/* Gives what `this` is for each element. `class` may be NULL, to take the source's word for it. */
static Expr *add_from(Clause *clause, Conjunction *into, Span span, AstName binding, Class *class,
                      Expr *source)
{
    Checker *checker = clause->set->checker;
    const Type *element = find_element_type(checker, source->type);
    const Type *given = type_boxed(checker, element ? element : source->type);
    if (!class && given->kind != TYPE_CLASS)
        given = given->class ? given->class->type : object_type(clause->set);
    const Type *type =
        !class || (given->kind == TYPE_CLASS && given->class == class) ? given : class->type;
    if (!element && !is_castable(checker, given, type)) {
        report_error(clause->set->diagnostics, source->span, "this gives %s, which is never %s",
                     type_text(clause->arena, source->type), type->class->name);
        return expr_error(clause->arena, span);
    }
    watch_reads(clause, source);
    Condition *condition = add_condition(clause, into, CONDITION_FROM, span);
    condition->from.iterates = element || type_is_object(source->type);
    condition->from.source = is_held_by_value(source->type) || source->type->kind == TYPE_NULL
                                 ? coerce(clause->scope, source, object_type(clause->set))
                                 : as_walkable(clause, source);
    Expr *self = add_object_slot(clause, condition, binding, type);
    watch_through(clause, condition);
    return self;
}

/* The result of an accumulate keeps its own type where that is the narrower, so that a number
 * need not become an object. */
static Expr *match_result(Clause *clause, Conjunction *into, Span span, Class *class, Expr *result)
{
    if (!class || has_failed(result))
        return expr_error(clause->arena, span);
    const Type *type = class->type;
    if (type_is_subtype(result->type, type))
        return result;
    /* Until Drools 7 every sum was a Double. */
    if (class->boxes == TYPE_DOUBLE && type_is_numeric(type_unboxed(result->type))) {
        Expr *real = make_cast(clause->scope, span, result, type_of_kind(TYPE_DOUBLE));
        return coerce(clause->scope, real, type);
    }
    if (!is_castable(clause->set->checker, result->type, type)) {
        report_error(clause->set->diagnostics, span, "the result is %s, which is never %s",
                     type_text(clause->arena, result->type), class->name);
        return expr_error(clause->arena, span);
    }
    Condition *condition = into->conditions.at[into->conditions.count - 1];
    add_test(clause, &condition->tests, make_instanceof(clause->scope, span, result, type), span);
    return make_cast(clause->scope, span, result, type);
}

static Expr *add_memory_pattern(Clause *clause, const AstPattern *syntax, Class *class,
                                Conjunction *into)
{
    check_fact_class(clause->set, class, syntax->type.span);
    Condition *condition = add_condition(clause, into, CONDITION_PATTERN, syntax->span);
    Expr *self = add_object_slot(clause, condition, syntax->binding, class->type);
    watch_pattern(clause, syntax, condition);
    check_stream(clause, syntax, condition, self);
    return self;
}

/* `class` is NULL after an error. */
static Expr *check_source(Clause *clause, const AstPattern *syntax, Class *class, Conjunction *into)
{
    const AstFrom *from = &syntax->from;
    Expr *value = NULL;
    switch (from->kind) {
    case AST_FROM_MEMORY:
    case AST_FROM_ENTRY_POINT:
    case AST_FROM_WINDOW:
        break;
    case AST_FROM_EXPRESSION:
        value = check_value(clause, from->expression);
        if (!class || has_failed(value))
            return expr_error(clause->arena, syntax->span);
        return add_from(clause, into, syntax->span, syntax->binding, class, value);
    case AST_FROM_COLLECT:
        value = check_collect(clause, syntax, class, into);
        return match_result(clause, into, syntax->type.span, class, value);
    case AST_FROM_ACCUMULATE:
        value = check_accumulate_result(clause, syntax, into);
        return match_result(clause, into, syntax->type.span, class, value);
    }
    return class ? add_memory_pattern(clause, syntax, class, into)
                 : expr_error(clause->arena, syntax->span);
}

/* ---- Constraints ---- */

/* A test belongs to the match's own condition, unless it reads a step of a path. */
static void place_test(Match *match, Expr *test, Span span)
{
    const Conjunction *into = match->into;
    if (!test || match->index >= into->conditions.count)
        return;
    size_t index = into->conditions.count - 1;
    while (index > match->index && !expr_uses_variable(test, into->conditions.at[index]->slot))
        index--;
    add_test(match->clause, &into->conditions.at[index]->tests, test, span);
}

static bool is_index(const AstPathStep *step)
{
    const AstExpr *only = step->constraints.count == 1 ? step->constraints.at[0] : NULL;
    return only && only->kind == AST_EXPR_LITERAL && only->literal.kind == AST_LITERAL_INT;
}

static Match *check_step(const Match *previous, const AstPathStep *step, AstName binding)
{
    Clause *clause = previous->clause;
    Conjunction *into = previous->into;
    Expr *source = make_property(clause->scope, previous->subject.self, step->name);
    if (is_index(step)) {
        source = make_index(clause->scope, step->span, source,
                            check_value(clause, step->constraints.at[0]));
    }
    Class *class = step->cast ? resolve_class(clause->scope, step->cast->name) : NULL;
    Match *match = NEW(clause->arena, Match);
    *match = (Match){clause, into, into->conditions.count, {.previous = &previous->subject}};
    match->subject.self = has_failed(source) || (step->cast && !class)
                              ? expr_error(clause->arena, step->span)
                              : add_from(clause, into, step->span, binding, class, source);
    if (!is_index(step))
        check_constraints(match, step->constraints);
    return match;
}

/* `$g : /plan/exams[ passed ]/grades` is a `from` for each step. */
static void check_path(Match *match, const AstExpr *syntax)
{
    bool binds = syntax->kind == AST_EXPR_BINDING;
    const AstExpr *path = binds ? syntax->binding.value : syntax;
    const Match *last = match;
    for (size_t i = 0; i < path->path.count; i++) {
        AstName name = binds && i + 1 == path->path.count ? syntax->binding.name : (AstName){0};
        last = check_step(last, path->path.at[i], name);
    }
    if (binds) {
        place_test(match,
                   bind_name(match->clause, syntax->binding.name, syntax->binding.unifies,
                             last->subject.self),
                   syntax->span);
    }
}

/* Drools reads an equality with a query's parameter as a unification too. */
static bool may_unify(const AstExpr *constraint)
{
    return constraint->kind == AST_EXPR_BINDING ||
           (constraint->kind == AST_EXPR_BINARY && constraint->binary.op == AST_BINARY_EQUAL);
}

static void check_constraints(Match *match, AstExprs constraints)
{
    Clause *clause = match->clause;
    Subject *outer = clause->subject;
    size_t narrowing_count = clause->narrowings.count;
    clause->subject = &match->subject;
    for (size_t i = 0; i < constraints.count; i++) {
        const AstExpr *syntax = constraints.at[i];
        const AstExpr *value = syntax->kind == AST_EXPR_BINDING ? syntax->binding.value : syntax;
        Exprs tests = {0};
        size_t parameter_uses = clause->parameter_uses;
        if (value->kind == AST_EXPR_PATH)
            check_path(match, syntax);
        else
            check_constraint(clause, syntax, &tests);
        if (!may_unify(syntax))
            clause->parameter_uses = parameter_uses;
        for (size_t j = 0; j < tests.count; j++)
            place_test(match, tests.at[j], tests.at[j]->span);
    }
    clause->subject = outer;
    clause->narrowings.count = narrowing_count;
}

static Expr *positional_value(Match *match, Strings properties, size_t position, Span span)
{
    Clause *clause = match->clause;
    Expr *self = match->subject.self;
    if (position < properties.count)
        return make_property(clause->scope, self, (AstName){properties.at[position], span});
    if (position == properties.count && self->type->class) {
        report_error(clause->set->diagnostics, span, "'%s' has %zu positional field%s",
                     self->type->class->name, properties.count, properties.count == 1 ? "" : "s");
    }
    return expr_error(clause->arena, span);
}

/* A new name is bound to the field, and anything else is compared with it. */
static void check_positional(Match *match, AstExprs arguments)
{
    Clause *clause = match->clause;
    Class *class = match->subject.self->type->class;
    Strings properties = class ? positional_properties(clause->set, class) : (Strings){0};
    for (size_t i = 0; i < arguments.count; i++) {
        const AstExpr *syntax = arguments.at[i];
        Expr *field = positional_value(match, properties, i, syntax->span);
        bool is_variable =
            is_open_name(clause, syntax) ||
            (syntax->kind == AST_EXPR_NAME && find_binding(clause->bindings, syntax->name.text));
        Expr *test = is_variable
                         ? bind_name(clause, syntax->name, true, field)
                         : make_comparison(clause->set, clause->scope, syntax->span,
                                           AST_BINARY_EQUAL, field, check_value(clause, syntax));
        watch_reads(clause, field);
        watch_reads(clause, test);
        place_test(match, test, syntax->span);
    }
}

static Class *resolve_pattern_class(Clause *clause, const AstPattern *syntax)
{
    if (!find_class(clause->file->scope, syntax->type.text) && report_near_query(clause, syntax))
        return NULL;
    Class *class = resolve_class(clause->scope, syntax->type);
    if (class && syntax->is_pull) {
        report_error(clause->set->diagnostics, syntax->type.span,
                     "'?' is for queries, and '%s' is a type", syntax->type.text);
    }
    return class;
}

Expr *check_pattern(Clause *clause, const AstPattern *syntax, Conjunction *into)
{
    Class *class = find_streamed_class(clause, syntax, resolve_pattern_class(clause, syntax));
    Match match = {.clause = clause, .into = into, .index = into->conditions.count};
    Expr *self = check_source(clause, syntax, class, into);
    match.subject.self = self;
    size_t parameter_uses = clause->parameter_uses;
    expect_use(clause, syntax->binding, syntax->type.span, WARNING_UNUSED_FACT_BINDING);
    place_test(&match, bind_name(clause, syntax->binding, syntax->unifies, self),
               syntax->binding.span);
    if (syntax->positional.count)
        check_positional(&match, syntax->positional);
    check_constraints(&match, syntax->constraints);
    /* In Drools a pattern that unifies a query's parameter sees every change. */
    if (clause->parameter_uses != parameter_uses)
        watch_everything(clause, self);
    return self;
}
