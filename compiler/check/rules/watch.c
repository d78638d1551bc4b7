/* Patterns watch what they do in Drools' executable model. They also watch what a `from`, an
 * accumulate or a second use in one constraint reads from them, which Drools overlooks. */
#include "check/rules/watch.h"

#include "base/text.h"
#include "check/drl/annotations.h"
#include "core/build.h"
#include "core/walk.h"

typedef struct Watch {
    const AstPattern *syntax;
    Class *class;
    PropertySet inferred;
    VEC(Condition *) conditions;
} Watch;

static Watch *watch_of(const Clause *clause, Expr *object)
{
    object = without_conversions(object);
    if (object->kind != EXPR_VARIABLE)
        return NULL;
    return map_get_pointer(&clause->watch_of_slot, object->variable);
}

void watch_pattern(Clause *clause, const AstPattern *syntax, Condition *condition)
{
    Watch *watch = map_get_pointer(&clause->watch_of_pattern, syntax);
    if (!watch) {
        watch = NEW(arena_scratch(clause->arena), Watch);
        *watch = (Watch){.syntax = syntax, .class = condition->class};
        map_put_pointer(arena_scratch(clause->arena), &clause->watch_of_pattern, syntax, watch);
        PUSH(arena_scratch(clause->arena), clause->watches, watch);
    }
    PUSH(arena_scratch(clause->arena), watch->conditions, condition);
    map_put_pointer(arena_scratch(clause->arena), &clause->watch_of_slot, condition->slot, watch);
}

void watch_through(Clause *clause, const Condition *from)
{
    Watch *watch = from->from.iterates ? NULL : watch_of(clause, from->from.source);
    if (watch)
        map_put_pointer(arena_scratch(clause->arena), &clause->watch_of_slot, from->slot, watch);
}

/* ---- Inferring ---- */

typedef struct Reader {
    Clause *clause;
    const Watch *subject; /* may be NULL */
    bool names_subject_property;
} Reader;

static bool note_read(void *context, Expr *expr)
{
    Reader *reader = context;
    Clause *clause = reader->clause;
    if (expr->kind == EXPR_CALL && map_get_pointer(&clause->written_static_calls, expr)) {
        /* Drools does not see the properties in `Math.abs( x )`. */
        for (size_t i = 0; i < expr->call.arguments.count; i++)
            watch_reads(clause, expr->call.arguments.at[i]);
        return false;
    }
    Watch *watch = property_owner(expr) ? watch_of(clause, property_owner(expr)) : NULL;
    const char *property = watch ? property_read_by(clause->set, expr) : NULL;
    if (property) {
        strings_add_once(clause->arena, &watch->inferred.names, property);
        reader->names_subject_property |= watch == reader->subject;
    }
    return true;
}

void watch_reads(Clause *clause, Expr *expr)
{
    Reader reader = {.clause = clause};
    visit_expr(&(Visitor){.expr = note_read, .context = &reader}, expr);
}

/* After `A( $x : x )`, Drools has `B( y == $x )` watch B's x as well, if it has one. */
static bool watch_mentioned(Clause *clause, Watch *watch, Strings mentioned)
{
    if (!mentioned.count)
        return false;
    Strings properties = class_properties(clause->set->checker, watch->class);
    bool has_any = false;
    for (size_t i = 0; i < mentioned.count; i++) {
        if (strings_contain(properties, mentioned.at[i])) {
            strings_add_once(clause->arena, &watch->inferred.names, mentioned.at[i]);
            has_any = true;
        }
    }
    return has_any;
}

void watch_constraint(Clause *clause, Exprs tests)
{
    Watch *watch = watch_of(clause, clause->subject->self);
    Reader reader = {.clause = clause, .subject = watch};
    for (size_t i = 0; i < tests.count; i++)
        visit_expr(&(Visitor){.expr = note_read, .context = &reader}, tests.at[i]);
    if (watch && tests.count && !watch_mentioned(clause, watch, clause->subject->mentioned) &&
        !reader.names_subject_property)
        watch->inferred.is_all = true;
    clause->subject->mentioned.count = 0;
}

void watch_everything(Clause *clause, Expr *fact)
{
    Watch *watch = watch_of(clause, fact);
    if (watch)
        watch->inferred.is_all = true;
}

static bool is_from_library_class(const Condition *condition)
{
    Alternatives inner = inner_conditions(condition);
    if (inner.count && inner.at[0].conditions.count)
        return is_from_library_class(inner.at[0].conditions.at[0]);
    return condition->kind == CONDITION_FROM && condition->class->origin == ORIGIN_LIBRARY;
}

