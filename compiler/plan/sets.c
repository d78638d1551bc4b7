/* The sets of facts and tokens, and which patterns share one. */
#include "plan/planner.h"

#include "core/build.h"
#include "core/relations.h"
#include "core/walk.h"
#include "lower/effects.h"

#include <inttypes.h>
#include <string.h>

/* Each index costs every member of the set, so past this many a pattern gets a set of its own. */
enum {
    SHARED_INDEX_LIMIT = 16
};

bool is_own_test(Arena *arena, const Condition *pattern, Expr *test)
{
    Variables slots = free_variables_of_expr(arena_scratch(arena), test);
    return slots.count == 0 || (slots.count == 1 && slots.at[0] == pattern->slot);
}

static Set *new_set(Plan *plan)
{
    Set *set = NEW(plan->arena, Set);
    set->id = plan->sets.count;
    PUSH(plan->arena, plan->sets, set);
    return set;
}

Set *plan_token_set(Plan *plan, Network *network, const char *contents)
{
    Set *set = new_set(plan);
    set->network = network;
    set->contents = contents;
    return set;
}

void set_add_reader(Plan *plan, Set *set, Network *reader)
{
    if (set->readers.count == 0 || set->readers.at[set->readers.count - 1] != reader)
        PUSH(plan->arena, set->readers, reader);
}

static Sorter *sorter_for(Plan *plan, const Condition *pattern)
{
    Sorter *sorter = map_get_pointer(&plan->sorter_of_class, pattern->class);
    if (sorter != NULL)
        return sorter;
    sorter = NEW(plan->arena, Sorter);
    sorter->id = plan->sorters.count;
    sorter->class = pattern->class;
    sorter->subject =
        new_variable(plan->arena, pattern->span, pattern->class->name, pattern->slot->type);
    sorter->subject->is_never_null = sorter->subject->is_unnamed = true;
    sorter->use_of_subject = expr_variable(plan->arena, pattern->span, sorter->subject);
    map_put_pointer(plan->arena, &plan->sorter_of_class, pattern->class, sorter);
    PUSH(plan->arena, plan->sorters, sorter);
    return sorter;
}

typedef struct Substitution {
    Plan *plan;
    Sorter *sorter;
    const Variable *slot;
    const Expr *whole;
} Substitution;

static bool is_written_alike(Span a, Span b)
{
    size_t length = a.end - a.start;
    return a.source != NULL && b.source != NULL && length == b.end - b.start &&
           memcmp(a.source->text + a.start, b.source->text + b.start, length) == 0;
}

/* It cannot fault, so its place in the source is never reported. */
static Expr *shared_read(const Substitution *substitution, const Expr *read)
{
    Arena *arena = substitution->plan->arena;
    Sorter *sorter = substitution->sorter;
    Expr *known = map_get_pointer(&sorter->reads_of_subject, read->field.field);
    if (known != NULL && known->type == read->type && is_written_alike(known->span, read->span))
        return known;
    Expr *copy = arena_copy(arena, read, sizeof *read);
    copy->field.target = sorter->use_of_subject;
    map_put_pointer(arena, &sorter->reads_of_subject, read->field.field, copy);
    return copy;
}

static bool is_slot(const Expr *expr, const Variable *slot)
{
    return expr != NULL && expr->kind == EXPR_VARIABLE && expr->variable == slot;
}

static Expr *substitute_leaf(void *context, Expr *expr)
{
    const Substitution *substitution = context;
    if (is_slot(expr, substitution->slot))
        return substitution->sorter->use_of_subject;
    if (expr->kind == EXPR_FIELD && expr != substitution->whole && !expr->is_guarded &&
        is_slot(expr->field.target, substitution->slot))
        return shared_read(substitution, expr);
    return expr->kind == EXPR_INTEGER || expr->kind == EXPR_STRING ? expr : NULL;
}

Expr *of_subject(Plan *plan, Arena *arena, const Set *set, const Variable *slot, Expr *expr)
{
    Substitution substitution = {plan, set->sorter, slot, expr};
    return rewrite_expr(&(Rewriter){.arena = arena,
                                    .before = substitute_leaf,
                                    .context = &substitution,
                                    .renews_locals = true},
                        expr);
}

static void describe_watching(Plan *plan, Set *set, const Condition *pattern)
{
    Strings names = pattern->watched.names;
    if (pattern->watched.is_all) {
        set->watching = WATCH_ALL;
    } else if (pattern->ignores_changes) {
        set->watching = WATCH_NOTHING;
    } else if (names.count > 0) {
        set->watched = (Strings){arena_copy(plan->arena, names.at, names.count * sizeof *names.at),
                                 names.count, names.count};
        sort_strings(set->watched);
    }
}

typedef struct OwnReads {
    Arena *arena;
    const Set *set;
    Strings fields;
    bool is_known; /* the tests use the fact only to read fields that the pattern watches */
} OwnReads;

