/* The clock through the host's calls, and long streams of events against a plain calculation. */
#include "drl2c.h"
#include "events.h"
#include "suite.h"

#include <stdlib.h>
#include <time.h>

enum {
    WINDOW = 60000,
    PARTS = 10
};

static size_t due_count, late_count;

/* Every timer here starts at 0. */
void events_due(drl_engine *engine, int64_t delay)
{
    due_count++;
    late_count += drl_now(engine) != delay;
}

static unsigned char memory[8 << 20];
static drl_engine *engine;
static const events_Summary *summary;
static uint32_t seed;

static void start_engine(void)
{
    engine = drl_init(&events_rules, memory, sizeof memory);
    summary = events_Summary_new_default(engine);
    ck_assert_int_eq(events_set_summary(engine, summary), DRL_OK);
    ck_assert_int_eq(drl_fire(engine, DRL_NO_LIMIT, NULL), DRL_OK);
    due_count = late_count = 0;
    seed = 1;
}

static int32_t random_below(uint32_t limit)
{
    seed = seed * 1664525 + 1013904223;
    return (int32_t)((seed >> 8) % limit);
}

/* Plain tests, since each of Check's assertions writes to a pipe. */
static void require(drl_status status)
{
    if (status != DRL_OK)
        ck_abort_msg("at %lld: %s", (long long)drl_now(engine), drl_last_error(engine)->text);
}

static const events_Reading *insert_reading(int64_t time, int32_t value)
{
    const events_Reading *reading = events_Reading_new(engine, time, value);
    require(drl_insert_into(engine, "probe", reading));
    return reading;
}

static void check_summary(const int32_t *values, size_t count)
{
    int32_t sum = 0, least = INT32_MAX, greatest = INT32_MIN;
    for (size_t i = 0; i < count; i++) {
        sum += values[i];
        least = values[i] < least ? values[i] : least;
        greatest = values[i] > greatest ? values[i] : greatest;
    }
    if (summary->count != (int64_t)count || summary->sum != sum || summary->least != least ||
        summary->greatest != greatest || summary->average != (double)sum / (double)count)
        ck_abort_msg("the summary is wrong at %lld", (long long)drl_now(engine));
}

/* Falling, so that the greatest goes at every step; then rising; then at random. */
static int32_t value_at(size_t index)
{
    int32_t step = (int32_t)(index % 30000);
    return step < 10000 ? 10000 - step : step < 20000 ? step - 10000 : random_below(10000);
}

/* Goes on from where the clock stands, and gives the processor time that it took. */
static double stream(size_t count, int64_t gap)
{
    static int32_t values[WINDOW];
    size_t held = (size_t)(WINDOW / gap), first = (size_t)(drl_now(engine) / gap);
    clock_t start = clock();
    for (size_t i = first; i < first + count; i++) {
        values[i % held] = value_at(i);
        require(drl_advance(engine, gap));
        require(drl_release(engine, insert_reading(drl_now(engine), values[i % held])));
        require(drl_fire(engine, DRL_NO_LIMIT, NULL));
        if (i % 997 == 0)
            check_summary(values, i < held ? i + 1 : held);
    }
    return (double)(clock() - start);
}

START_TEST(a_stream_passes_through_a_window_in_flat_memory_and_time)
{
    size_t part = (getenv("DRL2C_FULL_TESTS") ? 10000000 : 300000) / PARTS;
    double first = stream(part, 10), last = 0;
    size_t peak = drl_memory_peak(engine);
    for (size_t i = 1; i < PARTS; i++)
        last = stream(part, 10);
    ck_assert_uint_eq(drl_memory_peak(engine), peak);
    ck_assert_double_le(last, first * 3);
}
END_TEST

START_TEST(the_size_of_a_window_does_not_slow_it)
{
    double with_60 = stream(30000, 1000);
    start_engine();
    ck_assert_double_le(stream(30000, 10), with_60 * 3);
}
END_TEST

START_TEST(readings_may_come_late_and_go_early)
{
    enum {
        SLOTS = 200
    };
    const events_Reading *readings[SLOTS] = {0};
    for (size_t round = 0; round < 8000; round++) {
        require(drl_advance(engine, random_below(600)));
        const events_Reading **slot = &readings[random_below(SLOTS)];
        if (*slot != NULL)
            require(drl_delete(engine, *slot));
        require(drl_release(engine, *slot));
        *slot = insert_reading(drl_now(engine) - random_below(WINDOW), random_below(1000));
        require(drl_fire(engine, DRL_NO_LIMIT, NULL));

        int32_t values[SLOTS];
        size_t count = 0;
        for (size_t i = 0; i < SLOTS; i++) {
            if (readings[i] != NULL && readings[i]->time + WINDOW > drl_now(engine))
                values[count++] = readings[i]->value;
        }
        check_summary(values, count);
    }
}
END_TEST