static void watch_first_pattern(const Conjunction *conjunction)
{
    Condition *first = conjunction->conditions.at[0];
    const Condition *second = conjunction->conditions.at[1];
    bool is_own_path = second->span.source == first->span.source &&
                       second->span.start < first->span.end && second->span.end > first->span.start;
    if (first->kind == CONDITION_PATTERN && !is_own_path &&
        (second->kind == CONDITION_EVAL || second->kind == CONDITION_CALL ||
         is_from_library_class(second)))
        first->watched.is_all = true;
}

void watch_first_patterns(CheckedAlternatives alternatives)
{
    /* A bare `do[name]` stands between the pattern and what follows. Its alternative is that
     * pattern alone, and comes before those that go on from it. */
    const Condition *before_do = NULL;
    for (size_t i = 0; i < alternatives.count; i++) {
        const Conjunction *conjunction = &alternatives.at[i].conjunction;
        if (conjunction->conditions.count == 1)
            before_do = conjunction->conditions.at[0];
        else if (conjunction->conditions.count > 1 && conjunction->conditions.at[0] != before_do)
            watch_first_pattern(conjunction);
    }
}

/* ---- @watch ---- */

typedef struct WatchList {
    PropertySet added, removed;
} WatchList;

static WatchList read_watch_list(RuleSet *set, const AstAnnotation *annotation, Class *class)
{
    WatchList list = {0};
    Strings properties = class_properties(set->checker, class);
    Strings words = annotation_words(set->arena, annotation);
    for (size_t i = 0; i < words.count; i++) {
        bool is_removed = words.at[i][0] == '!';
        const char *name = words.at[i] + is_removed;
        PropertySet *into = is_removed ? &list.removed : &list.added;
        bool is_all = string_equals(name, "*");
        bool is_repeated = is_all ? list.added.is_all || list.removed.is_all
                                  : strings_contain(list.added.names, name) ||
                                        strings_contain(list.removed.names, name);
        if (is_repeated) {
            report_error(set->diagnostics, annotation->span, "@watch names '%s' twice", name);
        } else if (is_all) {
            into->is_all = true;
        } else if (strings_contain(properties, name)) {
            PUSH(set->arena, into->names, name);
        } else {
            report_error(set->diagnostics, annotation->span, "'%s' has no property '%s' to watch%s",
                         class->name, name, did_you_mean(set->arena, name, properties));
        }
    }
    return list;
}

static PropertySet apply_watch_list(RuleSet *set, const Watch *watch, WatchList list)
{
    if (list.removed.is_all)
        return list.added;
    Strings names = watch->inferred.names;
    if (watch->inferred.is_all || list.added.is_all) {
        if (!list.removed.names.count)
            return (PropertySet){.is_all = true};
        names = class_properties(set->checker, watch->class);
    }
    PropertySet watched = list.added;
    watched.is_all = false;
    for (size_t i = 0; i < names.count; i++) {
        if (!strings_contain(list.removed.names, names.at[i]))
            strings_add_once(set->arena, &watched.names, names.at[i]);
    }
    return watched;
}

static bool is_empty(PropertySet properties)
{
    return !properties.is_all && !properties.names.count;
}

static PropertySet find_watched(RuleSet *set, const Watch *watch)
{
    const AstAnnotation *annotation = find_drl_annotation(watch->syntax->annotations, "watch");
    bool reacts_to_all = is_class_reactive(set, watch->class);
    if (annotation && reacts_to_all && watch->class->origin != ORIGIN_LIBRARY) {
        report_error(set->diagnostics, annotation->span,
                     "@watch cannot be used on '%s', which is @classReactive", watch->class->name);
    } else if (annotation) {
        return apply_watch_list(set, watch, read_watch_list(set, annotation, watch->class));
    }
    return reacts_to_all || watch->inferred.is_all ? (PropertySet){.is_all = true}
                                                   : watch->inferred;
}

void finish_watches(Clause *clause)
{
    for (size_t i = 0; i < clause->watches.count; i++) {
        const Watch *watch = clause->watches.at[i];
        PropertySet watched = find_watched(clause->set, watch);
        for (size_t j = 0; j < watch->conditions.count; j++) {
            Condition *condition = watch->conditions.at[j];
            if (condition->watched.is_all)
                continue;
            condition->watched = watched;
            condition->ignores_changes = is_empty(watched) && !is_empty(watch->inferred);
        }
    }
}
