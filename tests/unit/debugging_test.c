/* What a file case cannot show of docs/debugging.md: options of `run`, pipes, and large answers. */
#include "base/text.h"
#include "suite.h"
#include "tests/driver/workshop.h"

#include <stdio.h>

static const char rules[] = "declare Job  n : int  done : boolean  end\n"
                            "declare Busy end\n"
                            "declare Step  n : int @key  end\n"
                            "rule \"busy\" when Job( !done ) then\n"
                            "    insertLogical( new Step( -1 ) );\n"
                            "end\n"
                            "rule \"work\" when $j : Job( !done ) Job( n == $j.n ) then\n"
                            "    modify( $j ) { setDone( true ), setN( 7 ) }\n"
                            "end\n"
                            "rule \"tidy\" when $j : Job( done ) then\n"
                            "    delete( $j );\n"
                            "end\n"
                            "rule \"idle\" when Busy() then end\n"
                            "rule \"next\" when Step( $n : n, n >= 0, n < 20000 ) then\n"
                            "    insertLogical( new Step( $n + 1 ) ); end\n";

static void put_rules(void)
{
    enter_workshop();
    put("a.drl", rules);
    put("job.script", "{\"insert\": {\"@type\": \"Job\", \"n\": 1}}\n{\"fire\": true}\n");
}

static Outcome shell(const char *command)
{
    Strings words = {0};
    split_words(arena, "sh -c", &words);
    PUSH(arena, words, command);
    PUSH(arena, words, drl2c_path);
    return invoke(arena, workshop, words);
}

START_TEST(the_trace_has_each_change_with_its_line)
{
    Outcome outcome = drl2c("run a.drl --script job.script --trace");
    ck_assert_str_eq(outcome.output, "{}\n{\"fired\": 3}\n");
    ck_assert_str_eq(outcome.errors,
                     "insert {\"@type\": \"Job\", \"n\": 1, \"done\": false}\n"
                     "fire 1: \"busy\" (a.drl:4)\n"
                     "  with {\"@type\": \"Job\", \"n\": 1, \"done\": false}\n"
                     "  insertLogical {\"@type\": \"Step\", \"n\": -1} (a.drl:5)\n"
                     "fire 2: \"work\" (a.drl:7)\n"
                     "  with {\"@type\": \"Job\", \"n\": 1, \"done\": false}\n"
                     "  with {\"@type\": \"Job\", \"n\": 1, \"done\": false}\n"
                     "  modify {\"@type\": \"Job\", \"n\": 7, \"done\": true} (a.drl:8)\n"
                     "  withdraw {\"@type\": \"Step\", \"n\": -1}\n"
                     "fire 3: \"tidy\" (a.drl:10)\n"
                     "  with {\"@type\": \"Job\", \"n\": 7, \"done\": true}\n"
                     "  delete {\"@type\": \"Job\", \"n\": 7, \"done\": true} (a.drl:11)\n");
}
END_TEST

START_TEST(the_profile_counts_for_each_rule)
{
    Outcome outcome = drl2c("run a.drl --script job.script --profile");
    ck_assert_str_eq(outcome.output, "{}\n{\"fired\": 3}\n");
    assert_contains(outcome.errors, "Profile: 3 firings");
    assert_contains(outcome.errors, "Never fired:\n  \"idle\" (a.drl:13)\n  \"next\" (a.drl:14)\n");
    /* The one rule that joins comes first. */
    char *row = strchr(strstr(outcome.errors, "join work"), '\n');
    ck_assert_uint_eq(strtoul(row, &row, 10), 1);
    ck_assert_uint_gt(strtoul(row, &row, 10), 0);
    ck_assert_uint_gt(strtoul(row, &row, 10), 0);
    ck_assert(string_starts_with(row, "  \"work\" (a.drl:7)\n"));
}
END_TEST

