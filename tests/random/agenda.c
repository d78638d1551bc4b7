/* Looking at rules, settling, and picking what fires. */
#include "hash.h"
#include "world.h"
#include "write.h"

/* ---- Focus ---- */

static int group_of(const Rule *rule)
{
    return rule->flags & IN_AGENDA_GROUP ? rule->group : 0;
}

static int top_group(const World *w)
{
    return w->focus.at[w->focus.count - 1];
}

static void push_focus(World *w, int group)
{
    if (group == top_group(w))
        return;
    PUSH(w->arena, w->focus, group);
    w->active_since = ++w->clock;
}

/* ---- Looking ---- */

static bool is_dynamic(const Rule *rule)
{
    return (rule->flags & HAS_SALIENCE) && rule->salience.kind != TERM_CONSTANT;
}

static bool is_eager(const Rule *rule)
{
    return is_dynamic(rule) ||
           (rule->flags & (NO_LOOP | LOCK_ON_ACTIVE | AUTO_FOCUS | IN_ACTIVATION_GROUP));
}

static bool finds_only_dormant_matches(const World *w, const RuleState *state)
{
    const Rule *rule = state->rule;
    bool is_active = w->active_since > 0 && group_of(rule) == top_group(w);
    return ((rule->flags & NO_LOOP) && w->firing == state) ||
           ((rule->flags & LOCK_ON_ACTIVE) && is_active && state->lateness > w->active_since);
}

static Map index_matches(World *w, const RuleState *state)
{
    Map by_key = {0};
    for (size_t i = 0; i < state->matches.count; i++)
        map_put_pointer(w->arena, &by_key, (void *)(uintptr_t)state->matches.at[i]->tuple->key,
                        state->matches.at[i]);
    return by_key;
}

static bool is_one_pattern(const RuleState *state, const Tuple *tuple)
{
    Conditions conditions = state->conditions;
    for (int i = 0; conditions.count == 1 && conditions.at[0]->kind == CONDITION_OR; i++)
        conditions = conditions.at[0]->parts.at[tuple->branch.at[i]]->parts;
    return conditions.count == 1 && conditions.at[0]->kind == CONDITION_PATTERN;
}

static void make_waiting(World *w, const Rule *rule, Match *match, bool stays_dormant)
{
    if (match->is_waiting)
        return;
    match->is_waiting = !stays_dormant;
    match->found = ++w->clock;
    match->born = match->born ? match->born : match->found;
    if (rule->flags & HAS_SALIENCE)
        match->salience = (int)value_of(w, match->tuple->bindings, rule->salience);
}

static void look_at(World *w, RuleState *state)
{
    const Rule *rule = state->rule;
    Tuples tuples = solve(w, state->conditions, &state->memory);
    Map earlier = index_matches(w, state);
    bool stays_dormant = finds_only_dormant_matches(w, state);
    bool wants_focus = false;
    state->matches.count = 0;
    state->lateness = 0;
    for (size_t i = 0; i < tuples.count; i++) {
        const Tuple *tuple = tuples.at[i];
        Match *match = map_get_pointer(&earlier, (void *)(uintptr_t)tuple->key);
        bool is_reached = !match || match->was_reached || match->tuple->version != tuple->version;
        bool is_news = !match || !is_one_pattern(state, tuple);
        if (!match && joins_too_late(tuple))
            continue;
        if (!match) {
            match = NEW(w->arena, Match);
            w->transcript.defeats_drools |= stays_dormant;
        }
        match->tuple = tuple;
        match->was_reached = false;
        if (is_reached && is_held_back(rule, tuple)) {
            schedule_match(w, rule, match, stays_dormant);
        } else if (is_reached) {
            make_waiting(w, rule, match, stays_dormant);
            wants_focus |= is_news && (rule->flags & AUTO_FOCUS);
        }
        PUSH(w->arena, state->matches, match);
    }
    for (Match *match = NULL; (match = next_released(w, state)) != NULL;) {
        make_waiting(w, rule, match, false);
        wants_focus |= (rule->flags & AUTO_FOCUS) != 0;
    }
    w->transcript.defeats_drools |= wants_focus && w->was_just_focused;
    if (wants_focus)
        push_focus(w, group_of(rule));
}

