/* Collects reads from conditions and writes from consequences, and indexes the reads by class. */
#include "analysis/feeds.h"

#include "base/text.h"
#include "core/relations.h"
#include "core/walk.h"

typedef VEC(const Class *) ClassList;

typedef struct Collector {
    Feeds *feeds;
    Party *party;
    Map party_of_query;
    Map functions;
    Map last_visitor; /* a condition, method or called party to the last party that met it */
} Collector;

/* ---- Calls of the engine ---- */

static bool is_call_on(const Expr *call, const char *class_name)
{
    const Class *class = call->kind == EXPR_CALL ? call->call.method->class : NULL;
    return class && class->origin == ORIGIN_LIBRARY && class_is_named(class, class_name);
}

bool is_fact_call(const Expr *call, WriteKind *kind)
{
    if (!is_call_on(call, "drl2c.Engine") && !is_call_on(call, "drl2c.Events") &&
        !is_call_on(call, "org.kie.api.runtime.rule.EntryPoint"))
        return false;
    const char *name = call->call.method->name;
    if (string_equals(name, "insert"))
        *kind = WRITE_INSERT;
    else if (string_equals(name, "insertLogical"))
        *kind = WRITE_INSERT_LOGICAL;
    else if (string_equals(name, "delete") || string_equals(name, "retract"))
        *kind = WRITE_DELETE;
    else
        return false;
    return true;
}

/* The entry point of such a call. */
static size_t entry_point_of_call(const Program *program, const Expr *call)
{
    if (is_call_on(call, "drl2c.Engine"))
        return string_starts_with(call->call.method->name, "insert") ? 0 : ANY_ENTRY_POINT;
    const Expr *name = call->call.arguments.at[0];
    bool is_named = call->call.arguments.count == 2 && name->kind == EXPR_STRING;
    for (size_t i = 0; is_named && i < program->time.entry_points.count; i++) {
        if (string_equals(program->time.entry_points.at[i], name->string.bytes))
            return i;
    }
    return ANY_ENTRY_POINT;
}

bool is_steering_call(const Expr *call)
{
    WriteKind kind = WRITE_INSERT;
    return is_call_on(call, "drl2c.Engine") && (call->call.method->effects & EFFECT_WRITES) &&
           !is_fact_call(call, &kind);
}

/* ---- Collecting ---- */

static bool is_first_visit(Collector *collector, const void *thing)
{
    if (map_get_pointer(&collector->last_visitor, thing) == collector->party)
        return false;
    map_put_pointer(collector->feeds->arena, &collector->last_visitor, thing, collector->party);
    return true;
}

static void add_read(Feeds *feeds, Party *party, FactRead read)
{
    FactReads *group = map_get_pointer(&feeds->reads_of_class, read.pattern->class);
    if (!group) {
        group = NEW(feeds->arena, FactReads);
        map_put_pointer(feeds->arena, &feeds->reads_of_class, read.pattern->class, group);
    }
    PUSH(feeds->arena, *group, read);
    PUSH(feeds->arena, party->reads, read);
}

static void collect_reads(Collector *collector, const Conjunction *when, FactRead place)
{
    Party *party = collector->party;
    bool may_repeat = !party->rule || party->rule->branches.count > 1;
    for (size_t i = 0; i < when->conditions.count; i++) {
        const Condition *condition = when->conditions.at[i];
        if (may_repeat && !is_first_visit(collector, condition))
            continue;
        place.pattern = condition;
        if (condition->kind == CONDITION_PATTERN)
            add_read(collector->feeds, party, place);
        const Party *callee =
            condition->kind == CONDITION_CALL
                ? map_get_pointer(&collector->party_of_query, condition->call.query)
                : NULL;
        if (callee && is_first_visit(collector, callee))
            PUSH(collector->feeds->arena, party->calls, callee);
        FactRead inside = {party, NULL, place.is_negated != (condition->kind == CONDITION_NOT),
                           place.is_totalled || condition->kind == CONDITION_ACCUMULATE};
        Alternatives inner = inner_conditions(condition);
        for (size_t j = 0; j < inner.count; j++)
            collect_reads(collector, &inner.at[j], inside);
    }
}

FactWrite describe_write(const Program *program, const Expr *expr)
{
    FactWrite write = {WRITE_MODIFY, expr->span, .entry_point = ANY_ENTRY_POINT};
    const Expr *fact = NULL;
    if (is_fact_call(expr, &write.kind)) {
        write.entry_point = entry_point_of_call(program, expr);
        fact = expr->call.arguments.at[expr->call.arguments.count - 1];
    } else {
        write.changed = expr->announce.changed;
        fact = expr->announce.fact;
    }
    while (fact->kind == EXPR_CONVERT && type_is_reference(fact->operand->type) &&
           type_is_subtype(fact->operand->type, fact->type))
        fact = fact->operand;
    write.class = fact->type->class ? fact->type->class : program->object;
    write.is_exact = fact->kind == EXPR_NEW;
    return write;
}

static bool note_write(void *context, Expr *expr);

static void collect_writes(Collector *collector, const Method *method)
{
    if (method->body && is_first_visit(collector, method))
        visit_stmt(&(Visitor){.expr = note_write, .context = collector}, method->body);
}

