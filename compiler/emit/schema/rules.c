/* What a snapshot needs to know of the rules: their fingerprints, and the classes that their
 * patterns and stages deal in. */
#include "emit/schema/parts.h"

#include "core/fingerprint.h"

#include <inttypes.h>
#include <stdlib.h>

typedef VEC(const Condition *) Conditions;

static void list_conditions(Arena *arena, const Conjunction *conjunction, Conditions *list)
{
    for (size_t i = 0; i < conjunction->conditions.count; i++) {
        const Condition *condition = conjunction->conditions.at[i];
        PUSH(arena, *list, condition);
        Alternatives inside = inner_conditions(condition);
        for (size_t k = 0; k < inside.count; k++)
            list_conditions(arena, &inside.at[k], list);
    }
}

/* One of `rule` and `query` is NULL. */
static void list_own_conditions(Arena *arena, const Rule *rule, const Query *query,
                                Conditions *list)
{
    for (size_t i = 0; rule != NULL && i < rule->branches.count; i++)
        list_conditions(arena, &rule->branches.at[i].when, list);
    for (size_t i = 0; query != NULL && i < query->branches.count; i++)
        list_conditions(arena, &query->branches.at[i], list);
}

/* A query has a copy for each way of leaving its parameters open. */
static uint64_t fingerprint_query(uint64_t fingerprint, const Query *query)
{
    fingerprint = fingerprint_text(fingerprint, query_word(query));
    fingerprint = fingerprint_span(fingerprint_text(fingerprint, query->name), query->when_span);
    const Class *arguments = query->arguments->type->class;
    for (size_t i = 0; i < arguments->fields.count; i++)
        fingerprint = fingerprint_text(fingerprint, arguments->fields.at[i]->name);
    return fingerprint;
}

/* The queries that it calls, at any depth, and its declared windows are part of its conditions. */
static uint64_t fingerprint_of(Arena *arena, const Rule *rule, const Query *query)
{
    uint64_t fingerprint = rule != NULL ? rule->fingerprint : EMPTY_FINGERPRINT;
    if (query != NULL)
        fingerprint = fingerprint_query(fingerprint, query);
    Conditions conditions = {0};
    Map called = {0};
    list_own_conditions(arena, rule, query, &conditions);
    for (size_t i = 0; i < conditions.count; i++) {
        fingerprint = fingerprint_span(fingerprint, conditions.at[i]->stream.declared);
        const Query *callee =
            conditions.at[i]->kind == CONDITION_CALL ? conditions.at[i]->call.query : NULL;
        if (callee == NULL || map_get_pointer(&called, callee) != NULL)
            continue;
        map_put_pointer(arena, &called, callee, callee);
        fingerprint = fingerprint_query(fingerprint, callee);
        list_own_conditions(arena, NULL, callee, &conditions);
    }
    return fingerprint;
}

static void name_role(Schema *schema, const Class *class, uint64_t owner, const char *role,
                      size_t number)
{
    if (class != NULL && class->origin == ORIGIN_GENERATED &&
        map_get_pointer(&schema->saved_names, class) == NULL)
        map_put_pointer(schema->arena, &schema->saved_names, class,
                        arena_printf(schema->arena, "#%016" PRIx64 ".%s%zu", owner, role, number));
}

static const Variable *contribution_of(const Accumulate *accumulate)
{
    return accumulate->add->parameters.at[0];
}

static void name_roles(Schema *schema, const Rule *rule, const Query *query)
{
    uint64_t owner = fingerprint_of(schema->arena, rule, query);
    if (query != NULL) {
        name_role(schema, query->arguments->type->class, owner, "arguments", 0);
        name_role(schema, query->row, owner, "row", 0);
    }
    Conditions conditions = {0};
    list_own_conditions(schema->arena, rule, query, &conditions);
    for (size_t i = 0, number = 0; i < conditions.count; i++) {
        const Condition *condition = conditions.at[i];
        if (condition->kind != CONDITION_ACCUMULATE)
            continue;
        name_role(schema, condition->class, owner, "totals", number);
        const Variable *contribution = contribution_of(condition->accumulate);
        if (contribution->is_never_null) /* so it is an item, and not an object of the rules' */
            name_role(schema, contribution->type->class, owner, "item", number);
        number++;
    }
}