static bool note_own_read(void *context, Expr *expr)
{
    OwnReads *reads = context;
    const Expr *target = expr->kind == EXPR_FIELD ? expr->field.target : expr;
    if (target == NULL || target->kind != EXPR_VARIABLE ||
        target->variable != reads->set->sorter->subject)
        return true;
    if (target == expr || !has_property(reads->set->pattern->watched, expr->field.field->name))
        reads->is_known = false;
    else
        PUSH(reads->arena, reads->fields, expr->field.field->name);
    return false;
}

/* An input or terminal keeps no matches, so a change need reach its set only to decide who is in
 * it. Sets that differed only in what is bound can then be one. */
static void watch_only_own_tests(Plan *plan, Set *set)
{
    OwnReads reads = {plan->arena, set, .is_known = true};
    for (size_t i = 0; i < set->tests.count; i++)
        visit_expr(&(Visitor){.expr = note_own_read, .context = &reads}, set->tests.at[i]);
    if (!reads.is_known || set->pattern->stream.window != NULL)
        return;
    size_t kept = 0;
    for (size_t i = 0; i < set->watched.count; i++)
        if (strings_contain(reads.fields, set->watched.at[i]))
            set->watched.at[kept++] = set->watched.at[i];
    set->watched.count = kept;
}

static const char *shape_of_set(Plan *plan, const Set *set)
{
    Text shape = {.arena = arena_scratch(plan->arena)};
    text_printf(&shape, "%zu %d", set->sorter->id, (int)set->watching);
    for (size_t i = 0; i < set->watched.count; i++)
        text_printf(&shape, " %s", set->watched.at[i]);
    for (size_t i = 0; i < set->tests.count; i++)
        text_printf(&shape, ",%" PRIx64, expr_shape(set->tests.at[i]));
    describe_stream(&shape, set);
    return text_string(&shape);
}

static bool can_share(const Set *known, const Set *wanted)
{
    if (known->tests.count != wanted->tests.count)
        return false;
    for (size_t i = 0; i < known->tests.count; i++)
        if (expr_acts(known->tests.at[i]) || !expr_same(known->tests.at[i], wanted->tests.at[i]))
            return false;
    return known->indexes.count + known->ordered.count < SHARED_INDEX_LIMIT;
}

static bool note_unwatched_read(void *context, Expr *expr)
{
    Set *set = context;
    if (expr->kind == EXPR_FIELD && expr_is_variable(expr->field.target, set->sorter->subject))
        set->tests_unwatched |= !has_property(set->pattern->watched, expr->field.field->name);
    return true;
}

static Set *add_fact_set(Plan *plan, const Set *wanted)
{
    Set *set = new_set(plan);
    size_t id = set->id;
    *set = *wanted;
    set->id = id;
    PUSH(plan->arena, set->sorter->sets, set);
    plan_own_window(plan, set);
    for (size_t i = 0; i < set->tests.count; i++)
        visit_expr(&(Visitor){.expr = note_unwatched_read, .context = set}, set->tests.at[i]);
    for (size_t i = 0; i < set->watched.count; i++) {
        if (map_get(&plan->listed_properties, set->watched.at[i]) == NULL) {
            map_put(plan->arena, &plan->listed_properties, set->watched.at[i], set);
            PUSH(plan->arena, plan->properties, set->watched.at[i]);
        }
    }
    return set;
}

static Set *find_fact_set(Plan *plan, Network *reader, const Condition *pattern, bool is_filter)
{
    Set wanted = {.sorter = sorter_for(plan, pattern), .pattern = pattern, .is_filter = is_filter};
    const Window *window = pattern->stream.window;
    if (window != NULL && window->filter != NULL && window->length != UNLIMITED)
        wanted.window = find_fact_set(plan, reader, window->filter, true)->window;
    describe_watching(plan, &wanted, pattern);
    for (size_t i = 0; i < pattern->tests.count; i++) {
        Expr *test = pattern->tests.at[i];
        if (expr_is_boolean(test, true) || !is_own_test(plan->arena, pattern, test))
            continue;
        Expr *shared = of_subject(plan, plan->arena, &wanted, pattern->slot, test);
        if (plan->keeps_constraints_apart || expr_effects(test) != 0)
            map_put_pointer(plan->arena, &plan->written_tests, shared, test);
        PUSH(plan->arena, wanted.tests, shared);
    }

    if (reader->query != NULL && query_is_input_or_terminal(reader->query))
        watch_only_own_tests(plan, &wanted);
    const char *shape = shape_of_set(plan, &wanted);
    Set *set = map_get(&plan->sets_by_shape, shape);
    /* The branches of an `or` still share: a quest knows itself by its entry in one set. */
    bool stays_apart = plan->keeps_constraints_apart && wanted.tests.count > 0 && set != NULL &&
                       (set->pattern->span.source != pattern->span.source ||
                        set->pattern->span.start != pattern->span.start);
    if (set == NULL || stays_apart || !can_share(set, &wanted)) {
        set = add_fact_set(plan, &wanted);
        map_put(plan->arena, &plan->sets_by_shape, arena_printf(plan->arena, "%s", shape), set);
    }
    set_add_reader(plan, set, reader);
    return set;
}

Set *plan_fact_set(Plan *plan, Network *reader, const Condition *pattern)
{
    return find_fact_set(plan, reader, pattern, false);
}
