/* Moves, outcomes and search through the C interface. */
#include "host.h"
#include "race.h"
#include "suite.h"

#include <stdio.h>
#include <string.h>

typedef struct Host {
    int32_t luck;
    char arrivals[64];
    drl_status inner;
} Host;

int32_t race_luck(drl_engine *engine)
{
    Host *host = drl_user(engine);
    host->inner = race_apply_step(engine, "cheat", NULL, 0, NULL);
    return host->luck--;
}

static void note_arrival(drl_engine *engine, const char *runner, int32_t at)
{
    Host *host = drl_user(engine);
    size_t used = strlen(host->arrivals);
    snprintf(host->arrivals + used, sizeof host->arrivals - used, "%s%d", runner, (int)at);
}

static Host host;
static drl_engine *engine;
static const race_Runner *ann;

static void start(void)
{
    static unsigned char memory[32768];
    host = (Host){.luck = 2};
    engine = drl_init(&race_rules, memory, sizeof memory);
    drl_set_user(engine, &host);
    OK(race_set_judge(engine, &(race_Judge){note_arrival}));
    ann = race_Runner_new(engine, "ann", 0, 2);
    OK(drl_insert(engine, ann));
    OK(drl_fire(engine, DRL_NO_LIMIT, NULL));
}

START_TEST(moves_are_typed_and_untyped)
{
    const drl_moves *moves = drl_inputs(engine);
    ck_assert_uint_eq(moves->count, 2);
    const race_step_move *step = race_step_move_cast(moves->at[0]);
    ck_assert_str_eq(step->name, "ann");
    ck_assert_str_eq(step->actor, "ann");
    ck_assert_ptr_eq(step->runner, ann);
    ck_assert_ptr_null(race_step_move_cast(moves->at[1]));
    ck_assert_str_eq(drl_input_name(engine, moves->at[1]), "toss");
    ck_assert_uint_eq(drl_head_size(engine, moves->at[1]), 1);
    ck_assert_str_eq(drl_head_at(engine, moves->at[1], 0).text, "ann");
    ck_assert_int_eq(drl_head_at(engine, moves->at[1], 1).kind, DRL_SCALAR_NULL);
    ck_assert_str_eq(drl_actor(engine, step).text, "ann");
    ck_assert_int_eq(drl_actor(engine, moves->at[1]).kind, DRL_SCALAR_NULL);

    const race_toss_moves *tosses = race_moves_toss(engine);
    ck_assert_uint_eq(tosses->count, 1);
    ck_assert_str_eq(tosses->at[0]->name, "ann");
    drl_scalar head = drl_scalar_string("ann");
    ck_assert_ptr_nonnull(race_toss_move_cast(drl_find_move(engine, "toss", &head, 1)));
    head = drl_scalar_string("bob");
    ck_assert_ptr_null(drl_find_move(engine, "toss", &head, 1));
    ck_assert_str_eq(drl_last_error(engine)->text,
                     "illegal input: toss with [\"bob\"] is not legal in this state");
}
END_TEST

START_TEST(a_listed_move_counts_by_its_head_once_the_state_has_changed)
{
    const drl_moves *moves = drl_inputs(engine);
    OK(drl_delete(engine, ann));
    ck_assert_int_eq(drl_apply(engine, moves->at[0], NULL, 0, NULL), DRL_INVALID);
    const race_Runner *namesake = race_Runner_new(engine, "ann", 1, 2);
    OK(drl_insert(engine, namesake));
    size_t fired = 0;
    OK(drl_apply(engine, moves->at[0], NULL, 0, &fired));
    ck_assert_uint_eq(fired, 2);
    ck_assert_int_eq(ann->at, 0);
    ck_assert_str_eq(host.arrivals, "ann!2");

    const race_ending *ending = NULL;
    OK(race_terminal(engine, &ending));
    ck_assert_str_eq(ending->winner, "ann");
    ck_assert_int_eq(drl_head_at(engine, ending, 1).integer, 2);
    ck_assert_int_eq(drl_apply(engine, ending, NULL, 0, NULL), DRL_INVALID);
}
END_TEST

typedef struct Chance {
    int moves_left;
    double sum;
} Chance;

/* Adds the chance of arriving with only tosses. */
static drl_status add_chance(drl_engine *visited, const drl_outcome *outcome, void *user)
{
    Chance *chance = user, further = {chance->moves_left - 1, 0};
    const race_toss_moves *moves = race_moves_toss(visited);
    drl_status status = DRL_OK;
    if (moves->count == 0)
        further.sum = 1;
    else if (further.moves_left > 0)
        status = drl_outcomes(visited, moves->at[0], DRL_NO_LIMIT, add_chance, &further, NULL);
    chance->sum += outcome->probability * further.sum;
    drl_release(visited, moves);
    return status;
}