/* What a query makes for the host alone is never saved. */
static void name_roles_of_queries(Schema *schema)
{
    const Plan *plan = schema->emitter->plan;
    Map called = {0};
    for (size_t i = 0; i < plan->stages.count; i++) {
        const Stage *stage = plan->stages.at[i];
        if (stage->query != NULL && (stage->network->rule != NULL || stage->network->is_pulled))
            map_put_pointer(schema->arena, &called, stage->query, stage);
    }
    for (size_t i = 0; i < plan->program->queries.count; i++) {
        const Query *query = plan->program->queries.at[i];
        if (map_get_pointer(&called, query) != NULL) {
            name_roles(schema, NULL, query);
        } else {
            map_put_pointer(schema->arena, &schema->unsaved, query->arguments->type->class, query);
            map_put_pointer(schema->arena, &schema->unsaved, query->row, query);
        }
    }
}

static const char *sequel_of(const Stage *stage)
{
    static const char *const by_outlet[] = {
        [TO_AGENDA] = "FIRING", [TO_GROUP] = "WITNESS", [TO_TOTALS] = "CONTRIBUTION",
        [TO_ROWS] = "ROW",      [THEN_PULL] = "PULL",   [THEN_CONTINUE] = "MORE",
        [THEN_WAIT] = "WAIT"};
    if (stage->outlet != THEN_CONDITION)
        return by_outlet[stage->outlet];
    if (stage->condition->kind == CONDITION_ACCUMULATE)
        return stage->condition->accumulate->key != NULL ? "GROUP_BY" : "ACCUMULATE";
    return stage->condition->kind == CONDITION_FROM   ? "FROM"
           : stage->condition->kind == CONDITION_CALL ? "CALL"
                                                      : "GROUP";
}

/* Of the values that its tokens hold; NULL if they hold none. */
static const Class *class_of_values(const Stage *stage)
{
    if (stage->outlet == TO_ROWS)
        return stage->query->row;
    if (stage->outlet == THEN_PULL)
        return stage->condition->call.query->row;
    if (stage->outlet != THEN_CONDITION)
        return NULL;
    if (stage->condition->kind == CONDITION_CALL)
        return stage->condition->call.query->arguments->type->class;
    bool has_values =
        stage->condition->kind == CONDITION_FROM || stage->condition->kind == CONDITION_ACCUMULATE;
    return has_values ? stage->condition->class : NULL;
}

static CExpr *saved_stage_row(void *context, size_t id)
{
    Schema *schema = context;
    const Stage *stage = schema->emitter->plan->stages.at[id];
    Arena *arena = arena_scratch(schema->arena);
    CExpr *row = c_row(arena);
    row->comment = stage->network->name;
    c_set_member(arena, row, "sequel",
                 c_name(arena, arena_printf(arena, "DRL_SEQUEL_%s", sequel_of(stage))));
    if (stage->network->rule == NULL)
        return row; /* a query's own matches are never saved */
    const Class *class = class_of_values(stage);
    if (class != NULL)
        c_set_member(arena, row, "type", descriptor_of(schema->emitter, class->type));
    if (stage->outlet == THEN_CONDITION && stage->condition->kind == CONDITION_ACCUMULATE) {
        const Variable *contribution = contribution_of(stage->condition->accumulate);
        c_set_member(arena, row, "contribution",
                     descriptor_of(schema->emitter, contribution->type));
        if (!contribution->is_never_null)
            c_set_member(arena, row, "may_contribute_null", c_bool(arena, true));
    }
    return row;
}

typedef struct SavedRule {
    uint64_t fingerprint;
    size_t declared;
    const char *unit;
} SavedRule;

static int compare_saved_rules(const void *left, const void *right)
{
    const SavedRule *a = left, *b = right;
    if (a->fingerprint != b->fingerprint)
        return a->fingerprint < b->fingerprint ? -1 : 1;
    return (a->declared > b->declared) - (a->declared < b->declared);
}