START_TEST(reversing_ties_keeps_ranks_and_salience)
{
    put("t.drl", "declare N  n : int  end\n"
                 "rule \"fill\" salience 9 when then\n"
                 "    for ( int i = 1; i <= 4; i++ ) insert( new N( i ) ); end\n"
                 "rule \"plain\" salience 8 when N( $n : n ) then System.out.print( $n ); end\n"
                 "rule \"or\" salience 7 when N( $n : n > 2 ) or N( $n : n < 3 ) then\n"
                 "    System.out.print( \"-\" + $n ); end\n"
                 "rule \"dynamic\" salience( $n % 2 ) when N( $n : n ) then\n"
                 "    System.out.print( \"+\" + $n ); end\n");
    put("t.script", "{\"fire\": 1}\n{\"save\": \"t.state\"}\n{\"load\": \"t.state\"}\n"
                    "{\"fire\": true}\n");
    assert_contains(succeeds("run t.drl --script t.script"), "1234-3-4-1-2+3+1+4+2");
    assert_contains(succeeds("run t.drl --script t.script --reverse-ties"), "4321-2-1-4-3+1+3+2+4");
}
END_TEST

START_TEST(a_load_keeps_the_trace_and_why_a_match_is_held)
{
    put("h.drl", "rule \"first\" activation-group \"g\" when then end\n"
                 "rule \"second\" activation-group \"g\" when then end\n");
    put("h.script", "{\"fire\": true}\n{\"save\": \"h.state\"}\n{\"load\": \"h.state\"}\n"
                    "{\"why-not\": \"second\"}\n{\"insert\": {\"@type\": \"Busy\"}}\n");
    Outcome outcome = drl2c("run h.drl a.drl --script h.script --trace");
    assert_contains(outcome.output, "is held by activation-group");
    ck_assert_str_eq(outcome.errors, "fire 1: \"first\" (h.drl:1)\ninsert {\"@type\": \"Busy\"}\n");
}
END_TEST

START_TEST(a_deep_chain_gives_a_flat_answer_through_a_pipe)
{
    put("deep.script",
        "{\"insert\": {\"@type\": \"Step\"}}\n{\"fire\": true}\n{\"why\": \"Busy\"}\n");
    put("last.drl", "rule \"last\" when Step( n == 20000 ) then insertLogical( new Busy() ); end");
    succeeds("run a.drl last.drl --debug-info"); /* so that no C compiler needs the small stack */
    Outcome outcome =
        shell("ulimit -s 512; cat deep.script | \"$0\" run a.drl last.drl --script -");
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_uint_eq(count_of(outcome.output, "by rule \\\"next\\\""), 20000);
    ck_assert_uint_eq(count_of(outcome.output, "Step( n: 0 ) [stated]"), 1);
    ck_assert_uint_lt(strlen(outcome.output), 20000UL * 400);
}
END_TEST

/* It takes eight seconds, so only the full tests run it. */
START_TEST(progress_shows_only_on_a_terminal)
{
    if (shell("command -v script && command -v timeout").status != 0 || !getenv("DRL2C_FULL_TESTS"))
        return;
    put("l.drl", "declare N  n : long  end\n"
                 "rule \"start\" when then insert( new N( 0 ) ); end\n"
                 "rule \"spin\" when $n : N( n >= 0 ) then modify( $n ) { setN( 1 ) } end\n");
    drl2c("run l.drl --max-firings 9"); /* so that it is compiled */
    const char *run = "timeout --foreground 4 '$0' run l.drl --max-firings 99999999999";
    assert_contains(shell(arena_printf(arena, "script -qc \"%s\" /dev/null", run)).output,
                    " firings, 1 fact, in \"spin\"");
    ck_assert_str_eq(shell(arena_printf(arena, "sh -c \"%s\"", run)).errors, "");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, put_rules, leave_workshop);
    tcase_add_test(tests, the_trace_has_each_change_with_its_line);
    tcase_add_test(tests, the_profile_counts_for_each_rule);
    tcase_add_test(tests, reversing_ties_keeps_ranks_and_salience);
    tcase_add_test(tests, a_load_keeps_the_trace_and_why_a_match_is_held);
    tcase_add_test(tests, a_deep_chain_gives_a_flat_answer_through_a_pipe);
    tcase_add_test(tests, progress_shows_only_on_a_terminal);
}
