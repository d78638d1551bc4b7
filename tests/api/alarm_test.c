/* The first example of docs/c-interface.md, as it stands there, and the life of an engine. */
#include "alarm.h"
#include "host.h"

#include <stdio.h>

static int fan_calls;
static drl_status insert_from_fan;
static size_t rows_seen_from_fan;
static char lines[64];

void alarm_fan(drl_engine *engine, bool on)
{
    fan_calls += on;
    insert_from_fan = alarm_Override_insert(engine, "boiler");
    const alarm_hot_rows *rows = alarm_query_hot(engine, 0.0);
    rows_seen_from_fan = rows != NULL ? rows->count : 0;
    drl_release(engine, rows);
}

static void report(const drl_error *error)
{
    ck_abort_msg("%s:%d: %s", error->file, error->line, error->text);
}

static void record_line(const char *line)
{
    size_t used = strlen(lines);
    (void)snprintf(lines + used, sizeof lines - used, "%s\n", line);
}

#define puts record_line

START_TEST(the_example_runs)
{
    static unsigned char memory[8192];
    drl_engine *engine = drl_init(&alarm_rules, memory, sizeof memory);

    const alarm_Sensor *boiler = alarm_Sensor_new(engine, "boiler", 20.0);
    drl_insert(engine, boiler);
    alarm_Sensor_set_celsius(engine, boiler, 95.0);
    alarm_Override_insert(engine, "pump");

    size_t fired;
    if (drl_fire(engine, DRL_NO_LIMIT, &fired) != DRL_OK)
        report(drl_last_error(engine));

    const alarm_hot_rows *rows = alarm_query_hot(engine, 80.0);
    for (size_t i = 0; i < rows->count; i++)
        puts(rows->at[i].sensor->name);
    drl_release(engine, rows);

    drl_delete(engine, boiler);
    drl_release(engine, boiler);
    drl_free(engine);

    ck_assert_uint_eq(fired, 1);
    ck_assert_str_eq(lines, "boiler\n");
}
END_TEST

START_TEST(a_host_function_may_read_but_not_change)
{
    drl_engine *engine = drl_new(&alarm_rules);
    fan_calls = 0;
    ck_assert_int_eq(alarm_Sensor_insert(engine, "boiler", 99.0), DRL_OK);
    ck_assert_uint_eq(fire(engine), 1);
    ck_assert_int_eq(fan_calls, 1);
    ck_assert_int_eq(insert_from_fan, DRL_BUSY);
    ck_assert_uint_eq(rows_seen_from_fan, 1);
    drl_free(engine);
}
END_TEST

START_TEST(a_setter_given_the_current_value_does_nothing)
{
    drl_engine *engine = drl_new(&alarm_rules);
    const alarm_Sensor *boiler = alarm_Sensor_new(engine, "boiler", 99.0);
    drl_insert(engine, boiler);
    ck_assert_uint_eq(fire(engine), 1);
    ck_assert_int_eq(alarm_Sensor_set_celsius(engine, boiler, 99.0), DRL_OK);
    ck_assert_int_eq(alarm_Sensor_set_name(engine, boiler, "boiler"), DRL_OK);
    ck_assert_uint_eq(fire(engine), 0);
    alarm_Sensor_set_celsius(engine, boiler, 97.0);
    alarm_Sensor_set_celsius(engine, boiler, 98.0);
    ck_assert_uint_eq(fire(engine), 1);
    drl_free(engine);
}
END_TEST

START_TEST(a_full_engine_loses_nothing)
{
    static unsigned char memory[4096];
    drl_engine *engine = drl_init(&alarm_rules, memory, sizeof memory);
    const alarm_Sensor *first = alarm_Sensor_new(engine, "first", 1.0);
    const alarm_Sensor *held[200];
    size_t count = 0;
    while (count < 200 && (held[count] = alarm_Sensor_new(engine, "filler", 1.0)) != NULL)
        count++;
    ck_assert_uint_lt(count, 200);
    ck_assert_int_eq(drl_last_error(engine)->status, DRL_NO_MEMORY);

    const char *long_name = "a name that is too long to fit in whatever gaps the fillers have left "
                            "between them, however they were laid out in the block";
    ck_assert_int_eq(alarm_Sensor_set_name(engine, first, long_name), DRL_NO_MEMORY);
    ck_assert_str_eq(first->name, "first");
    while (count > 0)
        drl_release(engine, held[--count]);
    ck_assert_int_eq(alarm_Sensor_set_name(engine, first, long_name), DRL_OK);
    ck_assert_str_eq(first->name, long_name);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_example_runs);
    tcase_add_test(tests, a_host_function_may_read_but_not_change);
    tcase_add_test(tests, a_setter_given_the_current_value_does_nothing);
    tcase_add_test(tests, a_full_engine_loses_nothing);
}
