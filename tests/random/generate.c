/* Random rules and whole programs. */
#include "generator.h"
#include "hash.h"

enum {
    MAX_RULES = 4,
    /* Around the number at which drl2c starts to share. The evaluator takes 64 rules. */
    SMALLEST_FAMILY = 14,
    LARGEST_FAMILY = 32
};

/* ---- Consequences ---- */

static Action *add_action(Generator *g, Actions *actions, ActionKind kind)
{
    Action *action = NEW(g->arena, Action);
    action->kind = kind;
    if (kind != ACTION_PRINT && percent(g, 25))
        PUSH(g->arena, action->guard, any_comparison(g, IN_CONSEQUENCE));
    REMOVABLE_LIST(g, action->guard, 0);
    PUSH(g->arena, *actions, action);
    return action;
}

static void add_print(Generator *g, Actions *actions)
{
    Action *print = add_action(g, actions, ACTION_PRINT);
    for (size_t i = 0; i < g->scope.count; i++) {
        Term term = g->scope.at[i].term;
        if (term.kind == TERM_FACT)
            term = (Term){TERM_FIELD, term.slot, FIELD_ID, 0};
        PUSH(g->arena, print->printed, arena_copy(g->arena, &term, sizeof term));
    }
    Term value = any_value(g, FIELD_A, IN_CONSEQUENCE);
    if (value.kind == TERM_FIELD || value.kind == TERM_BOUND)
        PUSH(g->arena, print->printed, arena_copy(g->arena, &value, sizeof value));
    REMOVABLE_LIST(g, print->printed, 0);
}

static void choose_values(Generator *g, Action *action, int id)
{
    for (Field field = FIELD_A; field < FIELD_ID; field++) {
        Term value = percent(g, 40) ? constant(g, field) : any_value(g, field, IN_CONSEQUENCE);
        if (value.kind != TERM_CONSTANT && field != FIELD_TAG && percent(g, 35))
            value.number = 1;
        action->values[field] = value;
    }
    action->values[FIELD_ID] = (Term){TERM_CONSTANT, .field = FIELD_ID, .number = id};
}

static void add_insert(Generator *g, Actions *actions, ActionKind kind, int id)
{
    Action *insert = add_action(g, actions, kind);
    if (kind == ACTION_INSERT)
        insert->type = any_stated_type(g);
    else
        insert->type = percent(g, 70) ? TYPE_KEYED : g->types.at[g->types.count - 1];
    choose_values(g, insert, id);
}

/* NULL if none is in scope. */
static const Variable *fact_to_change(Generator *g)
{
    for (size_t i = 0; g->ends_matches && i < g->scope.count; i++) {
        if (g->scope.at[i].term.kind == TERM_FACT && percent(g, 85))
            return &g->scope.at[i];
    }
    return any_variable(g, BIT(TERM_FACT));
}

/* A consequence changes one fact at most, since Drools pools the setters of each variable. */
static void add_change(Generator *g, Actions *actions)
{
    const Variable *fact = fact_to_change(g);
    if (!fact)
        return;
    Action *change = add_action(g, actions, percent(g, 75) ? ACTION_MODIFY : ACTION_UPDATE);
    change->slot = fact->term.slot;
    if (change->kind == ACTION_MODIFY || percent(g, 60))
        change->fields = any_fields(g, fact->pattern->type);
    choose_values(g, change, 0);
}

static void generate_actions(Generator *g, Actions *actions, int id)
{
    add_print(g, actions);
    bool changes = uses(g, FEATURE_CHANGES, 45);
    if (changes)
        add_change(g, actions);
    if (uses(g, FEATURE_CHANGES, 20))
        add_insert(g, actions, ACTION_INSERT, id);
    for (int chance = 55; !g->has_pulled && uses(g, FEATURE_LOGICAL, chance); chance /= 3)
        add_insert(g, actions, ACTION_INSERT_LOGICAL, id);
    if (uses(g, FEATURE_AGENDA_GROUPS, 25)) {
        Action *focus = add_action(g, actions, ACTION_FOCUS);
        focus->group = below(g, GROUPS);
    }
    if (uses(g, FEATURE_HALT, 20))
        add_action(g, actions, ACTION_HALT);
    const Variable *fact = fact_to_change(g);
    /* Drools goes on matching a fact that was modified and then deleted. */
    if (fact && !(changes && g->is_for_drools) &&
        uses(g, FEATURE_CHANGES, g->ends_matches ? 60 : 25))
        add_action(g, actions, ACTION_DELETE)->slot = fact->term.slot;
    REMOVABLE_LIST(g, *actions, 0);
}

