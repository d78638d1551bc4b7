/* A change costs about the same among few facts as among many. */
#include "blocks.h"
#include "suite.h"
#include "work.h"

#include <stdio.h>

enum {
    FEW = 100,
    ROUNDS = 100
};

/* Makes one change, about the fact numbered `target`, and checks what fires. */
typedef void round_function(drl_engine *engine, long target);

/* Of each round, once as many others have had the indexes built. */
static unsigned long blocks_of(drl_engine *engine, long count, round_function *play)
{
    for (long i = 0; i < ROUNDS; i++) {
        if (i == ROUNDS / 2)
            blocks = 0;
        play(engine, i * 37 % ROUNDS * (count / ROUNDS));
    }
    unsigned long each = blocks / (ROUNDS / 2);
    drl_free(engine);
    return each;
}

static void compare(const char *name, unsigned long (*cost)(long), long many, unsigned percent)
{
    unsigned long among_few = cost(FEW), among_many = cost(many);
    printf("%s: %lu blocks among %d, %lu among %ld\n", name, among_few, FEW, among_many, many);
    ck_assert_uint_gt(among_few, 0);
    ck_assert_uint_le(among_many * 100, among_few * percent);
}

static void answer_riddle(drl_engine *engine, long player)
{
    work_Reply_insert(engine, player, "wind");
    ck_assert_uint_eq(fire(engine), 1);
    work_Reply_insert(engine, player, "echo");
    ck_assert_uint_eq(fire(engine), 2);
}

static unsigned long quest_cost(long count)
{
    drl_engine *engine = drl_new(&work_rules);
    for (long i = 0; i < count; i++)
        work_Riddle_insert(engine, i, 0);
    ck_assert_uint_eq(fire(engine), 2 * (size_t)count);
    return blocks_of(engine, count, answer_riddle);
}

START_TEST(advancing_a_quest)
{
    compare("quests", quest_cost, 100000, 105);
}
END_TEST

static void come_and_go(drl_engine *engine, const void *fact, size_t firings_after_insert,
                        size_t firings_after_delete)
{
    drl_insert(engine, fact);
    ck_assert_uint_eq(fire(engine), firings_after_insert);
    drl_delete(engine, fact);
    ck_assert_uint_eq(fire(engine), firings_after_delete);
    drl_release(engine, fact);
}

static void join_from_both_sides(drl_engine *engine, long target)
{
    double low = (double)target;
    come_and_go(engine, work_Reading_new(engine, (int32_t)(target % 2), low + 0.25), 1, 0);
    come_and_go(engine, work_Band_new(engine, (int32_t)(target % 2), low, low + 0.75), 1, 0);
}

static unsigned long band_cost(long count)
{
    drl_engine *engine = drl_new(&work_rules);
    for (long i = 0; i < count; i++) {
        work_Band_insert(engine, (int32_t)(i % 2), (double)i, (double)i + 1);
        work_Reading_insert(engine, (int32_t)(i % 2), (double)i + 0.5);
    }
    ck_assert_uint_eq(fire(engine), (size_t)count);
    return blocks_of(engine, count, join_from_both_sides);
}

/* Among a hundred times as many, a logarithm doubles and a scan costs a hundred times as much. */
START_TEST(joining_on_a_range)
{
    compare("range join", band_cost, 10000, 200);
}
END_TEST

static void guard_from_both_sides(drl_engine *engine, long target)
{
    come_and_go(engine, work_Answer_new(engine, 20 * target + 3), 0, 1);
    come_and_go(engine, work_Request_new(engine, 20 * target + 8), 0, 0);
}

static unsigned long guard_cost(long count)
{
    drl_engine *engine = drl_new(&work_rules);
    for (long i = 0; i < count; i++) {
        work_Request_insert(engine, 20 * i);
        work_Answer_insert(engine, 20 * i + 10);
    }
    ck_assert_uint_eq(fire(engine), (size_t)count);
    return blocks_of(engine, count, guard_from_both_sides);
}

START_TEST(negating_on_a_range)
{
    compare("range guard", guard_cost, 10000, 200);
}
END_TEST

/* Of each job. They come earliest last, which is the worst order for a scan. */
static unsigned long sorting_cost(long count)
{
    drl_engine *engine = drl_new(&work_rules);
    blocks = 0;
    for (long i = count; i > 0; i--)
        work_Job_insert(engine, (int32_t)i);
    ck_assert_uint_eq(fire(engine), (size_t)count);
    drl_free(engine);
    return blocks / (unsigned long)count;
}

START_TEST(taking_the_least_again_and_again)
{
    compare("least first", sorting_cost, 5000, 400);
}
END_TEST

static void ping_and_pong(drl_engine *engine, long target)
{
    (void)target;
    work_Ping_insert(engine);
    drl_advance(engine, 3);
    work_Pong_insert(engine);
    drl_advance(engine, 7);
    ck_assert_uint_eq(fire(engine), 1);
}

static unsigned long event_cost(long count)
{
    drl_engine *engine = drl_new(&work_rules);
    for (long i = 0; i < count; i++)
        ping_and_pong(engine, i);
    return blocks_of(engine, count, ping_and_pong);
}

START_TEST(joining_events_by_time)
{
    compare("temporal join", event_cost, 10000, 200);
}
END_TEST

/* Of each element, when all move up by one. */
static unsigned long shifting_cost(long count)
{
    drl_engine *engine = drl_new(&work_rules);
    work_Loading_insert(engine, (int32_t)count);
    ck_assert_uint_eq(fire(engine), 1 + (size_t)count);
    blocks = 0;
    work_Shift_insert(engine);
    ck_assert_uint_eq(fire(engine), 1 + (size_t)count);
    drl_free(engine);
    return blocks / (unsigned long)count;
}

START_TEST(shifting_equal_elements)
{
    compare("from", shifting_cost, 5000, 200);
}
END_TEST

/* For each lamp, once the heap has grown to hold them all. */
static unsigned long switching_cost(long count)
{
    enum {
        WAVES = 4
    };
    drl_engine *engine = drl_new(&work_rules);
    const work_Switch *light = work_Switch_new(engine, false);
    drl_insert(engine, light);
    for (long i = 0; i < count; i++)
        work_Lamp_insert(engine, (int32_t)i);
    for (int wave = -WAVES; wave < WAVES; wave++) {
        if (wave == 0)
            blocks = 0;
        work_Switch_set_on(engine, light, true);
        ck_assert_uint_eq(fire(engine), (size_t)count);
        work_Switch_set_on(engine, light, false);
        ck_assert_uint_eq(fire(engine), 0);
    }
    unsigned long each = blocks / WAVES / (unsigned long)count;
    drl_free(engine);
    return each;
}

START_TEST(deriving_in_waves)
{
    compare("waves", switching_cost, 5000, 110);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, advancing_a_quest);
    tcase_add_test(tests, joining_on_a_range);
    tcase_add_test(tests, negating_on_a_range);
    tcase_add_test(tests, taking_the_least_again_and_again);
    tcase_add_test(tests, joining_events_by_time);
    tcase_add_test(tests, shifting_equal_elements);
    tcase_add_test(tests, deriving_in_waves);
}
