/* Cuts conditions into stages. A stage takes patterns, then evals, then guards; anything else, or
 * anything out of that order, ends it, so that each condition is tested when Drools would. */
#include "plan/planner.h"

#include "core/build.h"
#include "lower/effects.h"

/* Copies of queries that call queries could multiply without bound, so past this they are shared.
 */
enum {
    STAGES_BEFORE_SHARING = 200
};

static Stage *plan_conditions(Plan *plan, Stage *stage, const Conjunction *conjunction);
static Set *seeds_of_query(Plan *plan, Network *network, const Query *query);

static Stage *new_stage(Plan *plan, Network *network, const Query *query)
{
    Stage *stage = NEW(plan->arena, Stage);
    stage->network = network;
    stage->query = query;
    PUSH(plan->arena, network->stages, stage);
    return stage;
}

/* A stage that starts from tokens of the one before. */
static Stage *stage_after(Plan *plan, Stage *before, Set *tokens)
{
    Stage *stage = new_stage(plan, before->network, before->query);
    stage->before = before;
    PUSH(plan->arena, stage->positions, (Position){.set = tokens});
    return stage;
}

static void need_a_position(Plan *plan, Stage *stage)
{
    if (stage->positions.count > 0)
        return;
    set_add_reader(plan, plan->sets.at[0], stage->network);
    PUSH(plan->arena, stage->positions, (Position){.set = plan->sets.at[0]});
}

static void end_stage(Plan *plan, Stage *stage, Outlet outlet)
{
    need_a_position(plan, stage);
    stage->outlet = outlet;
    plan_joins(plan, stage);
}

static void add_tests(Plan *plan, Stage *stage, const Condition *condition)
{
    for (size_t i = 0; i < condition->tests.count; i++) {
        Expr *test = condition->tests.at[i];
        if (expr_effects(test) & EFFECT_FAULTS)
            PUSH(plan->arena, stage->faulting_tests, test);
        if (expr_is_boolean(test, true) ||
            (condition->kind == CONDITION_PATTERN && is_own_test(plan->arena, condition, test)))
            continue;
        /* One that acts runs only for what has matched so far. */
        unsigned needs = expr_acts(test) ? (1U << stage->positions.count) - 1
                                         : positions_needed(plan, stage, test);
        PUSH(plan->arena, stage->tests, (Test){test, needs});
    }
}

/* The stage that goes on from the tokens of `before`, whose values fill the condition's slot. */
static Stage *continue_after(Plan *plan, Stage *before, const char *contents)
{
    before->tokens = plan_token_set(plan, before->network, contents);
    Stage *stage = stage_after(plan, before, before->tokens);
    stage->depth = before->depth + 1;
    const Condition *condition = before->condition;
    if (condition != NULL && condition->slot != NULL) {
        stage->positions.at[0].condition = condition;
        stage->positions.at[0].slot = condition->slot;
        add_tests(plan, stage, condition);
    }
    return stage;
}

static Stage *split(Plan *plan, Stage *stage)
{
    end_stage(plan, stage, THEN_CONTINUE);
    return continue_after(plan, stage, "matches");
}

/* An input or terminal is matched afresh at each question, so only a test that acts could tell
 * that it was run before a guard. The runtime answers one of a single stage the fastest. */
static bool may_reorder(const Stage *stage, const Condition *condition)
{
    bool may = stage->query != NULL && query_is_input_or_terminal(stage->query);
    for (size_t i = 0; i < condition->tests.count; i++)
        may = may && !expr_acts(condition->tests.at[i]);
    return may;
}

static Stage *add_pattern(Plan *plan, Stage *stage, const Condition *pattern)
{
    if (stage->has_eval || (stage->guards.count > 0 && !may_reorder(stage, pattern)) ||
        stage->positions.count == MAX_POSITIONS)
        stage = split(plan, stage);
    Position position = {plan_fact_set(plan, stage->network, pattern), pattern, pattern->slot, {0}};
    PUSH(plan->arena, stage->positions, position);
    add_tests(plan, stage, pattern);
    return stage;
}

static Stage *add_eval(Plan *plan, Stage *stage, const Condition *eval)
{
    if (eval->tests.count == 0 ||
        (eval->tests.count == 1 && expr_is_boolean(*eval->tests.at, true)))
        return stage;
    if (stage->guards.count > 0 && !may_reorder(stage, eval))
        stage = split(plan, stage);
    need_a_position(plan, stage);
    stage->has_eval = true;
    add_tests(plan, stage, eval);
    return stage;
}

/* A guard stops at its first witness, so a test that might fault or act would make the plan show.
 */
static const Condition *guarding_pattern(const Condition *group)
{
    if (group->group.count != 1 || group->group.at[0].conditions.count != 1)
        return NULL;
    const Condition *pattern = group->group.at[0].conditions.at[0];
    if (pattern->kind != CONDITION_PATTERN)
        return NULL;
    for (size_t i = 0; i < pattern->tests.count; i++)
        if (expr_acts(pattern->tests.at[i]) ||
            (expr_effects(pattern->tests.at[i]) & (EFFECT_FAULTS | EFFECT_ALLOCATES)))
            return NULL;
    return pattern;
}