START_TEST(a_search_nests_and_leaves_nothing_behind)
{
    const void *toss = race_toss_move_new(engine, "ann");
    size_t used = 0;
    for (int round = 0; round < 3; round++) {
        Chance chance = {3, 0};
        double coverage = 0;
        OK(drl_outcomes(engine, toss, DRL_NO_LIMIT, add_chance, &chance, &coverage));
        /* It fails with three tails, or two and a roll of 1. */
        ck_assert_double_eq(chance.sum, 1 - 27.0 / 64 - 3 * (9.0 / 16) / 8);
        ck_assert_double_eq(coverage, 1);
        ck_assert(round == 0 || drl_memory_used(engine) == used);
        used = drl_memory_used(engine);
    }
    ck_assert_int_eq(ann->at, 0);
    ck_assert_str_eq(host.arrivals, "");
}
END_TEST

static drl_status meddle(drl_engine *visited, const drl_outcome *outcome, void *user)
{
    ck_assert_int_eq(outcome->draws[0].integer, race_Coin_TAILS);
    ck_assert_str_eq(outcome->draws[0].text, "TAILS");
    ck_assert_int_eq(drl_commit(visited), DRL_BUSY);
    ck_assert_int_eq(drl_rollback(visited), DRL_BUSY);
    OK(race_Runner_insert(visited, "bob", 0, 1));
    OK(drl_checkpoint(visited)); /* and it is left open */
    OK(race_apply_step(visited, "ann", NULL, 0, NULL));
    ck_assert_int_eq(ann->at, 1);
    *(const race_step_moves **)user = race_moves_step(visited);
    return DRL_LIMIT;
}

START_TEST(a_visitor_may_change_the_engine_and_stop_the_visits)
{
    const race_step_moves *kept = NULL;
    double coverage = 0;
    ck_assert_int_eq(drl_outcomes(engine, race_toss_move_new(engine, "ann"), DRL_NO_LIMIT, meddle,
                                  &kept, &coverage),
                     DRL_LIMIT);
    ck_assert_double_eq(coverage, 0.75);
    ck_assert_int_eq(ann->at, 0);
    ck_assert_str_eq(kept->at[1]->runner->name, "bob");
    ck_assert_int_eq(drl_apply(engine, kept->at[1], NULL, 0, NULL), DRL_INVALID);
    ck_assert_int_eq(drl_rollback(engine), DRL_INVALID);
}
END_TEST

static drl_status free_it(drl_engine *visited, const drl_outcome *outcome, void *user)
{
    (void)outcome, (void)user;
    drl_free(visited);
    return DRL_OK;
}

START_TEST(a_visitor_cannot_end_the_engine_and_a_walk_may_be_deep)
{
    drl_engine *grown = drl_new(&race_rules);
    OK(race_Runner_insert(grown, "far", 0, 20000));
    OK(drl_outcomes(grown, race_step_move_new(grown, "far"), 1, free_it, NULL, NULL));
    const drl_walk_result *walk = drl_walk(grown, DRL_NO_LIMIT);
    ck_assert_uint_eq(walk->states, 20001);
    ck_assert_uint_eq(walk->leaves, 1);
    ck_assert_int_eq(((const race_ending *)walk->endings[0].ending)->at, 20000);
    drl_free(grown);
}
END_TEST

static double next_number(void *user)
{
    const double **numbers = user;
    return *(*numbers)++;
}

START_TEST(a_sample_follows_the_generator_and_its_record_replays)
{
    const double numbers[] = {0.25, 0.2499, 1, 0.2499, 0.5}, *next = numbers;
    const void *toss = race_toss_move_new(engine, "ann");
    const drl_outcome *tails = drl_sample(engine, toss, next_number, &next);
    ck_assert_uint_eq(tails->draw_count, 1);
    ck_assert_double_eq(tails->probability, 0.75);
    ck_assert_ptr_null(drl_sample(engine, toss, next_number, &next));
    ck_assert_int_eq(drl_last_error(engine)->status, DRL_INVALID);

    OK(drl_checkpoint(engine));
    const drl_outcome *heads = drl_sample(engine, toss, next_number, &next);
    ck_assert_int_eq(ann->at, 2);
    OK(drl_rollback(engine));
    ck_assert_double_eq(heads->probability, 0.125);
    ck_assert_uint_eq(heads->fired, 2);

    OK(drl_checkpoint(engine));
    OK(drl_apply(engine, toss, heads->draws, heads->draw_count, NULL));
    ck_assert_str_eq(host.arrivals, "");
    OK(race_set_judge(engine, NULL)); /* the call was made before this */
    OK(drl_commit(engine));
    ck_assert_str_eq(host.arrivals, "ann!2");
}
END_TEST

