/* Large rule sets in several files. The file cases' mode `split` has the rest of the language. */
#include "base/text.h"
#include "suite.h"
#include "tests/driver/workshop.h"

enum {
    LARGE = 700
};

/* Rule i prints i for a Box of that size. The bits of i make its sum unlike any other's. */
static void put_rules(const char *path, int count)
{
    Text text = {.arena = arena};
    text_add(&text, "declare Box size : int  label : String end\n");
    for (int i = 0; i < count; i++) {
        text_printf(&text, "rule \"r%d\" when $b : Box( size == %d ) then int n = 0;", i, i);
        for (int bit = 512; bit > 0; bit /= 2)
            text_printf(&text, i & bit ? " n += $b.getSize() & %d;" : " n |= $b.getSize() & %d;",
                        bit);
        text_add(&text, " $b.setLabel( \"seen\" ); System.out.println( n ); end\n");
    }
    put(path, text_string(&text));
}

START_TEST(a_large_rule_set_is_split_and_runs)
{
    put_rules("a.drl", LARGE);
    succeeds("compile a.drl --depfile");
    ck_assert(is_file("a_part2.c"));
    assert_contains(read_file(arena, "a.d"), "a.h a.c a_part1.c a_part2.c");
    put("f.json", "{\"@type\": \"Box\", \"size\": 699}{\"@type\": \"Box\", \"size\": 3}");
    if (find_program(arena, "tcc"))
        setenv("CC", "tcc", true);
    ck_assert(string_starts_with(succeeds("run a.drl --facts f.json"), "3\n699\n\n"));

    succeeds("compile a.drl --files 1");
    ck_assert(!is_file("a_part1.c"));
}
END_TEST

START_TEST(only_stale_generated_parts_are_removed)
{
    put_rules("a.drl", 3);
    succeeds("compile a.drl -o out --files 6");
    succeeds("compile a.drl -o out --files 6 --name b");
    put("out/a_part4.c", "/* The user's own */");
    succeeds("compile a.drl -o out --files 3");
    ck_assert(is_file("out/a_part2.c") && is_file("out/a_part4.c") && is_file("out/b_part5.c"));
    ck_assert(!is_file("out/a_part3.c") && !is_file("out/a_part5.c"));

    put("a.drl", "rule broken when Nothing() then end\n");
    fails("compile a.drl -o out", 1, "error:");
    ck_assert(is_file("out/a_part2.c"));
    fails("compile a.drl --files 0", 2, "a number from 1 to 9999");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_workshop, leave_workshop);
    tcase_add_test(tests, a_large_rule_set_is_split_and_runs);
    tcase_add_test(tests, only_stale_generated_parts_are_removed);
}