/* Only consequences and the lambdas in them can name the engine. */
static bool note_write(void *context, Expr *expr)
{
    Collector *collector = context;
    WriteKind kind = WRITE_MODIFY;
    if (expr->kind == EXPR_ANNOUNCE || is_fact_call(expr, &kind)) {
        PUSH(collector->feeds->arena, collector->party->writes,
             describe_write(collector->feeds->program, expr));
    } else if (is_steering_call(expr)) {
        collector->party->steers = true;
    } else if (expr->kind == EXPR_CALL && !expr->call.method->class) {
        if (!map_get_pointer(&collector->functions, expr->call.method))
            collect_writes(collector, expr->call.method);
    } else if (expr->kind == EXPR_NEW && expr->call.method->class->origin == ORIGIN_GENERATED) {
        Methods methods = expr->call.method->class->methods;
        for (size_t i = 0; i < methods.count; i++)
            collect_writes(collector, methods.at[i]);
    }
    return true;
}

static void collect(Collector *collector, Party *party)
{
    collector->party = party;
    FactRead top = {.party = party};
    for (size_t i = 0; party->rule && i < party->rule->branches.count; i++) {
        collect_reads(collector, &party->rule->branches.at[i].when, top);
        collect_writes(collector, party->rule->branches.at[i].consequence);
    }
    for (size_t i = 0; party->query && i < party->query->branches.count; i++)
        collect_reads(collector, &party->query->branches.at[i], top);
    if (party->query && party->query->apply)
        collect_writes(collector, party->query->apply);
}

/* ---- Classes ---- */

/* The class itself too. One that is reached twice is added once. */
static void add_ancestors(Arena *arena, const Class *class, ClassList *list)
{
    for (size_t i = 0; class && i < list->count; i++) {
        if (list->at[i] == class)
            return;
    }
    if (!class)
        return;
    PUSH(arena, *list, class);
    add_ancestors(arena, class->parent, list);
    for (size_t i = 0; i < class->interfaces.count; i++)
        add_ancestors(arena, class->interfaces.at[i], list);
}

static void index_subclasses(Feeds *feeds)
{
    ClassList ancestors = {0};
    for (size_t i = 0; i < feeds->program->classes.count; i++) {
        const Class *class = feeds->program->classes.at[i];
        ancestors.count = 0;
        add_ancestors(feeds->arena, class, &ancestors);
        for (size_t j = 1; j < ancestors.count; j++) {
            ClassList *list = map_get_pointer(&feeds->subclasses, ancestors.at[j]);
            if (!list) {
                list = NEW(feeds->arena, ClassList);
                map_put_pointer(feeds->arena, &feeds->subclasses, ancestors.at[j], list);
            }
            PUSH(feeds->arena, *list, class);
        }
    }
}

Feeds *find_feeds(Arena *arena, const Program *program)
{
    Feeds *feeds = NEW(arena, Feeds);
    size_t rule_count = program->rules.count, count = rule_count + program->queries.count;
    *feeds = (Feeds){arena, program, NEW_ARRAY(arena, Party, count), .count = count};
    Collector collector = {.feeds = feeds};
    for (size_t i = 0; i < program->functions.count; i++)
        map_put_pointer(arena, &collector.functions, program->functions.at[i], feeds);
    for (size_t i = 0; i < count; i++) {
        Party *party = &feeds->parties[i];
        party->index = i;
        if (i < rule_count) {
            party->rule = program->rules.at[i];
        } else {
            party->query = program->queries.at[i - rule_count];
            map_put_pointer(arena, &collector.party_of_query, party->query, party);
        }
    }
    for (size_t i = 0; i < count; i++)
        collect(&collector, &feeds->parties[i]);
    index_subclasses(feeds);
    return feeds;
}

/* ---- The relation ---- */

static void add_groups(Feeds *feeds, const Class *class, Map *seen, ReadGroups *groups)
{
    if (!class || map_get_pointer(seen, class))
        return;
    map_put_pointer(feeds->arena, seen, class, class);
    const FactReads *group = map_get_pointer(&feeds->reads_of_class, class);
    if (group)
        PUSH(feeds->arena, *groups, group);
    add_groups(feeds, class->parent, seen, groups);
    for (size_t i = 0; i < class->interfaces.count; i++)
        add_groups(feeds, class->interfaces.at[i], seen, groups);
}

ReadGroups reads_of_facts(Feeds *feeds, const Class *class, bool is_exact)
{
    Map *known = is_exact ? &feeds->exact_groups : &feeds->wide_groups;
    ReadGroups *groups = map_get_pointer(known, class);
    if (groups)
        return *groups;
    groups = NEW(feeds->arena, ReadGroups);
    map_put_pointer(feeds->arena, known, class, groups);
    Map seen = {0};
    add_groups(feeds, class, &seen, groups);
    add_groups(feeds, feeds->program->object, &seen, groups);
    const ClassList *subclasses = is_exact ? NULL : map_get_pointer(&feeds->subclasses, class);
    for (size_t i = 0; subclasses && i < subclasses->count; i++)
        add_groups(feeds, subclasses->at[i], &seen, groups);
    return *groups;
}

static bool change_reaches(PropertySet changed, const Condition *pattern)
{
    bool reaches = changed.is_all;
    for (size_t i = 0; i < changed.names.count && !reaches; i++)
        reaches = has_property(pattern->watched, changed.names.at[i]);
    return reaches && !pattern->ignores_changes;
}

bool write_feeds(const FactWrite *write, const Condition *pattern)
{
    if (write->entry_point != ANY_ENTRY_POINT && write->entry_point != pattern->stream.entry_point)
        return false;
    return write->kind != WRITE_MODIFY || change_reaches(write->changed, pattern);
}
