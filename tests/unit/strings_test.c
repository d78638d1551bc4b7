/* Strings where they meet C: the host's bytes, literals and printing. Expected values are those of
 * JDK 17; the cases in tests/cases/jdk compare String's methods with it. */
#include "bare_engine.h"
#include "drl2c.h"

#define SMILE "\xf0\x9f\x98\x80"
#define REPLACED "\xef\xbf\xbd"

START_TEST(text_is_counted_and_hashed_in_utf16_units)
{
    static DRL_WIDE_LITERAL(literal, "h\xc3\xa9" SMILE "z", 157947478);
    drl_engine *engine = drl_new(&bare_rules);
    const char *string = drl_string_from_c(engine, literal.text);
    ck_assert_int_eq(drl_string_length(string), 5);
    ck_assert(drl_string_equals(string, literal.text));
    ck_assert_int_eq(
        drl_string_order(drl_string_from_c(engine, SMILE), drl_string_from_c(engine, REPLACED)),
        -10176);
    drl_free(engine);
}
END_TEST

START_TEST(the_runtimes_own_literals_have_the_right_hashes)
{
    drl_engine *engine = drl_new(&bare_rules);
    ck_assert(drl_string_equals(drl_to_string(engine, NULL), drl_string_from_c(engine, "null")));
    ck_assert(
        drl_string_equals(drl_boolean_to_string(engine, true), drl_string_from_c(engine, "true")));
    ck_assert(drl_string_equals(drl_boolean_to_string(engine, false),
                                drl_string_from_c(engine, "false")));
    drl_free(engine);
}
END_TEST

START_TEST(bytes_that_are_not_utf8_are_replaced)
{
    static const char *const pairs[][2] = {
        {"a\xffz", "a" REPLACED "z"},
        {"\xe2\x82", REPLACED},
        {"\xc0\x80", REPLACED REPLACED},
        {"\xed\xa0\x80", REPLACED},
        {"\xf4\x90\x80\x80", REPLACED REPLACED REPLACED REPLACED},
    };
    drl_engine *engine = drl_new(&bare_rules);
    ck_assert_str_eq(drl_string_new(engine, pairs[_i][0]), pairs[_i][1]);
    drl_free(engine);
}
END_TEST

static void print_to_buffer(void *buffer, const char *text, size_t size)
{
    strncat(buffer, text, size);
}

START_TEST(halves_of_a_pair_join_or_print_as_question_marks)
{
    char printed[32] = "";
    drl_engine *engine = drl_new(&bare_rules);
    const char *smile = drl_string_from_c(engine, SMILE);
    const char *high = drl_string_between(engine, smile, 0, 1);
    const char *low = drl_string_between(engine, smile, 1, 2);
    drl_set_print(engine, print_to_buffer, printed);
    drl_print_concat(engine, "%s%s %s%s.", high, low, low, high);
    ck_assert_str_eq(printed, SMILE " ?"
                                    "?.");
    drl_free(engine);
}
END_TEST

START_TEST(concatenation_takes_every_kind_of_value)
{
    drl_engine *engine = drl_new_for_tests(&bare_rules, NULL);
    const char *string =
        drl_concat(engine, "%s %o %t %d %l %c %b 5%%", (const char *)NULL,
                   drl_box_double(engine, 1e7), "c", INT32_MIN, INT64_MIN, 0xe9, true);
    ck_assert_str_eq(string, "null 1.0E7 c -2147483648 -9223372036854775808 \xc3\xa9 true 5%");
    ck_assert_uint_eq(strlen(drl_string_repeat(engine, string, 100)), 100 * strlen(string));
    drl_free(engine);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, text_is_counted_and_hashed_in_utf16_units);
    tcase_add_test(tests, the_runtimes_own_literals_have_the_right_hashes);
    tcase_add_loop_test(tests, bytes_that_are_not_utf8_are_replaced, 0, 5);
    tcase_add_test(tests, halves_of_a_pair_join_or_print_as_question_marks);
    tcase_add_test(tests, concatenation_takes_every_kind_of_value);
}
