/* Works out what each pattern watches, and which patterns each rule has. */
#include "world.h"

#define ALL_FIELDS (BIT(FIELD_COUNT) - 1)

static unsigned field_of(Term term, TermKind kind, int slot)
{
    return term.kind == kind && (term.slot == slot || kind == TERM_BOUND) ? BIT(term.field) : 0;
}

static unsigned fields_named(const Test *test, TermKind kind, int slot)
{
    unsigned fields = 0;
    for (; test; test = test->otherwise)
        fields |= field_of(test->left, kind, slot) | field_of(test->right, kind, slot);
    return fields;
}

/* `query` is NULL in a rule. */
static bool unifies_parameter(const Test *test, const Query *query)
{
    if (!query || test->otherwise)
        return false;
    bool is_parameter = test->right.kind == TERM_INTEGER && test->right.slot <= ARITY;
    return is_parameter && (test->op == OP_UNIFY || test->op == OP_EQUAL);
}

/* A binding of another fact's `a` counts as naming `a`. A constraint that names nothing, or
 * unifies a query's parameter, watches everything. */
static unsigned watched_by_constraints(const Condition *pattern, const Query *query)
{
    unsigned fields = 0;
    for (size_t i = 0; i < pattern->tests.count; i++) {
        unsigned named = fields_named(pattern->tests.at[i], TERM_FIELD, pattern->slot) |
                         fields_named(pattern->tests.at[i], TERM_BOUND, 0);
        fields |= named && !unifies_parameter(pattern->tests.at[i], query) ? named : ALL_FIELDS;
    }
    return fields;
}

/* As `$p.field`, in the constraints of other patterns. */
static unsigned read_by_others(Conditions conditions, int slot)
{
    unsigned fields = 0;
    for (size_t i = 0; i < conditions.count; i++) {
        const Condition *c = conditions.at[i];
        for (size_t j = 0; j < c->tests.count && c->slot != slot; j++)
            fields |= fields_named(c->tests.at[j], TERM_FIELD, slot);
        fields |= read_by_others(c->parts, slot);
    }
    return fields;
}

static void list_patterns(World *w, Conditions conditions, Conditions whole, const Query *query)
{
    for (size_t i = 0; i < conditions.count; i++) {
        const Condition *c = conditions.at[i];
        if (c->kind == CONDITION_PATTERN) {
            unsigned inferred =
                watched_by_constraints(c, query) | c->bound | read_by_others(whole, c->slot);
            unsigned watched = (inferred | c->watched) & ~c->unwatched;
            PUSH(w->arena, w->patterns,
                 (PatternState){c, watched, .ignores_updates = inferred && !watched});
        }
        list_patterns(w, c->parts, whole, query);
        if (c->kind == CONDITION_FORALL && c->parts.count == 1)
            w->patterns.at[w->patterns.count - 1].is_negated = true;
        if (c->totals.count > 0 && c->parts.count == 1 && c->parts.at[0]->kind == CONDITION_PATTERN)
            w->patterns.at[w->patterns.count - 1].is_whole_source = true;
    }
}

/* ---- A first pattern watches everything if an expression directly follows it ---- */

static bool is_expression(const Condition *c)
{
    if (c->kind == CONDITION_DO)
        return c->tests.count > 0;
    bool is_group = c->kind != CONDITION_PATTERN && c->parts.count > 0;
    return is_group ? is_expression(c->parts.at[0]) && c->parts.at[0]->kind == CONDITION_FROM
                    : c->kind != CONDITION_PATTERN;
}

static void widen_first_pattern(World *w, Conditions conditions, const Condition *following)
{
    if (conditions.count == 0)
        return;
    const Condition *first = conditions.at[0];
    const Condition *second = conditions.count > 1 ? conditions.at[1] : following;
    for (size_t i = 0; i < first->parts.count && first->kind == CONDITION_OR; i++)
        widen_first_pattern(w, first->parts.at[i]->parts, second);
    for (size_t i = 0; i < w->patterns.count && second && is_expression(second); i++) {
        if (w->patterns.at[i].pattern == first)
            w->patterns.at[i] = (PatternState){first, .watched = ALL_FIELDS};
    }
}

/* ---- Rules ---- */

static void mark_patterns(RuleState *state, Conditions conditions)
{
    for (size_t i = 0; i < conditions.count; i++) {
        const Condition *c = conditions.at[i];
        if (state->has_pattern[c->id])
            continue;
        state->has_pattern[c->id] = true;
        mark_patterns(state, c->parts);
        if (c->kind == CONDITION_CALL && !(c->flags & IS_PULL))
            mark_patterns(state, c->query->conditions);
    }
}

static void add_conditions(World *w, RuleState *state, const Rule *rule)
{
    if (rule->parent)
        add_conditions(w, state, rule->parent);
    for (size_t i = 0; i < rule->conditions.count; i++)
        PUSH(w->arena, state->conditions, rule->conditions.at[i]);
}

/* A rule shares its patterns with its parent here, so both have to watch the same. */
static bool widens_its_parent(const RuleState *state)
{
    const Rule *parent = state->rule->parent;
    return parent && parent->conditions.count < 2 && state->conditions.count > 1 &&
           is_expression(state->conditions.at[1]);
}

void study_rules(World *w)
{
    const Program *program = w->program;
    for (size_t i = 0; i < program->queries.count; i++) {
        Conditions conditions = program->queries.at[i]->conditions;
        list_patterns(w, conditions, conditions, program->queries.at[i]);
    }
    for (size_t i = 0; i < program->rules.count; i++) {
        RuleState *state = NEW(w->arena, RuleState);
        state->rule = program->rules.at[i];
        state->has_pattern = NEW_ARRAY(w->arena, bool, (size_t)program->condition_count);
        state->is_lazy = w->disorder >> i & 1;
        add_conditions(w, state, state->rule);
        mark_patterns(state, state->conditions);
        list_patterns(w, state->rule->conditions, state->rule->conditions, NULL);
        if (!state->rule->parent)
            widen_first_pattern(w, state->conditions, NULL);
        w->transcript.is_abandoned |= widens_its_parent(state);
        PUSH(w->arena, w->rules, state);
    }
    infer_lifetimes(w);
}
