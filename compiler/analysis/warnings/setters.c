/* setter-without-modify. Properties are known by name, since their accessors need not be plain. */
#include "analysis/symbolic/world.h"
#include "analysis/warnings/adviser.h"

#include "base/text.h"
#include "core/build.h"
#include "core/walk.h"
#include "lower/accessor_names.h"

#include <string.h>

enum {
    MAX_CLASSES = 64,    /* of patterns, for one setter */
    MAX_DEPENDENTS = 16, /* of one property, that are tried for a setter */
};

/* A place where matching depends on a property of a pattern's fact. */
typedef struct Dependent {
    const Party *party;
    const Condition *pattern;
    Span span;
} Dependent;

typedef VEC(Dependent) Dependents;

/* `owner.name`, or an accessor of it. */
typedef struct Access {
    const Variable *owner; /* NULL if it is no such thing */
    const char *name;
} Access;

typedef struct Scan {
    Adviser *adviser;
    Map dependents; /* by the class of the pattern and the property */
    const Party *party;
    Map patterns; /* by their slots, and by the parameters that stand for those */
    VEC(const Expr *) setters;
    VEC(const Expr *) announced; /* facts that are modified or deleted */
} Scan;

static const Variable *variable_of(const Expr *expr)
{
    expr = without_conversions(expr);
    return expr && expr->kind == EXPR_VARIABLE ? expr->variable : NULL;
}

static Access access_by(Arena *arena, const Expr *expr, const char *prefix, size_t argument_count)
{
    if (expr->kind == EXPR_FIELD)
        return (Access){variable_of(expr->field.target), expr->field.field->name};
    if (expr->kind != EXPR_CALL || expr->call.arguments.count != argument_count ||
        !string_starts_with(expr->call.method->name, prefix))
        return (Access){0};
    const char *name = with_small_initial(arena, expr->call.method->name + strlen(prefix));
    return (Access){variable_of(expr->call.target), name};
}

static Access written_by(Arena *arena, const Expr *expr)
{
    if (expr->kind == EXPR_ASSIGN && expr->binary.left->kind == EXPR_FIELD)
        return access_by(arena, expr->binary.left, "", 0);
    return expr->kind == EXPR_CALL ? access_by(arena, expr, "set", 1) : (Access){0};
}

static const char *key_of(Arena *arena, const Class *class, const char *property)
{
    return arena_printf(arena, "%p %s", (const void *)class, property);
}

/* ---- Conditions ---- */

static bool note_read(void *context, Expr *expr)
{
    Scan *scan = context;
    Arena *arena = scan->adviser->arena;
    Access read = access_by(arena, expr, "get", 0);
    if (!read.owner)
        read = access_by(arena, expr, "is", 0);
    const Condition *pattern = read.owner ? map_get_pointer(&scan->patterns, read.owner) : NULL;
    if (!pattern || !expr->span.source || !has_property(pattern->watched, read.name))
        return true;
    const char *key = key_of(arena, pattern->class, read.name);
    Dependents *list = map_get(&scan->dependents, key);
    if (!list) {
        list = NEW(arena, Dependents);
        map_put(arena, &scan->dependents, key, list);
    }
    if (list->count < MAX_DEPENDENTS &&
        (!list->count || list->at[list->count - 1].pattern != pattern))
        PUSH(arena, *list, (Dependent){scan->party, pattern, expr->span});
    return true;
}

/* A binding that only a consequence uses is read when that starts, and so is never stale. */
static void scan_conditions(Scan *scan, Alternatives alternatives, bool are_totalled)
{
    const Visitor visitor = {.expr = note_read, .context = scan};
    for (size_t i = 0; i < alternatives.count; i++) {
        const Conjunction *when = &alternatives.at[i];
        for (size_t j = 0; j < when->conditions.count; j++) {
            const Condition *condition = when->conditions.at[j];
            if (condition->kind == CONDITION_PATTERN)
                map_put_pointer(scan->adviser->arena, &scan->patterns, condition->slot, condition);
            if (condition->kind == CONDITION_FROM)
                visit_expr(&visitor, condition->from.source);
            for (size_t k = 0; k < condition->tests.count; k++)
                visit_expr(&visitor, condition->tests.at[k]);
            scan_conditions(scan, inner_conditions(condition),
                            condition->kind == CONDITION_ACCUMULATE);
        }
        if (are_totalled) {
            visit_expr(&visitor, when->result);
            visit_expr(&visitor, when->key);
        }
    }
}

/* ---- Consequences ---- */

static bool note_change(void *context, Expr *expr)
{
    Scan *scan = context;
    Arena *arena = scan->adviser->arena;
    WriteKind kind = WRITE_INSERT;
    const Variable *owner = written_by(arena, expr).owner;
    if (expr->kind == EXPR_ANNOUNCE)
        PUSH(arena, scan->announced, expr->announce.fact);
    else if (is_fact_call(expr, &kind) && kind == WRITE_DELETE)
        PUSH(arena, scan->announced, expr->call.arguments.at[expr->call.arguments.count - 1]);
    else if (owner && map_get_pointer(&scan->patterns, owner))
        PUSH(arena, scan->setters, expr);
    return true;
}