typedef struct SavedRules {
    Arena *scratch;
    SavedRule *at;
} SavedRules;

static CExpr *saved_rule_row(void *context, size_t i)
{
    const SavedRules *rules = context;
    Arena *arena = rules->scratch;
    const char *digits = arena_printf(arena, "0x%016" PRIx64 "U", rules->at[i].fingerprint);
    return c_braces(arena,
                    C_LIST(arena, c_literal(arena, digits), c_name(arena, rules->at[i].unit)));
}

static Strings saved_rule_rows(Schema *schema)
{
    Arena *arena = arena_scratch(schema->arena);
    Networks networks = schema->emitter->plan->networks;
    SavedRules rules = {arena, NEW_ARRAY(arena, SavedRule, networks.count)};
    for (size_t i = 0; i < networks.count; i++) {
        const Network *network = networks.at[i];
        uint64_t fingerprint = fingerprint_of(arena, network->rule, network->query);
        rules.at[i] =
            (SavedRule){network->is_pulled ? fingerprint_text(fingerprint, "?") : fingerprint,
                        network->declared, plan_names(schema->emitter)->networks[network->id]};
    }
    qsort(rules.at, networks.count, sizeof *rules.at, compare_saved_rules);
    return unit_rows(schema->emitter->unit, networks.count, saved_rule_row, &rules);
}

/* add_schema_table(), for one with a row for each rule. */
static CExpr *add_rule_table(Schema *schema, const char *hint, const char *row_type, Strings rows)
{
    if (rows.count == 0)
        return NULL;
    const char *name = name_private(schema->emitter->names, hint);
    unit_add_text_table(schema->emitter->unit, SOURCE_SCHEMA, row_type, name, rows);
    return c_name(schema->arena, name);
}

/* A window of a length is known by the pattern that fills it. */
static void describe_saved_time(Schema *schema)
{
    Arena *arena = schema->arena;
    const Plan *plan = schema->emitter->plan;
    if (!time_is_used(&plan->program->time))
        return;
    CExprs windows = {0};
    for (size_t i = 0; i < plan->sets.count; i++) {
        const Set *set = plan->sets.at[i];
        if (set->window != windows.count + 1)
            continue;
        uint64_t fingerprint = fingerprint_span(EMPTY_FINGERPRINT, set->pattern->span);
        PUSH(arena, windows,
             c_literal(arena, arena_printf(arena, "0x%016" PRIx64 "U", fingerprint)));
    }
    c_set_member(arena, schema->value, "time", c_address_of(arena, "drl_time_saving"));
    c_set_member(arena, schema->value, "windows",
                 add_schema_table(schema, "saved_windows", "uint64_t", windows));
}

void describe_saved_rules(Schema *schema)
{
    describe_saved_time(schema);
    Arena *arena = schema->arena;
    const Plan *plan = schema->emitter->plan;
    for (size_t i = 0; i < plan->program->rules.count; i++)
        name_roles(schema, plan->program->rules.at[i], NULL);
    name_roles_of_queries(schema);

    CExprs sets = {0};
    CExpr **types = NEW_ARRAY(arena, CExpr *, plan->sorters.count), *none = c_null(arena);
    for (size_t i = 0; i < plan->sets.count; i++) {
        const Sorter *sorter = plan->sets.at[i]->sorter;
        if (sorter != NULL && types[sorter->id] == NULL)
            types[sorter->id] = descriptor_of(schema->emitter, sorter->class->type);
        PUSH(arena, sets, sorter != NULL ? types[sorter->id] : none);
    }
    Strings stages = unit_rows(schema->emitter->unit, plan->stages.count, saved_stage_row, schema);
    CExpr *units = add_rule_table(schema, "saved_rules", "drl_saved_rule", saved_rule_rows(schema));
    if (units != NULL)
        c_set_member(arena, schema->value, "units", C_CALL_OF(arena, "DRL_TABLE", units));
    c_set_member(arena, schema->value, "set_types",
                 add_schema_table(schema, "set_types", "const drl_type *", sets));
    c_set_member(arena, schema->value, "stages",
                 add_rule_table(schema, "saved_stages", "drl_saved_stage", stages));
}