/* ---- Settling ---- */

static bool supports_a_fact(const RuleState *state)
{
    for (size_t i = 0; i < state->matches.count; i++) {
        Facts supported = state->matches.at[i]->supported;
        for (size_t j = 0; j < supported.count; j++) {
            if (!supported.at[j]->is_deleted)
                return true;
        }
    }
    return false;
}

static bool has_match(const RuleState *state, const Match *match)
{
    for (size_t i = 0; i < state->matches.count; i++) {
        if (state->matches.at[i] == match)
            return true;
    }
    return false;
}

static bool has_groups(Conditions conditions)
{
    for (size_t i = 0; i < conditions.count; i++) {
        if (conditions.at[i]->parts.count > 0 || conditions.at[i]->query)
            return true;
    }
    return false;
}

static void drop_broken_matches(World *w, RuleState *state)
{
    Tuples tuples = solve(w, state->conditions, &(Memory){{0}, {0}});
    Map earlier = index_matches(w, state);
    bool had_fired_match = has_match(state, w->fired_match);
    state->matches.count = 0;
    for (size_t i = 0; i < tuples.count; i++) {
        Match *match = map_get_pointer(&earlier, (void *)(uintptr_t)tuples.at[i]->key);
        if (!match && is_held_back(state->rule, tuples.at[i]) && !joins_too_late(tuples.at[i])) {
            match = NEW(w->arena, Match);
            match->tuple = tuples.at[i];
            schedule_match(w, state->rule, match, finds_only_dormant_matches(w, state));
        }
        if (match) {
            match->was_reached |= match->tuple->version != tuples.at[i]->version;
            PUSH(w->arena, state->matches, match);
        }
    }
    /* A rule that may have forbidden its own match is a special case, left to the file cases. */
    if (had_fired_match && !has_match(state, w->fired_match) && has_groups(state->conditions))
        w->transcript.is_guesswork = true;
}

void settle_facts(World *w)
{
    apply_noted_changes(w);
    for (size_t i = 0; i < w->noted_focus.count; i++)
        push_focus(w, w->noted_focus.at[i]);
    w->was_just_focused |= w->noted_focus.count > 0;
    w->noted_focus.count = 0;
    delete_unsupported(w);
    do {
        for (size_t i = 0; i < w->rules.count; i++) {
            if (!w->rules.at[i]->is_lazy && supports_a_fact(w->rules.at[i]))
                drop_broken_matches(w, w->rules.at[i]);
        }
    } while (delete_unsupported(w));
}

static uint64_t bit_of(const RuleState *state)
{
    return UINT64_C(1) << state->rule->number;
}

static void settle(World *w)
{
    settle_facts(w);
    uint64_t looked_at = 0;
    for (;;) {
        RuleState *next = NULL;
        for (size_t i = 0; i < w->rules.count; i++) {
            RuleState *state = w->rules.at[i];
            if (is_eager(state->rule) && !(looked_at & bit_of(state)) &&
                (!next || state->reached_at < next->reached_at))
                next = state;
        }
        if (!next)
            break;
        look_at(w, next);
        looked_at |= bit_of(next);
    }
    w->was_just_focused = false;
}

/* ---- Picking ---- */

static bool goes_before(const World *w, const Rule *rule, const Match *a, const Match *b)
{
    int branch_order = compare_ranks(a->tuple->branch, b->tuple->branch);
    if (a->salience != b->salience)
        return a->salience > b->salience;
    if (branch_order != 0)
        return branch_order < 0;
    if (w->disorder)
        return mix(w->disorder, (uint64_t)a->found) < mix(w->disorder, (uint64_t)b->found);
    return is_dynamic(rule) ? a->born > b->born : a->found < b->found;
}

static Match *first_waiting(const World *w, const RuleState *state)
{
    Match *first = NULL;
    for (size_t i = 0; i < state->matches.count; i++) {
        Match *match = state->matches.at[i];
        if (match->is_waiting && (!first || goes_before(w, state->rule, match, first)))
            first = match;
    }
    return first;
}