/* What is not a matched fact's own variable may be any fact of its class. */
static bool may_be_announced(const Scan *scan, const Condition *pattern)
{
    for (size_t i = 0; i < scan->announced.count; i++) {
        const Expr *fact = without_conversions(scan->announced.at[i]);
        const Condition *other =
            variable_of(fact) ? map_get_pointer(&scan->patterns, fact->variable) : NULL;
        if (other ? other == pattern
                  : fact->type->class && classes_overlap(fact->type->class, pattern->class))
            return true;
    }
    return false;
}

/* The matched fact, as far as it is known before or after its rule fires. */
typedef struct Moment {
    World world;
    Term *fact;
} Moment;

static Moment find_moment(const Adviser *adviser, const Branch *branch, const Condition *pattern,
                          bool is_after)
{
    Moment moment = {.world = new_world(adviser->scratch, adviser->program, ASSUME_ALL, 1)};
    Machine *machine = &moment.world.machine;
    moment.fact = add_unknown_fact(&moment.world, pattern->class, 0)->object;
    set_variable(machine, pattern->slot, moment.fact);
    assume_match(machine, &branch->when);
    if (is_after)
        fire_branch(&moment.world, branch);
    return moment;
}

/* One whose pattern the fact may pass, before or after. A rule that joins nothing has no other
 * match that could miss its own change. */
static const Dependent *find_dependent(const Scan *scan, const Branch *branch,
                                       const Condition *pattern, const char *property)
{
    const Adviser *adviser = scan->adviser;
    clear_scratch(adviser);
    Moment before = find_moment(adviser, branch, pattern, false),
           after = find_moment(adviser, branch, pattern, true);
    ReadGroups groups = reads_of_facts(adviser->feeds, pattern->class, false);
    const Dependent *own = NULL;
    for (size_t i = 0; i < groups.count && i < MAX_CLASSES; i++) {
        const Dependents *list =
            map_get(&scan->dependents,
                    key_of(adviser->scratch, groups.at[i]->at[0].pattern->class, property));
        for (size_t k = 0; list && k < list->count; k++) {
            const Dependent *each = &list->at[k];
            if (each->party == scan->party)
                own = each;
            else if (may_match(&before.world.machine, each->pattern, before.fact) != NEVER ||
                     may_match(&after.world.machine, each->pattern, after.fact) != NEVER)
                return each;
        }
    }
    return branch->when.conditions.count > 1 ? own : NULL;
}

static void report_setter(const Scan *scan, const Expr *setter, Access written,
                          const Dependent *dependent)
{
    Arena *arena = scan->adviser->arena;
    Diagnostics *diagnostics = scan->adviser->diagnostics;
    const char *variable = written.owner->name;
    report_warning(diagnostics, WARNING_SETTER_WITHOUT_MODIFY, setter->span,
                   "'%s' of %s is set without modify, so %s does not see the change", written.name,
                   variable, party_title(arena, dependent->party));
    report_note(diagnostics, dependent->span, "it is read here");
    suggest_fix(diagnostics, "set it in modify( %s ) { ... }, or call update( %s ) after it",
                variable, variable);
}

static void scan_consequence(Scan *scan, const Branch *branch)
{
    Arena *arena = scan->adviser->arena;
    const Method *consequence = branch->consequence;
    for (size_t i = 0; i < branch->arguments.count; i++) {
        const Variable *slot = variable_of(branch->arguments.at[i]),
                       *parameter = consequence->parameters.at[i];
        map_put_pointer(arena, &scan->patterns, parameter,
                        slot && !parameter->is_assigned ? map_get_pointer(&scan->patterns, slot)
                                                        : NULL);
    }
    scan->setters.count = scan->announced.count = 0;
    visit_stmt(&(Visitor){.expr = note_change, .context = scan}, consequence->body);
    for (size_t i = 0; i < scan->setters.count; i++) {
        Access written = written_by(arena, scan->setters.at[i]);
        const Condition *pattern = map_get_pointer(&scan->patterns, written.owner);
        const Dependent *dependent = may_be_announced(scan, pattern)
                                         ? NULL
                                         : find_dependent(scan, branch, pattern, written.name);
        if (!dependent || !written.owner)
            continue;
        report_setter(scan, scan->setters.at[i], written, dependent);
        /* The fix mends this fact's other setters too. */
        PUSH(arena, scan->announced,
             expr_variable(arena, written.owner->span, (Variable *)written.owner));
    }
}

void warn_of_silent_setters(Adviser *adviser)
{
    Scan scan = {.adviser = adviser};
    for (size_t i = 0; i < adviser->feeds->count; i++) {
        scan.party = &adviser->feeds->parties[i];
        scan_conditions(&scan, party_conditions(adviser->arena, scan.party), false);
    }
    for (size_t i = 0; i < adviser->program->rules.count; i++) {
        scan.party = &adviser->feeds->parties[i];
        for (size_t k = 0; k < scan.party->rule->branches.count; k++)
            scan_consequence(&scan, &scan.party->rule->branches.at[k]);
    }
}