/* ---- Rules ---- */

static bool has_or(Conditions conditions)
{
    for (size_t i = 0; i < conditions.count; i++) {
        if (conditions.at[i]->kind == CONDITION_OR)
            return true;
    }
    return false;
}

static void choose_attributes(Generator *g, Rule *rule)
{
    rule->flags |= uses(g, FEATURE_NO_LOOP, 45) ? NO_LOOP : 0;
    rule->flags |= uses(g, FEATURE_LOCK_ON_ACTIVE, 40) ? LOCK_ON_ACTIVE : 0;
    rule->flags |= uses(g, FEATURE_ACTIVATION_GROUP, 55) ? IN_ACTIVATION_GROUP : 0;
    if (uses(g, FEATURE_AGENDA_GROUPS, 55)) {
        rule->flags |= IN_AGENDA_GROUP | (percent(g, 35) ? AUTO_FOCUS : 0);
        rule->group = 1 + below(g, GROUPS - 1);
    }
    if (uses(g, FEATURE_DYNAMIC_SALIENCE, g->ends_matches ? 85 : 50)) {
        rule->flags |= HAS_SALIENCE;
        rule->salience = any_value(g, FIELD_A, IN_EXPRESSION);
    } else if (uses(g, FEATURE_SALIENCE, 70)) {
        rule->flags |= HAS_SALIENCE;
        rule->salience.number = below(g, 4) - 1;
    }
    if (uses(g, FEATURE_ENABLED, 30))
        PUSH(g->arena, rule->enabled, any_comparison(g, IN_EXPRESSION));
    REMOVABLE_BITS(g, rule->flags);
    REMOVABLE_LIST(g, rule->enabled, 0);
}

/* The variables of the rule before, which is the only one that this rule may extend. */
static void inherit_scope(Generator *g, Rule *rule)
{
    size_t count = g->program->rules.count;
    const Rule *previous = count > 0 ? g->program->rules.at[count - 1] : NULL;
    bool may_go_on = previous && !(g->is_for_drools && g->has_pulled);
    if (may_go_on && !previous->parent && previous->named_actions.count == 0 &&
        uses(g, FEATURE_EXTENDS, 40)) {
        rule->parent = previous;
        for (size_t i = 0; i < g->scope.count; i++)
            g->scope.at[i].is_fixed = true;
        return;
    }
    g->scope = (Scope){0};
    g->last_slot = 0;
    g->has_pulled = false;
}

/* A named consequence follows a pattern, in a rule without `or` or attributes. */
static bool add_named_consequence(Generator *g, Rule *rule)
{
    Conditions *conditions = &rule->conditions;
    if (rule->parent || has_or(*conditions) ||
        conditions->at[conditions->count - 1]->kind != CONDITION_PATTERN ||
        !uses(g, FEATURE_NAMED, 50))
        return false;
    PUSH(g->arena, *conditions, generate_do(g, conditions->at[conditions->count - 1]));
    unsigned features = g->features;
    g->features &= ~BIT(FEATURE_OR);
    g->may_pull = false;
    generate_actions(g, &rule->named_actions, 200 + rule->number);
    generate_conditions(g, conditions, 1);
    g->features = features;
    return true;
}

static bool has_several_parts(Conditions conditions)
{
    for (size_t i = 0; i < conditions.count; i++) {
        if (conditions.at[i]->parts.count > 1 || has_several_parts(conditions.at[i]->parts))
            return true;
    }
    return false;
}

static bool is_plain(const Rule *rule)
{
    for (size_t i = 0; i < rule->conditions.count; i++) {
        if (rule->conditions.at[i]->kind != CONDITION_PATTERN)
            return false;
    }
    return !rule->parent || is_plain(rule->parent);
}

/* With an `or` or a group of several patterns, Drools' no-loop loops. With a groupby, its
 * lock-on-active cancels waiting matches. With more than one pattern, its auto-focus comes late,
 * and it ranks a rule by a stale dynamic salience. */
static void spare_drools(Rule *rule)
{
    if (has_several_parts(rule->conditions) ||
        (rule->parent && has_several_parts(rule->parent->conditions)))
        rule->flags &= ~(unsigned)NO_LOOP;
    if ((rule->parent ? rule->parent : rule)->conditions.at[0]->kind == CONDITION_GROUPBY)
        rule->flags &= ~(unsigned)LOCK_ON_ACTIVE;
    if (rule->parent || rule->conditions.count > 1 || !is_plain(rule))
        rule->flags &= ~(AUTO_FOCUS | (rule->salience.kind == TERM_CONSTANT ? 0U : HAS_SALIENCE));
}