static int salience_of(const World *w, const RuleState *state)
{
    if (!is_dynamic(state->rule))
        return state->rule->flags & HAS_SALIENCE ? state->rule->salience.number : 0;
    const Match *best = first_waiting(w, state);
    return best ? best->salience : 0;
}

/* The first rule of the group with a waiting match, or NULL. */
static RuleState *search_group(World *w, int group)
{
    for (uint64_t looked_at = 0;;) {
        RuleState *next = NULL;
        for (size_t i = 0; i < w->rules.count; i++) {
            RuleState *state = w->rules.at[i];
            if (group_of(state->rule) == group && !(looked_at & bit_of(state)) &&
                (!next || salience_of(w, state) > salience_of(w, next)))
                next = state;
        }
        if (!next)
            return NULL;
        look_at(w, next);
        looked_at |= bit_of(next);
        /* Only lazy rules leave facts without support until now. */
        if (delete_unsupported(w)) {
            settle(w);
            looked_at = 0;
        } else if (first_waiting(w, next)) {
            return next;
        }
    }
}

static RuleState *pick(World *w)
{
    for (;;) {
        RuleState *state = search_group(w, top_group(w));
        if (state || w->focus.count == 1)
            return state;
        w->focus.count--;
        w->active_since = ++w->clock;
    }
}

/* The rule's first waiting match becomes dormant if the rule is not enabled for it. */
static bool is_enabled(World *w, const RuleState *state)
{
    Match *match = first_waiting(w, state);
    match->is_waiting = tests_pass(w, match->tuple->bindings, state->rule->enabled);
    return match->is_waiting;
}

static bool is_anything_waiting(World *w)
{
    for (size_t i = w->focus.count; i-- > 0;) {
        for (RuleState *state = NULL; (state = search_group(w, w->focus.at[i])) != NULL;) {
            if (is_enabled(w, state))
                return true;
        }
    }
    return false;
}

/* In the group on top, without looking at any rule. */
static bool has_waiting_match(const World *w)
{
    for (size_t i = 0; i < w->rules.count; i++) {
        if (group_of(w->rules.at[i]->rule) == top_group(w) && first_waiting(w, w->rules.at[i]))
            return true;
    }
    return false;
}

/* ---- Firing ---- */

static void cancel_activation_group(World *w)
{
    for (size_t i = 0; i < w->rules.count; i++) {
        RuleState *state = w->rules.at[i];
        for (size_t j = 0; j < state->matches.count; j++)
            state->matches.at[j]->is_waiting &= !(state->rule->flags & IN_ACTIVATION_GROUP);
    }
}

static void fire_first(World *w, RuleState *state)
{
    Match *match = first_waiting(w, state);
    match->is_waiting = false;

    if (state->rule->flags & IN_ACTIVATION_GROUP)
        cancel_activation_group(w);

    run_consequence(w, state, match);
    w->firing = state;
    w->fired_match = match;
    settle(w);
    w->firing = NULL;
    w->fired_match = NULL;
}

static bool goes_on_after_rest(World *w)
{
    if (w->focus.count > 1)
        w->active_since = ++w->clock;
    w->focus.count = 1;
    if (!delete_expired(w))
        return false;
    settle(w);
    return true;
}

Strings fire(World *w, int limit)
{
    Strings fired = {0};
    w->is_halted = false;
    settle(w);
    if (w->active_since == 0)
        w->active_since = ++w->clock;
    while (!w->is_halted && !w->transcript.is_abandoned) {
        bool is_at_limit = fired.count == (size_t)limit;
        RuleState *state = is_at_limit ? NULL : pick(w);
        if (!state) {
            bool has_work_left = is_at_limit && is_anything_waiting(w);
            if (!has_work_left && goes_on_after_rest(w))
                continue;
            w->is_at_rest = !has_work_left;
            w->active_since = has_work_left ? w->active_since : 0;
            w->transcript.defeats_drools |= has_work_left && limit > 1;
            break;
        }
        if (!is_enabled(w, state))
            continue;
        fire_first(w, state);
        PUSH(w->arena, fired, rule_name(w->arena, state->rule, w->number));
    }
    if (w->is_halted && w->focus.count == 1 && !has_waiting_match(w))
        w->active_since = 0;
    return fired;
}
