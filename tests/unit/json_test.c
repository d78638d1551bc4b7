/* The runner's JSON and tables, and how the case driver compares replies. */
#include "runtime/runner/json.h"
#include "runtime/runner/table.h"
#include "suite.h"
#include "tests/driver/replies.h"

#include <string.h>

static const struct {
    const char *text, *problem;
    size_t line, column;
} malformed[] = {
    {"{\"a\": 1,}", "no comma before", 1, 9},
    {"[1,\n 2", "ends before", 2, 3},
    {"{'a': 1}", "double quotes", 1, 2},
    {"{a: 1}", "a key in double quotes", 1, 2},
    {"{\"\xC3\xA9\" 1}", "expected ':'", 1, 6},
    {"[01]", "leading zero", 1, 3},
    {"[1.]", "a digit", 1, 4},
    {"[-]", "a digit", 1, 3},
    {"[NaN]", "in double quotes", 1, 2},
    {"[True]", "a JSON value", 1, 2},
    {"// note", "no comments", 1, 1},
    {"\"a\\x\"", "no such escape", 1, 3},
    {"\"a\\u12\"", "no such escape", 1, 3},
    {"\"a\tb\"", "control character", 1, 3},
    {"\"caf\xE9\"", "not UTF-8", 1, 5},
    {"\"\xED\xA0\x80\"", "not UTF-8", 1, 2},
    {"\"open\\\"", "no closing quote", 1, 1},
    {"[1,\xA0]", "not UTF-8", 1, 4},
    {"{\xE2\x80\x98x\xE2\x80\x99: 1}", "curly quote", 1, 2},
    {"{\"x\xE2\x80\x9D: \"y\"}", "curly quote", 1, 4},
    {"[\"x\xE2\x80\x9D]", "curly quote", 1, 4},
    {"{} {}", "one JSON value", 1, 4},
};

START_TEST(malformed_json_is_placed)
{
    drl_scratch scratch = {0};
    const char *text = malformed[_i].text;
    drl_json_parser parser = drl_json_start(&scratch, text, strlen(text), 1);
    ck_assert_ptr_null(drl_json_parse_whole(&parser));
    ck_assert_msg(strstr(parser.problem, malformed[_i].problem), "%s", parser.problem);
    ck_assert_uint_eq(parser.position.line, malformed[_i].line);
    ck_assert_uint_eq(parser.position.column, malformed[_i].column);
    drl_scratch_free(&scratch);
}
END_TEST

START_TEST(deep_nesting_is_refused)
{
    drl_scratch scratch = {0};
    size_t size = 1000000;
    const char *text = memset(drl_scratch_take(&scratch, size), '[', size);
    drl_json_parser parser = drl_json_start(&scratch, text, size, 1);
    ck_assert_ptr_null(drl_json_parse(&parser));
    ck_assert_ptr_nonnull(strstr(parser.problem, "nested"));
    drl_scratch_free(&scratch);
}
END_TEST

START_TEST(strings_and_numbers_keep_their_text)
{
    drl_scratch scratch = {0};
    const char *text = "\xEF\xBB\xBF[3.30, \"\\u00e9\\ud83d\\ude00\\/\\u0000\\ud800\\n\\\"\"]\r\n";
    drl_json_parser parser = drl_json_start(&scratch, text, strlen(text), 1);
    const drl_json *json = drl_json_parse_whole(&parser);
    ck_assert_ptr_nonnull(json);
    ck_assert_str_eq(json->first->text, "3.30");
    drl_buffer out = {0};
    drl_json_add_string(&out, json->first->next->text, json->first->next->size);
    ck_assert_str_eq(drl_buffer_text(&out), "\"\xC3\xA9\xF0\x9F\x98\x80/\\u0000\\ud800\\n\\\"\"");
    drl_buffer_free(&out);
    drl_scratch_free(&scratch);
}
END_TEST

START_TEST(a_table_finds_what_is_left_after_removals)
{
    static const char keys[5000];
    drl_table table = {0};
    for (size_t i = 0; i < sizeof keys; i++)
        drl_table_put(&table, &keys[i], &keys[i]);
    for (size_t i = 0; i < sizeof keys; i += 3)
        drl_table_remove(&table, &keys[i]);
    for (size_t i = 0; i < sizeof keys; i++)
        ck_assert_ptr_eq(drl_table_get(&table, &keys[i]), i % 3 == 0 ? NULL : &keys[i]);
    drl_table_free(&table);
}
END_TEST

/* Single quotes stand for double ones. */
static const struct {
    const char *expected, *actual, *unordered;
    bool matches;
} comparisons[] = {
    {"{'a': 1, 'b': {'x': 1, 'y': 2}}", "{'b': {'y': 2, 'x': 1}, 'a': 1}", "", true},
    {"{'a': 3}", "{'a': 3.0}", "", false},
    {"{'a': [3]}", "{'a': ['3']}", "", false},
    {"{}", "{'printed': 'x'}", "", false},
    {"{}", "garbage", "", false},
    {"{'rows': [1, 2]}", "{'rows': [2, 1]}", "facts", false},
    {"{'rows': [1, 2]}", "{'rows': [2, 1]}", "rows", true},
    {"{'rows': [1, 1, 2]}", "{'rows': [2, 2, 1]}", "rows", false},
    {"{'rows': [[1, 2]]}", "{'rows': [[2, 1]]}", "rows", false},
    {"{'printed': 'a\\nb\\n'}", "{'printed': 'b\\na\\n'}", "printed", true},
    {"{'printed': 'a\\nb\\n'}", "{'printed': 'b\\na'}", "printed", false},
    {"{'changes': [{'added': [1, 2]}]}", "{'changes': [{'added': [2, 1]}]}", "changes", true},
    {"{'changes': [{'q': 1}, {'q': 2}]}", "{'changes': [{'q': 2}, {'q': 1}]}", "changes", false},
    {"{'error': 'zero'}", "{'error': 'by zero'}", "", true},
    {"{'error': 'null'}", "{'error': 'by zero'}", "", false},
    {"{'error': ''}", "{'fired': 1}", "", false},
};

static const char *with_double_quotes(Arena *arena, const char *text)
{
    char *copy = arena_printf(arena, "%s", text);
    for (char *at = copy; (at = strchr(at, '\''));)
        *at = '"';
    return copy;
}

START_TEST(replies_compare_as_documented)
{
    Arena *arena = arena_new();
    Strings unordered = {0};
    PUSH(arena, unordered, comparisons[_i].unordered);
    bool matches = reply_matches(arena, with_double_quotes(arena, comparisons[_i].expected),
                                 with_double_quotes(arena, comparisons[_i].actual), unordered);
    ck_assert_int_eq(matches, comparisons[_i].matches);
    arena_free(arena);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, malformed_json_is_placed, 0, COUNT_OF(malformed));
    tcase_add_test(tests, deep_nesting_is_refused);
    tcase_add_test(tests, strings_and_numbers_keep_their_text);
    tcase_add_test(tests, a_table_finds_what_is_left_after_removals);
    tcase_add_loop_test(tests, replies_compare_as_documented, 0, COUNT_OF(comparisons));
}
