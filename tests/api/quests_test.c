/* Quests, as a host sees them. */
#include "riddle.h"
#include "suite.h"

static void fire(drl_engine *engine, size_t expected)
{
    size_t fired = 0;
    ck_assert_int_eq(drl_fire(engine, DRL_NO_LIMIT, &fired), DRL_OK);
    ck_assert_uint_eq(fired, expected);
}

START_TEST(progress_is_readable_and_not_writable)
{
    static unsigned char memory[16384];
    drl_engine *engine = drl_init(&riddle_rules, memory, sizeof memory);
    const riddle_Riddle *quest = riddle_Riddle_new(engine, "ann", 0);
    ck_assert_int_eq(quest->tries, 0);
    ck_assert_ptr_nonnull(quest->completedStages);
    ck_assert_uint_eq(drl_list_size(quest->completedStages), 0);
    drl_insert(engine, quest);
    fire(engine, 1);
    ck_assert_int_ne(drl_list_add_string(engine, quest->completedStages, "Ask"), DRL_OK);
    ck_assert_int_ne(drl_list_clear(engine, quest->completedStages), DRL_OK);
    ck_assert(!riddle_Riddle_get_complete(quest));

    riddle_Reply_insert(engine, "ann", "echo");
    fire(engine, 2);
    ck_assert(quest->complete);
    ck_assert_uint_eq(drl_list_size(quest->completedStages), 3);
    ck_assert_str_eq(drl_list_at(riddle_Riddle_get_completedStages(quest), 2), "Reward");
}
END_TEST

START_TEST(every_way_of_making_one_starts_it)
{
    drl_engine *engine = drl_new(&riddle_rules);
    const riddle_Riddle *plain = riddle_Riddle_new_default(engine);
    const riddle_HardRiddle *hard = riddle_HardRiddle_new(engine, "bob", 1, 50);
    ck_assert_int_eq(plain->tries, 7);
    ck_assert_int_eq(hard->prize, 50);
    drl_insert(engine, plain);
    drl_insert(engine, hard);
    riddle_Fieldless_insert(engine);
    fire(engine, 3);
    ck_assert_str_eq(drl_list_at(hard->base.completedStages, 0), "Start");
    drl_free(engine);
}
END_TEST

START_TEST(annotations_and_stages_are_listed)
{
    const drl_annotation *annotations = riddle_Riddle_annotations;
    ck_assert_str_eq(drl_annotation_value(annotations, "version"), "1.2.0");
    ck_assert_str_eq(drl_annotation_value(annotations, "description"), "Answer the \"keeper\"");
    ck_assert_str_eq(drl_annotation_value(annotations, "reward"), "25");
    ck_assert_str_eq(drl_annotation_value(annotations, "repeatable"), "");
    ck_assert_ptr_null(drl_annotation_value(annotations, "re"));
    ck_assert_ptr_null(drl_annotation_value(riddle_Fieldless_annotations, "version"));
    ck_assert_str_eq(annotations[2].name, "reward");
    ck_assert_ptr_null(annotations[4].name);
    ck_assert_str_eq(riddle_Riddle_stages[1], "Ask");
    ck_assert_ptr_null(riddle_Riddle_stages[3]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, progress_is_readable_and_not_writable);
    tcase_add_test(tests, every_way_of_making_one_starts_it);
    tcase_add_test(tests, annotations_and_stages_are_listed);
}
