/* The table of C names: spelling, reserved words, scopes and clashes. */
#include "emit/c/names.h"
#include "suite.h"

static Arena *arena;
static Diagnostics *diagnostics;
static Names *names;

static void start(void)
{
    arena = arena_new();
    diagnostics = diagnostics_new(arena);
    names = names_new(arena, diagnostics, "size");
}

static void stop(void)
{
    arena_free(arena);
}

START_TEST(any_text_is_spelled)
{
    ck_assert_str_eq(c_spelling(arena, "$größe"), "groesse");
    ck_assert_str_eq(c_spelling(arena, "Цена"), "Cena");
    ck_assert_str_eq(c_spelling(arena, "年龄"), "u5E74u9F84");
    ck_assert_str_eq(snake_case(arena, "  Too hot! (2)"), "too_hot_2");
    ck_assert_str_eq(snake_case(arena, "parseHTTPHeader"), "parse_http_header");
    ck_assert_str_eq(upper_case(arena, "maxSpeed"), "MAX_SPEED");
}
END_TEST

START_TEST(reserved_words_reach_as_far_as_they_must)
{
    MemberNames members = {0};
    LocalNames locals = {0};
    ck_assert_str_eq(name_member(names, &members, "class"), "class_");
    ck_assert_str_eq(name_member(names, &members, "class_"), "class_2");
    ck_assert_str_eq(name_member(names, &members, "floor"), "floor");
    ck_assert_str_eq(name_local(names, &locals, "floor"), "floor_");
    ck_assert_str_eq(name_local(names, &locals, "time"), "time");
    ck_assert_str_eq(name_private(names, "exit"), "exit_");
    ck_assert_str_eq(name_private(names, "1st"), "n1st");
    ck_assert_str_eq(name_private(names, "drl_fire"), "drl_fire_");
}
END_TEST

START_TEST(nothing_is_hidden)
{
    LocalNames locals = {0};
    ck_assert_str_eq(name_private(names, "total"), "total");
    ck_assert_str_eq(name_local(names, &locals, "total"), "total_2");
    ck_assert_str_eq(name_local(names, &locals, "$engine"), "engine_2");
    size_t mark = locals.stack.count;
    ck_assert_str_eq(name_local(names, &locals, "i"), "i");
    release_locals(names, &locals, mark);
    ck_assert_str_eq(name_local(names, &locals, "i"), "i");
    ck_assert_str_eq(name_private(names, "i"), "i_2");
}
END_TEST

START_TEST(public_names_clash_with_each_other_and_with_the_standard)
{
    ck_assert_str_eq(name_public(names, "a_b", "one", (Span){0}), "size_a_b");
    ck_assert_uint_eq(diagnostics_error_count(diagnostics), 0);
    name_public(names, "a b", "another", (Span){0});
    ck_assert_uint_eq(diagnostics_error_count(diagnostics), 1);
    name_public(names, "t", "a third", (Span){0});
    ck_assert_uint_eq(diagnostics_error_count(diagnostics), 2);
}
END_TEST

START_TEST(a_private_name_gives_way_to_a_public_one)
{
    name_private(names, "size_limit");
    ck_assert_ptr_null(names_for_second_try(names));
    name_public(names, "limit", "a query", (Span){0});
    Names *again = names_for_second_try(names);
    ck_assert_str_eq(name_private(again, "size_limit"), "size_limit_2");
    ck_assert_str_eq(name_public(again, "limit", "a query", (Span){0}), "size_limit");
    ck_assert_ptr_null(names_for_second_try(again));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, start, stop);
    tcase_add_test(tests, any_text_is_spelled);
    tcase_add_test(tests, reserved_words_reach_as_far_as_they_must);
    tcase_add_test(tests, nothing_is_hidden);
    tcase_add_test(tests, public_names_clash_with_each_other_and_with_the_standard);
    tcase_add_test(tests, a_private_name_gives_way_to_a_public_one);
}
