/* The options for warnings, and their JSON. tests/cases/warnings has the warnings themselves. */
#include "base/text.h"
#include "suite.h"
#include "tests/driver/workshop.h"

static const char unused[] = "declare A n : int end\nrule r when $a : A( $n : n ) then end\n";

START_TEST(the_last_option_to_name_a_warning_wins)
{
    put("a.drl", unused);
    fails("check a.drl", 0, "a.drl:2:21: warning: '$n' is bound but never used [unused-binding]");
    succeeds("check a.drl --no-warn self-loop,unused-binding");
    succeeds("check a.drl --warn unused-binding --no-warn all");
    fails("check a.drl --no-warn all --warn unused-fact-binding", 0, "'$a' is bound");
    ck_assert(!strstr(drl2c("check a.drl --no-warn all --warn default").errors, "'$a'"));
    fails("check a.drl --no-warn unused", 2, "self-loop, rule-ring");
}
END_TEST

START_TEST(werror_fails_and_writes_nothing)
{
    put("a.drl", unused);
    fails("compile a.drl --werror", 1, "error: '$n' is bound but never used [unused-binding]");
    ck_assert(!is_file("a.c"));
    fails("run a.drl --werror", 1, "[unused-binding]");
    succeeds("compile a.drl --werror --no-warn unused-binding");
    ck_assert(is_file("a.c"));
}
END_TEST

START_TEST(explain_gives_advice_only_when_asked)
{
    put("a.drl", unused);
    succeeds("explain a.drl");
    assert_contains(drl2c("explain a.drl --warn default").errors, "[unused-binding]");
}
END_TEST

#define RANGE(line, start, end)                                                                    \
    "\"file\": \"a.drl\", \"range\": {\"start\": {\"line\": " #line ", \"column\": " #start        \
    "}, \"end\": {\"line\": " #line ", \"column\": " #end "}}, "

static const struct {
    const char *rules, *options, *json;
} as_json[] = {
    {"rule r when $a : A() then end", "--warn all",
     "{\"severity\": \"warning\", \"name\": \"unused-fact-binding\", " RANGE(
         2, 13, 15) "\"message\": \"'$a' is bound but never used\", \"notes\": [], \"fixes\": "
                    "[{\"message\": "
                    "\"remove '$a :'\", \"edits\": [{" RANGE(2, 13, 18) "\"text\": \"\"}]}]}\n"},
    {"rule \"é\\\\\" when A( size > 2, size < 1 ) then end", "--werror",
     "{\"severity\": \"error\", \"name\": \"contradiction\", " RANGE(
         2, 30,
         38) "\"message\": \"the constraints of rule \\\"é\\\\\\\" cannot all hold\", \"notes\": "
             "[{" RANGE(2, 20,
                        28) "\"message\": \"it contradicts this\"}], \"fixes\": [{\"message\": "
                            "\"correct one of them, or join alternatives with ||\", \"edits\": "
                            "[]}]}\n"},
    {"", "-I nowhere",
     "{\"severity\": \"error\", \"message\": \"-I names 'nowhere', which is not a folder\", "
     "\"notes\": [], \"fixes\": []}\n"},
};

START_TEST(json_has_one_object_a_line)
{
    put("a.drl", arena_printf(arena, "declare A size : int end\n%s\n", as_json[_i].rules));
    Outcome outcome =
        drl2c(arena_printf(arena, "check a.drl --diagnostics json %s", as_json[_i].options));
    ck_assert_str_eq(outcome.errors, as_json[_i].json);
}
END_TEST

START_TEST(json_has_an_edit_for_a_misspelt_name)
{
    put("a.drl", "declare A size : int end\nrule r when A( sise > 2 ) then end\n");
    fails("check a.drl --diagnostics json", 1,
          "\"edits\": [{" RANGE(2, 16, 20) "\"text\": \"size\"}]");
}
END_TEST

/* Every rule feeds every other, going by classes and properties alone. */
START_TEST(rings_are_found_in_a_large_state_machine)
{
    Text rules = {.arena = arena};
    text_add(&rules, "declare S state : int end\n");
    for (int i = 0; i < 900; i++) {
        int next = i == 599 ? 300 : i == 899 ? 898 : i + 1;
        text_printf(
            &rules,
            "rule r%d when $s : S( state == %d ) then modify( $s ) { setState( %d ) } end\n", i, i,
            next);
    }
    put("a.drl", text_string(&rules));
    const char *errors = drl2c("check a.drl").errors;
    assert_contains(errors, "rule \"r300\" can go round for ever in a ring of 300 rules");
    assert_contains(errors, "rule \"r898\" can go round for ever in a ring of 2 rules");
    ck_assert_uint_eq(count_of(errors, "warning:"), 2);
    ck_assert_uint_lt(count_of(errors, "note:"), 12);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_workshop, leave_workshop);
    tcase_add_test(tests, the_last_option_to_name_a_warning_wins);
    tcase_add_test(tests, werror_fails_and_writes_nothing);
    tcase_add_test(tests, explain_gives_advice_only_when_asked);
    tcase_add_loop_test(tests, json_has_one_object_a_line, 0, COUNT_OF(as_json));
    tcase_add_test(tests, json_has_an_edit_for_a_misspelt_name);
    tcase_add_test(tests, rings_are_found_in_a_large_state_machine);
}
