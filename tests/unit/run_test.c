/* What `run` does that a file case cannot show: files of facts, its options, pipes, and big input.
 */
#include "base/text.h"
#include "suite.h"
#include "tests/driver/workshop.h"

#include <stdio.h>

static const char rules[] =
    "global java.util.List names;\n"
    "declare Node name : String  next : Node  size : int end\n"
    "declare Ball side : int end\n"
    "rule \"large\" when $n : Node( size > 10 ) then\n"
    "    System.out.print( $n.getName() ); names.add( $n.getName() ); end\n"
    "rule \"serve\" when Node( name == \"serve\" ) then insert( new Ball( 0 ) ); end\n"
    "rule \"ping\" when $b : Ball( side == 0 ) then modify( $b ) { setSide( 1 ) } end\n"
    "rule \"pong\" when $b : Ball( side == 1 ) then modify( $b ) { setSide( 0 ) } end\n"
    "rule \"grow\" when Node( size < 0, $s : size ) then insert( new Node( \"\", null, $s ) ); "
    "end\n"
    "rule \"divide\" when Node( size == 7, $s : size ) then names.add( 1 / ( $s - 7 ) ); end\n";

static void put_rules(void)
{
    put("a.drl", rules);
}

static const char *const same_facts[] = {
    "[{\"@type\": \"Node\", \"name\": \"a\", \"size\": 11, \"next\": {\"@ref\": \"b\"}},\n"
    " {\"@type\": \"Node\", \"@id\": \"b\"}]",
    "\xEF\xBB\xBF{\"@type\": \"Node\", \"name\": \"a\", \"size\": 11.0, \"next\": {\"@ref\": "
    "\"b\"}}\r\n"
    "\r\n{\r\n\"@id\": \"b\",\r\n\"@type\": \"Node\"\r\n}\r\n",
};

START_TEST(facts_give_the_output_and_a_summary)
{
    put("f.json", same_facts[_i]);
    ck_assert_str_eq(
        succeeds("run a.drl --facts f.json"),
        "a\n\n"
        "2 facts inserted, 1 rule fired, 2 facts now.\n\n"
        "Rules fired:\n"
        "       1  large\n\n"
        "Node (2):\n"
        "  {\"@type\": \"Node\", \"name\": \"a\", \"next\": {\"@ref\": \"b\"}, \"size\": 11}\n"
        "  {\"@type\": \"Node\", \"@id\": \"b\", \"name\": null, \"next\": null, \"size\": 0}\n\n"
        "Globals:\n"
        "  names = [\"a\"]\n");
}
END_TEST

static const struct {
    const char *second_line, *message;
} wrong_facts[] = {
    {"{\"@type\": \"Nod\"}",
     "f.json:2:11: error: the rule set has no type 'Nod'; did you mean 'Node'?"},
    {"{\"name\": \"b\"}", "f.json:2:1: error: this object needs \"@type\""},
    {"{\"@type\": \"Node\", \"@id\": \"a\"}",
     "f.json:2:26: error: the id 'a' is already given on line 1"},
    {"{\"insert\": {\"@type\": \"Node\"}}", "f.json:2:1: error: this is a command, not a fact"},
    {", {\"@type\": \"Node\"}", "f.json:2:1: error: objects with commas between them need [ and ]"},
    {"{\"@type\": \"Node\", \"size\": 7}", "a.drl:10: in rule \"divide\": "},
};

START_TEST(wrong_facts_are_placed)
{
    put("f.json", arena_printf(arena, "{\"@type\": \"Node\", \"@id\": \"a\"}\n%s\n",
                               wrong_facts[_i].second_line));
    fails("run a.drl --facts f.json", 1, wrong_facts[_i].message);
}
END_TEST

START_TEST(facts_are_inserted_before_a_script)
{
    put("f.json", "{\"@type\": \"Node\", \"@id\": \"n\", \"name\": \"serve\"}");
    put("s", "\xEF\xBB\xBF{\"fire\": 2}\r\n\r\n  \n{\"delete\": \"n\"}");
    ck_assert_str_eq(succeeds("run a.drl --facts f.json --script s"), "{\"fired\": 2}\n{}\n");
}
END_TEST

START_TEST(endless_firing_names_the_rules_going_round)
{
    put("f.json", "{\"@type\": \"Node\", \"name\": \"serve\"}");
    fails("run a.drl --facts f.json --max-firings 103", 1,
          "after 103 firings (--max-firings); the rules going round: \"ping\", \"pong\"\n");
    fails("run a.drl --facts f.json", 1, "after 10000000 firings");
}
END_TEST

START_TEST(a_fixed_block_runs_out)
{
    put("f.json", "{\"@type\": \"Node\", \"size\": -1}");
    fails("run a.drl --facts f.json --memory 64K", 1, "(--memory is 65536 bytes)");
    fails("run a.drl --memory 16", 1, "out of memory");
}
END_TEST

START_TEST(a_long_chain_is_read_and_written)
{
    enum {
        LINKS = 200000
    };
    Text facts = {.arena = arena};
    for (int i = 0; i < LINKS; i++)
        text_printf(&facts,
                    "{\"@type\": \"Node\", \"@id\": \"%d\", \"next\": {\"@ref\": \"%d\"}}\n", i,
                    (i + 1) % LINKS);
    put("f.json", text_string(&facts));
    assert_contains(succeeds("run a.drl --facts f.json"), "200000 facts inserted");

    put("b.drl", "declare Link next : Link end\n"
                 "rule r then Link l = null;\n"
                 "    for ( int i = 0; i < 200000; i++ ) l = new Link( l );\n"
                 "    insert( l ); end\n");
    put("s", "{\"fire\": true}\n{\"facts\": \"Link\"}\n");
    size_t link = strlen("{\"@type\": \"Link\", \"next\": }");
    ck_assert_uint_eq(strlen(succeeds("run b.drl --script s")),
                      strlen("{\"fired\": 1}\n{\"facts\": [null]}\n") + LINKS * link);
}
END_TEST

START_TEST(each_reply_comes_before_the_next_command_is_read)
{
    int commands[2], replies[2];
    ck_assert(pipe(commands) == 0 && pipe(replies) == 0);
    pid_t child = fork();
    if (child == 0) {
        dup2(commands[0], STDIN_FILENO);
        dup2(replies[1], STDOUT_FILENO);
        close(commands[1]);
        execv(drl2c_path, argument_vector(arena, drl2c_words("run a.drl --script -")));
        _exit(EXIT_FAILURE);
    }
    close(replies[1]);
    FILE *from_child = fdopen(replies[0], "r");
    for (int i = 0; i < 2; i++) {
        char reply[32];
        ck_assert_int_gt(dprintf(commands[1], "{\"fire\": true}\n"), 0);
        ck_assert_pstr_eq(fgets(reply, sizeof reply, from_child), "{\"fired\": 0}\n");
    }
    close(commands[1]);
    ck_assert(finish_process(child));
    fclose(from_child);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_workshop, leave_workshop);
    tcase_add_checked_fixture(tests, put_rules, NULL);
    tcase_add_loop_test(tests, facts_give_the_output_and_a_summary, 0, COUNT_OF(same_facts));
    tcase_add_loop_test(tests, wrong_facts_are_placed, 0, COUNT_OF(wrong_facts));
    tcase_add_test(tests, facts_are_inserted_before_a_script);
    tcase_add_test(tests, endless_firing_names_the_rules_going_round);
    tcase_add_test(tests, a_fixed_block_runs_out);
    tcase_add_test(tests, a_long_chain_is_read_and_written);
    tcase_add_test(tests, each_reply_comes_before_the_next_command_is_read);
}