static Rule *generate_rule(Generator *g)
{
    static const int lengths[] = {1, 1, 1, 2, 2, 2, 2, 3, 3, 4};
    Rule *rule = NEW(g->arena, Rule);
    rule->number = (int)g->program->rules.count;
    inherit_scope(g, rule);
    g->may_pull = true;
    generate_conditions(g, &rule->conditions,
                        rule->parent ? 1 : lengths[below(g, COUNT_OF(lengths))]);
    if (!add_named_consequence(g, rule))
        choose_attributes(g, rule);
    if (g->is_for_drools)
        spare_drools(rule);
    generate_actions(g, &rule->actions, 100 + rule->number);
    return rule;
}

static void generate_family(Generator *g)
{
    int count = SMALLEST_FAMILY + below(g, LARGEST_FAMILY - SMALLEST_FAMILY + 1);
    unsigned features = g->features & ~BIT(FEATURE_EXTENDS);
    uint64_t start = g->random;
    g->own_random = mix(start, 1);
    g->is_in_family = true;
    for (; count > 0; count--) {
        g->random = start;
        g->features = features;
        PUSH(g->arena, g->program->rules, generate_rule(g));
    }
    g->is_in_family = false;
}

/* ---- Programs ---- */

/* The others only bring the differences that programs without time have shown. */
#define FEATURES_FOR_DROOLS_IN_TIME                                                                \
    (BIT(FEATURE_QUANTIFIERS) | BIT(FEATURE_ACCUMULATE) | BIT(FEATURE_QUERIES) |                   \
     BIT(FEATURE_SALIENCE) | BIT(FEATURE_LOGICAL) | BIT(FEATURE_CHANGES) | BIT(FEATURE_EVAL))

/* These would give most rules several stages or branches. */
#define FEATURES_AGAINST_BEST_MATCHES                                                              \
    (BIT(FEATURE_NESTING) | BIT(FEATURE_OR) | BIT(FEATURE_FORALL) | BIT(FEATURE_FROM) |            \
     BIT(FEATURE_ACCUMULATE) | BIT(FEATURE_GROUPBY) | BIT(FEATURE_NAMED) | BIT(FEATURE_ENABLED))

static void choose_features(Generator *g, bool has_time)
{
    int density = 15 + below(g, 30);
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        bool is_common = feature == FEATURE_CHANGES || feature == FEATURE_QUANTIFIERS;
        g->features |= percent(g, is_common ? 65 : density) ? BIT(feature) : 0;
    }
    if (has_time)
        g->features &= g->is_for_drools ? FEATURES_FOR_DROOLS_IN_TIME : ~BIT(FEATURE_NAMED);
    if (g->ends_matches)
        g->features = (g->features & ~FEATURES_AGAINST_BEST_MATCHES) |
                      BIT(FEATURE_DYNAMIC_SALIENCE) | BIT(FEATURE_CHANGES);
    PUSH(g->arena, g->types, TYPE_A);
    for (Type type = TYPE_B; type <= TYPE_SUB; type++) {
        if (percent(g, type == TYPE_B ? 75 : 15))
            PUSH(g->arena, g->types, type);
    }
    if (uses(g, FEATURE_LOGICAL, 100))
        PUSH(g->arena, g->types, TYPE_KEYED);
    if (uses(g, FEATURE_LOGICAL, 40))
        PUSH(g->arena, g->types, TYPE_DERIVED);
}

Program *generate_program(Arena *arena, uint64_t seed, Recipe recipe)
{
    Program *program = NEW(arena, Program);
    Generator generator = {.arena = arena,
                           .program = program,
                           .random = mix(seed, 0),
                           .is_for_drools = recipe.is_for_drools,
                           .ends_matches = recipe.ends_matches};
    Generator *g = &generator;
    program->seed = seed;
    program->tag_type = (TagType)below(g, TAG_TYPE_COUNT);
    REMOVABLE_LIST(g, program->rules, 0);
    REMOVABLE_LIST(g, program->queries, 0);
    REMOVABLE_LIST(g, program->script, 1);

    choose_features(g, recipe.has_time);
    for (int chance = 100; chance > 10 && uses(g, FEATURE_QUERIES, chance); chance /= 4)
        PUSH(arena, program->queries, generate_query(g));
    if (recipe.has_families) {
        for (int count = 1 + below(g, 2); count > 0; count--)
            generate_family(g);
    } else {
        for (int count = 2 + below(g, MAX_RULES - 1); count > 0; count--)
            PUSH(arena, program->rules, generate_rule(g));
    }
    generate_script(g);
    if (recipe.has_time)
        add_time(g);
    return program;
}