START_TEST(sleeping_by_the_deadline_meets_every_timer_exactly)
{
    for (size_t i = 0; i < 3000; i++) {
        const events_Job *job = events_Job_new(engine, 1 + random_below(5000));
        require(drl_insert(engine, job));
        require(drl_fire(engine, DRL_NO_LIMIT, NULL));
        if (i % 3 == 0)
            require(drl_delete(engine, job));
        require(drl_release(engine, job));
    }
    for (int64_t deadline; (deadline = drl_next_deadline(engine)) != DRL_NO_DEADLINE;) {
        size_t fired = 0;
        require(drl_advance(engine, deadline - drl_now(engine)));
        require(drl_fire(engine, DRL_NO_LIMIT, &fired));
        ck_assert_uint_gt(fired, 0);
    }
    ck_assert_uint_eq(due_count, 2000);
    ck_assert_uint_eq(late_count, 0);
}
END_TEST

START_TEST(the_deadline_is_now_until_a_fire_has_seen_everything)
{
    ck_assert_int_eq(drl_next_deadline(engine), DRL_NO_DEADLINE);
    require(events_Request_insert(engine, 1));
    ck_assert_int_eq(drl_next_deadline(engine), 0);
    require(drl_fire(engine, DRL_NO_LIMIT, NULL));
    ck_assert_int_eq(drl_next_deadline(engine), 5000);
    require(drl_advance(engine, 5000));
    ck_assert_uint_eq(due_count, 0);
    ck_assert_int_eq(drl_next_deadline(engine), 5000);
    require(drl_fire(engine, DRL_NO_LIMIT, NULL));
    ck_assert_uint_eq(due_count, 1);
    ck_assert_int_eq(drl_next_deadline(engine), 5001); /* the request expires */
}
END_TEST

START_TEST(a_rollback_takes_back_the_clock_and_the_timers)
{
    require(events_Request_insert(engine, 1));
    require(drl_fire(engine, DRL_NO_LIMIT, NULL));
    require(drl_checkpoint(engine));
    require(drl_advance(engine, 9000));
    require(drl_fire(engine, DRL_NO_LIMIT, NULL));
    ck_assert_int_eq(drl_next_deadline(engine), DRL_NO_DEADLINE);
    require(drl_rollback(engine));
    ck_assert_int_eq(drl_now(engine), 0);
    ck_assert_int_eq(drl_next_deadline(engine), 5000);
    ck_assert_uint_eq(due_count, 0);
}
END_TEST

START_TEST(wrong_arguments_change_nothing)
{
    const events_Reading *reading = events_Reading_new(engine, 0, 0);
    ck_assert_int_eq(drl_advance(engine, -1), DRL_INVALID);
    ck_assert_int_eq(drl_advance(engine, INT64_MAX), DRL_INVALID);
    ck_assert_int_eq(drl_advance(NULL, 1), DRL_INVALID);
    ck_assert_int_eq(drl_now(engine), 0);
    ck_assert_int_eq(drl_next_deadline(NULL), DRL_NO_DEADLINE);
    ck_assert_int_eq(drl_insert_into(engine, "prob", reading), DRL_INVALID);
    ck_assert_int_eq(drl_insert_into(engine, NULL, reading), DRL_INVALID);
    ck_assert_int_eq(drl_insert_into(engine, "probe", NULL), DRL_INVALID);
    ck_assert(!drl_is_fact(engine, reading));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_set_timeout(tests, 300);
    tcase_add_checked_fixture(tests, start_engine, NULL);
    tcase_add_test(tests, a_stream_passes_through_a_window_in_flat_memory_and_time);
    tcase_add_test(tests, the_size_of_a_window_does_not_slow_it);
    tcase_add_test(tests, readings_may_come_late_and_go_early);
    tcase_add_test(tests, sleeping_by_the_deadline_meets_every_timer_exactly);
    tcase_add_test(tests, the_deadline_is_now_until_a_fire_has_seen_everything);
    tcase_add_test(tests, a_rollback_takes_back_the_clock_and_the_timers);
    tcase_add_test(tests, wrong_arguments_change_nothing);
}
