/* Quests, as a host sees them. */
#include "host.h"
#include "later.h"
#include "old.h"
#include "riddle.h"
#include "tape.h"

#include <string.h>

START_TEST(progress_is_readable_and_not_writable)
{
    static unsigned char memory[16384];
    drl_engine *engine = drl_init(&riddle_rules, memory, sizeof memory);
    const riddle_Riddle *quest = riddle_Riddle_new(engine, "ann", 0);
    ck_assert_int_eq(quest->tries, 0);
    ck_assert_ptr_nonnull(quest->completedStages);
    ck_assert_uint_eq(drl_list_size(quest->completedStages), 0);
    drl_insert(engine, quest);
    ck_assert_uint_eq(fire(engine), 1);
    ck_assert_int_ne(drl_list_add_string(engine, quest->completedStages, "Ask"), DRL_OK);
    ck_assert_int_ne(drl_list_clear(engine, quest->completedStages), DRL_OK);
    ck_assert(!riddle_Riddle_get_complete(quest));

    riddle_Reply_insert(engine, "ann", "echo");
    ck_assert_uint_eq(fire(engine), 2);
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
    ck_assert_uint_eq(fire(engine), 3);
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

START_TEST(progress_survives_an_upgrade_by_the_names_of_stages)
{
    tape saved = {0}, saved_later = {0};
    drl_engine *before = drl_new(&old_rules), *after = drl_new(&later_rules);
    old_Trek_insert(before);
    ck_assert_uint_eq(fire(before), 3); /* Pack, and Ford prepares and fails on its own sign */
    ck_assert_int_eq(drl_save(before, &old_schema, tape_write, &saved), DRL_OK);
    ck_assert_int_eq(drl_load(after, &later_schema, tape_read, &saved, 0), DRL_OK);

    ck_assert_uint_eq(fire(after),
                      1); /* Toll no longer waits; Ford is neither prepared nor tried again */
    later_Sign_insert(after, "boat");
    ck_assert_uint_eq(fire(after), 1); /* Ford; Peak now waits for Map too */
    later_Sign_insert(after, "map");
    ck_assert_uint_eq(fire(after), 2);
    const later_Trek *trek = later_query_treks(after)->at[0].trek;
    const char *const way[] = {"Pack", "Toll", "Ford", "Map", "Peak"};
    ck_assert_uint_eq(drl_list_size(trek->completedStages), 5);
    for (size_t i = 0; i < 5; i++)
        ck_assert_str_eq(drl_list_at(trek->completedStages, i), way[i]);
    ck_assert(trek->complete);
    ck_assert_int_eq(trek->miles, 12);

    ck_assert_int_eq(drl_save(after, &later_schema, tape_write, &saved_later), DRL_OK);
    ck_assert_int_ne(drl_load(before, &old_schema, tape_read, &saved_later, DRL_LOAD_LOSSY),
                     DRL_OK);
    ck_assert_ptr_nonnull(strstr(drl_last_error(before)->text, "1.2"));
    free(saved.bytes);
    free(saved_later.bytes);
    drl_free(before);
    drl_free(after);
}
END_TEST

START_TEST(a_prepared_stage_goes_on_without_its_prepare)
{
    tape saved = {0};
    drl_engine *before = drl_new(&old_rules), *after = drl_new(&later_rules);
    old_Camp_insert(before);
    ck_assert_uint_eq(fire(before), 1);
    ck_assert_int_eq(drl_save(before, &old_schema, tape_write, &saved), DRL_OK);
    ck_assert_int_eq(drl_load(after, &later_schema, tape_read, &saved, 0), DRL_OK);
    free(saved.bytes);
    ck_assert_uint_eq(fire(after), 0);
    later_Sign_insert(after, "night");
    ck_assert_uint_eq(fire(after), 1);
    drl_free(before);
    drl_free(after);
}
END_TEST

START_TEST(a_refusal_names_a_removed_field_and_not_the_class_that_went_with_it)
{
    tape saved = {0};
    drl_engine *before = drl_new(&old_rules), *after = drl_new(&later_rules);
    drl_insert(before, old_Bill_new_default(before));
    ck_assert_int_eq(drl_save(before, &old_schema, tape_write, &saved), DRL_OK);
    ck_assert_int_eq(drl_load(after, &later_schema, tape_read, &saved, 0), DRL_MISMATCH);
    ck_assert_ptr_nonnull(
        strstr(drl_last_error(after)->text, "Bill.total is saved, but the type no longer has it"));
    drl_free(before);
    drl_free(after);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, progress_is_readable_and_not_writable);
    tcase_add_test(tests, every_way_of_making_one_starts_it);
    tcase_add_test(tests, annotations_and_stages_are_listed);
    tcase_add_test(tests, progress_survives_an_upgrade_by_the_names_of_stages);
    tcase_add_test(tests, a_prepared_stage_goes_on_without_its_prepare);
    tcase_add_test(tests, a_refusal_names_a_removed_field_and_not_the_class_that_went_with_it);
}