static drl_status ignore(drl_engine *visited, const drl_outcome *outcome, void *user)
{
    (void)visited, (void)outcome, (void)user;
    return DRL_OK;
}

START_TEST(caps_can_be_set)
{
    const void *toss = race_toss_move_new(engine, "ann");
    drl_scalar draws[] = {drl_scalar_string("HEADS"), drl_scalar_integer(2)};
    drl_set_caps(engine, (drl_caps){.outcomes = 2});
    ck_assert_int_eq(drl_outcomes(engine, toss, DRL_NO_LIMIT, ignore, NULL, NULL), DRL_LIMIT);
    OK(drl_outcomes(engine, toss, 3, ignore, NULL, NULL));
    ck_assert_ptr_null(drl_walk(engine, 1));
    ck_assert_int_eq(drl_last_error(engine)->status, DRL_LIMIT);
    ck_assert_ptr_nonnull(strstr(drl_last_error(engine)->text, "has more than 2 outcomes"));
    drl_set_caps(engine, (drl_caps){.draws = 1});
    ck_assert_int_eq(drl_apply(engine, toss, draws, 2, NULL), DRL_LIMIT);
    drl_set_caps(engine, (drl_caps){.firings = 1, .draws = 2});
    OK(race_Runner_insert(engine, "done", 1, 1));
    ck_assert_int_eq(drl_apply(engine, toss, draws, 2, NULL), DRL_LIMIT);
    ck_assert_int_eq(ann->at, 0);
    drl_set_caps(engine, (drl_caps){.firings = 2});
    OK(drl_apply(engine, toss, draws, 2, NULL));
}
END_TEST

START_TEST(a_host_function_may_neither_move_nor_waver)
{
    OK(race_Runner_insert(engine, "cheat", 0, 2));
    const void *cheat = race_cheat_move_new(engine);
    ck_assert_int_eq(drl_outcomes(engine, cheat, DRL_NO_LIMIT, ignore, NULL, NULL), DRL_FAULT);
    ck_assert_ptr_nonnull(
        strstr(drl_last_error(engine)->text, "must depend only on its arguments"));
    ck_assert_int_eq(host.inner, DRL_BUSY);
}
END_TEST

START_TEST(wrong_arguments_are_errors)
{
    const void *toss = race_toss_move_new(engine, "ann"), *ending = toss;
    ck_assert_ptr_null(drl_inputs(NULL));
    ck_assert_ptr_null(drl_walk(NULL, 1));
    ck_assert_int_eq(drl_terminal(NULL, &ending), DRL_INVALID);
    ck_assert_ptr_null(ending);
    ck_assert_int_eq(race_terminal(engine, NULL), DRL_INVALID);
    ck_assert_int_eq(race_apply_step(NULL, "ann", NULL, 0, NULL), DRL_INVALID);
    ck_assert_int_eq(drl_apply(engine, NULL, NULL, 0, NULL), DRL_INVALID);
    ck_assert_int_eq(drl_apply(engine, ann, NULL, 0, NULL), DRL_INVALID);
    ck_assert_int_eq(drl_apply(engine, toss, NULL, 1, NULL), DRL_INVALID);
    ck_assert_int_eq(drl_outcomes(engine, toss, 1, NULL, NULL, NULL), DRL_INVALID);
    ck_assert_ptr_null(drl_sample(engine, toss, NULL, NULL));
    ck_assert_ptr_null(drl_find_move(engine, NULL, NULL, 0));
    ck_assert_ptr_null(drl_find_move(engine, "toss", NULL, 0));
    ck_assert_ptr_null(drl_input_name(engine, ann));

    drl_engine *other = drl_new(&race_rules);
    ck_assert_int_eq(drl_apply(other, toss, NULL, 0, NULL), DRL_INVALID);
    drl_free(other);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, start, NULL);
    tcase_add_test(tests, moves_are_typed_and_untyped);
    tcase_add_test(tests, a_listed_move_counts_by_its_head_once_the_state_has_changed);
    tcase_add_test(tests, a_search_nests_and_leaves_nothing_behind);
    tcase_add_test(tests, a_visitor_may_change_the_engine_and_stop_the_visits);
    tcase_add_test(tests, a_visitor_cannot_end_the_engine_and_a_walk_may_be_deep);
    tcase_add_test(tests, a_sample_follows_the_generator_and_its_record_replays);
    tcase_add_test(tests, caps_can_be_set);
    tcase_add_test(tests, a_host_function_may_neither_move_nor_waver);
    tcase_add_test(tests, wrong_arguments_are_errors);
}