static void add_guard(Plan *plan, Stage *stage, const Condition *group, const Condition *pattern)
{
    need_a_position(plan, stage);
    Guard guard = {.condition = group, .pattern = pattern};
    guard.set = plan_fact_set(plan, stage->network, pattern);
    for (size_t i = 0; i < pattern->tests.count; i++)
        if (!is_own_test(plan->arena, pattern, pattern->tests.at[i]))
            PUSH(plan->arena, guard.tests, pattern->tests.at[i]);
    plan_guard_indexes(plan, stage, &guard);
    PUSH(plan->arena, stage->guards, guard);
}

/* The condition's own stages run between the stage before it and the one after. */
static Stage *add_nested(Plan *plan, Stage *owner, Alternatives inside, Outlet outlet)
{
    end_stage(plan, owner, THEN_CONDITION);
    owner->inner = plan_token_set(plan, owner->network, "seeds");
    for (size_t i = 0; i < inside.count; i++) {
        Stage *last = plan_conditions(plan, stage_after(plan, owner, owner->inner), &inside.at[i]);
        last->result = &inside.at[i];
        if (outlet == TO_TOTALS)
            last->totals = owner->condition->accumulate;
        end_stage(plan, last, outlet);
    }
    Stage *next = continue_after(plan, owner, outlet == TO_TOTALS ? "totals" : "matches");
    next->finishes = owner;
    return next;
}

static Stage *add_call(Plan *plan, Stage *stage, const Condition *call)
{
    Network *network = stage->network;
    if (call->call.is_pull && !network->is_pulled) {
        end_stage(plan, stage, THEN_PULL);
        stage->pulled = plan_pulled_query(plan, call->call.query);
    } else {
        end_stage(plan, stage, THEN_CONDITION);
        network->calls_queries = true;
        stage->inner = seeds_of_query(plan, network, call->call.query);
    }
    return continue_after(plan, stage, "rows");
}

static Stage *add_condition(Plan *plan, Stage *stage, const Condition *condition)
{
    if (condition->kind == CONDITION_PATTERN)
        return add_pattern(plan, stage, condition);
    if (condition->kind == CONDITION_EVAL)
        return add_eval(plan, stage, condition);
    bool is_group = condition->kind == CONDITION_NOT || condition->kind == CONDITION_EXISTS;
    const Condition *pattern = is_group ? guarding_pattern(condition) : NULL;
    if (pattern != NULL) {
        add_guard(plan, stage, condition, pattern);
        return stage;
    }

    stage->condition = condition;
    if (is_group)
        return add_nested(plan, stage, condition->group, TO_GROUP);
    if (condition->kind == CONDITION_ACCUMULATE)
        return add_nested(plan, stage, condition->accumulate->source, TO_TOTALS);
    if (condition->kind == CONDITION_CALL)
        return add_call(plan, stage, condition);
    end_stage(plan, stage, THEN_CONDITION);
    return continue_after(plan, stage, "elements");
}

static Stage *add_timer(Plan *plan, Stage *stage, const Timer *timer)
{
    stage->timer = timer;
    end_stage(plan, stage, THEN_WAIT);
    Stage *next = continue_after(plan, stage, "due");
    next->finishes = stage;
    return next;
}

/* Gives the last stage, which is not yet ended. */
static Stage *plan_conditions(Plan *plan, Stage *stage, const Conjunction *conjunction)
{
    for (size_t i = 0; i < conjunction->conditions.count; i++)
        stage = add_condition(plan, stage, conjunction->conditions.at[i]);
    return conjunction->timer != NULL ? add_timer(plan, stage, conjunction->timer) : stage;
}

/* Each call but a recursive one has its own copy of the query's stages, after its own. They are
 * then brought up to date at that rule's turn, and only once the call's arguments are. */
static Set *seeds_of_query(Plan *plan, Network *network, const Query *query)
{
    Set *seeds = map_get_pointer(&network->seeds, query);
    if (seeds != NULL)
        return seeds;
    seeds = plan_token_set(plan, network, "calls");
    map_put_pointer(plan->arena, &network->seeds, query, seeds);
    for (size_t i = 0; i < query->branches.count; i++) {
        Stage *first = new_stage(plan, network, query);
        PUSH(plan->arena, first->positions, (Position){.set = seeds, .slot = query->arguments});
        Stage *last = plan_conditions(plan, first, &query->branches.at[i]);
        last->result = &query->branches.at[i];
        end_stage(plan, last, TO_ROWS);
    }
    if (network->stages.count < STAGES_BEFORE_SHARING)
        map_put_pointer(plan->arena, &network->seeds, query, NULL);
    return seeds;
}

void plan_query(Plan *plan, Network *network)
{
    seeds_of_query(plan, network, network->query);
}

void plan_rule(Plan *plan, Network *network)
{
    for (size_t i = 0; i < network->rule->branches.count; i++) {
        const Branch *branch = &network->rule->branches.at[i];
        Stage *last = plan_conditions(plan, new_stage(plan, network, NULL), &branch->when);
        last->branch = branch;
        network->is_dynamic |= branch->salience != NULL;
        end_stage(plan, last, TO_AGENDA);
    }
}
