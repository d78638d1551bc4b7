/* Facts, the changes that reach patterns, and logical support. */
#include "world.h"

/* ---- Changes ---- */

void reach_rules(World *w, const Condition *pattern, long lateness)
{
    for (size_t i = 0; i < w->rules.count; i++) {
        RuleState *state = w->rules.at[i];
        if (state->has_pattern[pattern->id]) {
            state->reached_at = w->clock;
            state->lateness = lateness > state->lateness ? lateness : state->lateness;
        }
    }
}

Fact *new_fact(World *w, Type type)
{
    Fact *fact = NEW(w->arena, Fact);
    fact->type = type;
    fact->sights = NEW_ARRAY(w->arena, Sight, (size_t)w->program->condition_count);
    fact->places = NEW_ARRAY(w->arena, int, (size_t)w->program->condition_count);
    return fact;
}

void note_change(World *w, Fact *fact, unsigned fields)
{
    if (!fact->noted_fields)
        PUSH(w->arena, w->noted_facts, fact);
    fact->noted_fields |= fields;
}

static Fact *find_equal(const World *w, const Fact *fact);

void insert_fact(World *w, Fact *fact)
{
    const Fact *equal = find_equal(w, fact);
    w->transcript.defeats_drools |= equal && equal->is_logical;

    fact->age = ++w->clock;
    stamp_event(w, fact);
    PUSH(w->arena, w->facts, fact);
    note_change(w, fact, EVERYTHING);
}

/* A negated pattern has one constraint, which is its own only if all those written are. */
static Sight look_at_fact(World *w, const PatternState *state, Fact *fact)
{
    bool meets_tests = own_tests_pass(w, state->pattern, fact);
    bool may_fail = !meets_tests || !has_only_own_tests(state->pattern);
    bool passes = state->is_negated ? may_fail : meets_tests && !has_left(w, state, fact);
    return (Sight){passes, meets_tests, w->clock};
}

static void take_effect(World *w, Fact *fact)
{
    w->clock++;
    for (size_t i = 0; i < w->patterns.count; i++) {
        const Condition *pattern = w->patterns.at[i].pattern;
        bool is_named = fact->noted_fields == EVERYTHING
                            ? !w->patterns.at[i].ignores_updates
                            : fact->noted_fields & w->patterns.at[i].watched;
        if (!can_see(pattern, fact))
            continue;
        Sight *sight = &fact->sights[pattern->id];
        Sight now = look_at_fact(w, &w->patterns.at[i], fact);
        bool passed = sight->passes;
        if (fact->has_taken_effect && !is_named && !(passed && !now.passes)) {
            /* A join now reads what was not announced to it, so its matches are unspecified. */
            w->transcript.is_abandoned |= passed && now.meets_tests != sight->meets_tests;
            continue;
        }
        *sight = now;
        if (passed || sight->passes)
            reach_rules(w, pattern, w->clock);
    }
    fact->has_taken_effect = true;
}

void apply_noted_changes(World *w)
{
    for (size_t i = 0; i < w->noted_facts.count; i++) {
        Fact *fact = w->noted_facts.at[i];
        take_places(w, fact);
        if (!fact->is_deleted)
            take_effect(w, fact);
        fact->noted_fields = 0;
    }
    w->noted_facts.count = 0;
}

/* ---- Deleting, and logical facts ---- */

static bool holds_fact(const Match *match, const Fact *fact)
{
    for (const Binding *binding = match->tuple->bindings; binding; binding = binding->earlier) {
        if (binding->fact == fact)
            return true;
    }
    return false;
}

void delete_fact(World *w, Fact *fact)
{
    fact->is_deleted = true;
    w->clock++;
    for (size_t i = 0; i < w->patterns.count; i++) {
        Sight sight = fact->sights[w->patterns.at[i].pattern->id];
        if (sight.passes)
            reach_rules(w, w->patterns.at[i].pattern, sight.reached_at);
    }
    for (size_t i = 0; i < w->rules.count; i++) {
        RuleState *state = w->rules.at[i];
        size_t kept = 0;
        for (size_t j = 0; j < state->matches.count; j++) {
            if (state->is_lazy || !holds_fact(state->matches.at[j], fact))
                state->matches.at[kept++] = state->matches.at[j];
        }
        state->matches.count = kept;
    }
}

static bool are_equal(const Fact *a, const Fact *b)
{
    return a->type == TYPE_KEYED && b->type == TYPE_KEYED &&
           a->fields[FIELD_A] == b->fields[FIELD_A];
}

/* A logical fact if there is one, else a stated one, else NULL. */
static Fact *find_equal(const World *w, const Fact *fact)
{
    Fact *found = NULL;
    for (size_t i = 0; i < w->facts.count; i++) {
        Fact *other = w->facts.at[i];
        if (!other->is_deleted && are_equal(other, fact) && (!found || other->is_logical))
            found = other;
    }
    return found;
}

void insert_logically(World *w, Fact *fact, Match *support)
{
    Fact *equal = find_equal(w, fact);
    fact->is_logical = true;
    w->transcript.defeats_drools |= equal && !equal->is_logical;
    if (!equal)
        insert_fact(w, fact);
    if (!equal || equal->is_logical)
        PUSH(w->arena, support->supported, equal ? equal : fact);
}

static bool has_support(const World *w, const Fact *fact)
{
    for (size_t i = 0; i < w->rules.count; i++) {
        for (size_t j = 0; j < w->rules.at[i]->matches.count; j++) {
            Facts supported = w->rules.at[i]->matches.at[j]->supported;
            for (size_t k = 0; k < supported.count; k++) {
                if (supported.at[k] == fact)
                    return true;
            }
        }
    }
    return false;
}

bool delete_unsupported(World *w)
{
    for (size_t i = 0; i < w->facts.count; i++) {
        Fact *fact = w->facts.at[i];
        if (fact->is_logical && !fact->is_deleted && !has_support(w, fact)) {

            delete_fact(w, fact);
            delete_unsupported(w);
            return true;
        }
    }
    return false;
}
