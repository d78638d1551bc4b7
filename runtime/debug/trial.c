/* The search of one stage. It recurses once for each of the stage's conditions. */
#include "trial.h"

#include "../java/numbers.h"

enum {
    TRIAL_BUDGET = 20000000
};

static bool trial_is_guard(const drl_debug_step *step)
{
    return step->kind == DRL_DEBUG_NOT || step->kind == DRL_DEBUG_EXISTS;
}

const drl_ring *drl_entries_of_step(const drl_network *network, const drl_debug_step *step)
{
    const drl_stage_plan *stage = &network->plan->stages.at[step->stage];
    drl_id set = trial_is_guard(step) ? stage->guards.at[step->position].set
                                      : stage->positions.at[step->position].set;
    return &network->sets[set].entries;
}

/* A fault gives `otherwise`. */
static double trial_run(const drl_trial *trial, unsigned part, double otherwise)
{
    drl_engine *engine = trial->engine;
    if (drl_faulted(engine))
        return otherwise;
    drl_mark mark = drl_mark_objects(engine);
    double result = trial->probe(engine, trial->at, part);
    if (drl_faulted(engine))
        result = otherwise;
    if (drl_faulted(engine) && !drl_out_of_memory(engine))
        drl_drop_fault(engine, &engine->fault);
    drl_reclaim_since(engine, mark);
    return result;
}

static bool trial_passes(const drl_trial *trial, const drl_debug_step *step)
{
    for (drl_id i = 0; i < step->constraints.count; i++)
        if (trial_run(trial, step->constraints.at[i].part, 0) < 1)
            return false;
    return true;
}

/* Puts a candidate in its place. False if the search must end. */
static bool trial_take(drl_trial *trial, const drl_debug_step *step, const void *candidate)
{
    if (trial->budget == 0 || drl_faulted(trial->engine) || !drl_goes_on(trial->engine))
        return false;
    trial->budget--;
    trial->at[trial_is_guard(step) ? DRL_CANDIDATE : step->position] = candidate;
    return true;
}

/* ---- The step that is stuck ---- */

static bool trial_is_nearer(const drl_near_miss *a, const drl_near_miss *b)
{
    if (a->failures != b->failures)
        return a->failures < b->failures;
    if (a->first_failure != b->first_failure)
        return a->first_failure > b->first_failure;
    if (a->gap < b->gap || a->gap > b->gap)
        return a->gap < b->gap;
    return a->age < b->age;
}

/* Each candidate is kept once. */
static void trial_keep(drl_trial *trial, const drl_near_miss *miss)
{
    size_t place = 0;
    while (place < trial->near_count && trial->near[place].candidate != miss->candidate)
        place++;
    if (place == DRL_MOST_NEAR)
        place--;
    if (place == trial->near_count)
        trial->near_count++;
    else if (!trial_is_nearer(miss, &trial->near[place]))
        return;
    for (; place > 0 && trial_is_nearer(miss, &trial->near[place - 1]); place--)
        trial->near[place] = trial->near[place - 1];
    trial->near[place] = *miss;
    memcpy((void *)trial->near[place].at, (const void *)trial->at, sizeof trial->at);
}

static void trial_weigh(drl_trial *trial, const drl_debug_step *step, const void *candidate,
                        uint64_t age)
{
    drl_near_miss miss = {.candidate = candidate, .age = age};
    for (drl_id i = 0; i < step->constraints.count; i++) {
        const drl_debug_constraint *constraint = &step->constraints.at[i];
        if (trial_run(trial, constraint->part, 0) > 0 || miss.failures++ > 0)
            continue;
        miss.first_failure = i;
        if (constraint->has_gap)
            miss.gap = drl_double_abs(trial_run(trial, constraint->part + 1, DRL_INFINITY));
        if (!drl_is_finite(miss.gap))
            miss.gap = DRL_INFINITY;
    }
    if (step->kind != DRL_DEBUG_NOT || miss.failures == 0)
        trial_keep(trial, &miss);
}

static void trial_weigh_all(drl_trial *trial, const drl_debug_step *step)
{
    const drl_network *network = trial->engine->network;
    if (step->kind == DRL_DEBUG_EVAL) {
        trial_weigh(trial, step, NULL, 0);
    } else if (step->kind == DRL_DEBUG_PATTERN || step->kind == DRL_DEBUG_EXISTS) {
        for (const drl_ring *member = network->facts.next; member != &network->facts;
             member = member->next) {
            const drl_fact *fact = DRL_OWNER(drl_fact, all, member);
            if (!trial_take(trial, step, fact->object))
                return;
            if (drl_is_instance(fact->object, step->type))
                trial_weigh(trial, step, fact->object, fact->age);
        }
    } else {
        const drl_ring *entries = drl_entries_of_step(network, step);
        for (const drl_ring *member = entries->next;
             member != entries && trial_take(trial, step, drl_entry_in(member)->object);
             member = member->next)
            trial_weigh(trial, step, drl_entry_in(member)->object, drl_entry_in(member)->age);
    }
}

/* ---- The steps before it ---- */

static void trial_go_on(drl_trial *trial, const drl_debug_step *step);

static void trial_pass(drl_trial *trial, const drl_debug_step *step)
{
    if (trial->stuck == NULL)
        trial->matches[step - trial->first]++;
    trial_go_on(trial, step + 1);
}

static void trial_go_on(drl_trial *trial, const drl_debug_step *step)
{
    if (step == trial->end)
        return;
    if (trial->stuck != NULL && step == trial->stuck) {
        trial_weigh_all(trial, step);
        return;
    }
    if (step->kind == DRL_DEBUG_EVAL) {
        if (trial_passes(trial, step))
            trial_pass(trial, step);
        return;
    }
    const drl_ring *entries = drl_entries_of_step(trial->engine->network, step);
    const drl_ring *member = entries->next;
    for (; member != entries; member = member->next) {
        if (!trial_take(trial, step, drl_entry_in(member)->object))
            return;
        if (!trial_passes(trial, step))
            continue;
        if (trial_is_guard(step))
            break;
        trial_pass(trial, step);
    }
    if (trial_is_guard(step) && (member != entries) == (step->kind == DRL_DEBUG_EXISTS))
        trial_pass(trial, step);
}

void drl_count_matches(drl_trial *trial)
{
    trial->stuck = NULL;
    trial->budget = TRIAL_BUDGET;
    trial_go_on(trial, trial->first);
}

size_t drl_count_passing(drl_trial *trial, const drl_debug_step *step)
{
    const drl_ring *entries = drl_entries_of_step(trial->engine->network, step);
    size_t count = 0;
    trial->budget = UINT32_MAX;
    for (const drl_ring *member = entries->next;
         member != entries && trial_take(trial, step, drl_entry_in(member)->object);
         member = member->next)
        count += trial_passes(trial, step);
    return count;
}

void drl_find_near_misses(drl_trial *trial, const drl_debug_step *stuck)
{
    trial->stuck = stuck;
    trial->near_count = 0;
    trial->budget = TRIAL_BUDGET;
    trial_go_on(trial, trial->first);
}
