/* Asking why and tracing, as a host does it. */
#include "suite.h"
#include "watch.h"

#include <string.h>

START_TEST(why_gives_the_facts_and_their_values)
{
    static unsigned char memory[32768];
    drl_engine *engine = drl_init(&watch_rules, memory, sizeof memory);
    const watch_Probe *probe = watch_Probe_new(engine, "boiler", 95);
    drl_insert(engine, probe);
    drl_fire(engine, DRL_NO_LIMIT, NULL);
    const drl_explanation *why = drl_why_type(engine, &watch_debug_info, &watch_Hot_type);
    ck_assert_str_eq(why->text, "Hot( probe: Probe(\"boiler\") ) [#1]\n"
                                "  by rule \"Hot\" (watch.drl:7)\n"
                                "    $p : Probe( name: \"boiler\", level: 95 ) [stated]\n");
    ck_assert_uint_eq(why->count, 3);
    ck_assert_str_eq(why->at[1].rule, "Hot");
    ck_assert_ptr_eq(why->at[2].object, probe);

    /* The explanation keeps what it names. */
    drl_delete(engine, probe);
    ck_assert_ptr_null(drl_why(engine, &watch_debug_info, probe));
    ck_assert_int_eq(drl_last_error(engine)->status, DRL_INVALID);
    drl_release(engine, probe);
    const drl_explanation *gone = drl_why(engine, &watch_debug_info, why->at[0].object);
    ck_assert_str_eq(gone->at[0].state, "unsupported");
    ck_assert_int_eq(watch_Probe_cast(why->at[2].object)->level, 95);
}
END_TEST

START_TEST(why_not_puts_the_nearest_first_and_leaves_nothing_behind)
{
    drl_engine *engine = drl_new(&watch_rules);
    watch_set_limit(engine, 50);
    for (int level = 0; level < 50; level += 7)
        watch_Probe_insert(engine, "p", level);
    drl_fire(engine, DRL_NO_LIMIT, NULL);
    drl_release(engine, drl_why_not(engine, &watch_debug_info, "Hot"));
    size_t used = drl_memory_used(engine);
    const drl_explanation *why_not = drl_why_not(engine, &watch_debug_info, "Hot");
    ck_assert_str_eq(why_not->at[0].state, "no-match");
    ck_assert_uint_eq(why_not->at[1].facts, 8);
    ck_assert_uint_eq(why_not->at[1].passing, 0);
    ck_assert_int_eq(watch_Probe_cast(why_not->at[2].object)->level, 49);
    ck_assert_str_eq(why_not->at[3].source, "level > limit");
    ck_assert_ptr_nonnull(strstr(why_not->text, "level is 49\n        limit is 50\n"));
    drl_release(engine, why_not);
    ck_assert_uint_eq(drl_memory_used(engine), used);

    ck_assert_ptr_null(drl_why_not(engine, &watch_debug_info, "Cold"));
    ck_assert_ptr_null(drl_why_not(engine, &watch_debug_info, NULL));
    ck_assert_ptr_null(drl_why_not(engine, NULL, "Hot"));
    ck_assert_ptr_null(drl_why_not(NULL, &watch_debug_info, "Hot"));
    drl_free(engine);
}
END_TEST

typedef struct heard {
    drl_trace_event events[8];
    size_t count;
} heard;

static void listen(drl_engine *engine, const drl_trace_event *event, void *user)
{
    heard *log = user;
    ck_assert_uint_lt(log->count, 8);
    log->events[log->count++] = *event;
    ck_assert_ptr_null(drl_why_not(engine, &watch_debug_info, "Hot"));
    ck_assert_int_eq(drl_last_error(engine)->status, DRL_BUSY);
}

START_TEST(a_tracer_hears_of_changes_but_not_of_questions)
{
    static const drl_trace_kind kinds[] = {
        DRL_TRACE_INSERT, DRL_TRACE_FIRE,     DRL_TRACE_MATCHED, DRL_TRACE_INSERT_LOGICAL,
        DRL_TRACE_MODIFY, DRL_TRACE_WITHDRAW, DRL_TRACE_DELETE};
    heard log = {.count = 0};
    drl_engine *engine = drl_new(&watch_rules);
    ck_assert_int_eq(drl_set_tracer(engine, &watch_debug_info, listen, &log), DRL_OK);
    const watch_Probe *probe = watch_Probe_new(engine, "boiler", 95);
    drl_insert(engine, probe);
    drl_fire(engine, DRL_NO_LIMIT, NULL);
    watch_Probe_set_level(engine, probe, 0);
    ck_assert_ptr_nonnull(drl_why_not(engine, &watch_debug_info, "Hot"));
    drl_fire(engine, DRL_NO_LIMIT, NULL);
    drl_delete(engine, probe);
    ck_assert_uint_eq(log.count, 7);
    for (size_t i = 0; i < log.count; i++)
        ck_assert_int_eq(log.events[i].kind, kinds[i]);
    ck_assert_ptr_null(log.events[0].rule);
    ck_assert_int_eq(log.events[1].line, 7);
    ck_assert_str_eq(log.events[3].rule, "Hot");
    ck_assert_int_eq(log.events[3].line, 11);
    ck_assert_ptr_eq(log.events[4].fact, probe);
    drl_free(engine);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, why_gives_the_facts_and_their_values);
    tcase_add_test(tests, why_not_puts_the_nearest_first_and_leaves_nothing_behind);
    tcase_add_test(tests, a_tracer_hears_of_changes_but_not_of_questions);
}
