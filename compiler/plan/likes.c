/* Finds the stages of which many differ only in constants, and so should share their code. This is
 * a forecast: the emitter compares the code itself. */
#include "plan/planner.h"

static uint64_t mixed(uint64_t form, uint64_t part)
{
    return (form ^ part) * UINT64_C(0x100000001b3) + (form >> 29);
}

static uint64_t with_tests(uint64_t form, Exprs tests)
{
    for (size_t i = 0; i < tests.count; i++)
        form = mixed(form, expr_form(tests.at[i]));
    return form;
}

/* The patterns' own tests are the sorter's concern, unless they can fault. */
static uint64_t form_of_matching(const Stage *stage)
{
    uint64_t form = with_tests(stage->outlet, stage->faulting_tests);
    for (size_t i = 0; i < stage->positions.count; i++) {
        const Sorter *sorter = stage->positions.at[i].set->sorter;
        form = mixed(form, sorter != NULL ? sorter->id + 1 : 0);
    }
    for (size_t i = 0; i < stage->tests.count; i++)
        form = mixed(mixed(form, stage->tests.at[i].needs), expr_form(stage->tests.at[i].expr));
    for (size_t i = 0; i < stage->guards.count; i++)
        form =
            with_tests(mixed(form, stage->guards.at[i].set->sorter->id), stage->guards.at[i].tests);
    return form;
}

static size_t *tally(Arena *scratch, Map *tallies, uint64_t form)
{
    ShapeKey key = key_of_shape(form);
    size_t *count = map_get(tallies, key.text);
    if (count == NULL) {
        count = NEW(scratch, size_t);
        map_put(scratch, tallies, arena_copy(scratch, key.text, sizeof key.text), count);
    }
    ++*count;
    return count;
}

/* The rows of a table fill different columns, but each of their tests has many likes. */
static bool rechecks_a_row(const Stage *stage)
{
    for (size_t i = 0; i < stage->positions.count && stage->faulting_tests.count > 0; i++)
        if (stage->positions.at[i].set->is_row)
            return true;
    return false;
}

void plan_likes(Plan *plan)
{
    size_t fewest = plan_fewest_rows(plan);
    if (plan->rules.count < fewest || plan->keeps_constraints_apart)
        return;
    Arena *scratch = arena_new();
    Map of_matching = {0}, of_firing = {0};
    size_t **matching = NEW_ARRAY(scratch, size_t *, plan->stages.count);
    size_t **firing = NEW_ARRAY(scratch, size_t *, plan->stages.count);
    for (size_t i = 0; i < plan->stages.count; i++) {
        Stage *stage = plan->stages.at[i];
        if (stage->network->rule == NULL || stage->query != NULL)
            continue;
        matching[i] = tally(scratch, &of_matching, form_of_matching(stage));
        stage->repeats_matching = *matching[i] > 1;
        if (stage->outlet == TO_AGENDA)
            firing[i] = tally(scratch, &of_firing, stmt_form(stage->branch->consequence->body));
    }
    for (size_t i = 0; i < plan->stages.count; i++) {
        Stage *stage = plan->stages.at[i];
        stage->matches_alike = matching[i] != NULL && *matching[i] >= fewest;
        stage->repeats_matching &= stage->matches_alike;
        stage->matches_alike |= matching[i] != NULL && rechecks_a_row(stage);
        stage->fires_alike = firing[i] != NULL && *firing[i] >= fewest;
        plan->has_likes |= stage->matches_alike;
    }
    arena_free(scratch);
}
