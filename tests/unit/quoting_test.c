/* Names, strings and paths stay text in generated C and in depfiles. */
#include "base/text.h"
#include "suite.h"
#include "tests/driver/workshop.h"

#include <fcntl.h>
#include <sys/stat.h>

/* Each means something in a comment, a literal, a directive or a format. */
#define AWKWARD " */ /* // ?\?/ ?\?= ?\?' %s%n #x é ?\?/"
#define FOLDER "a*/*b\"c\\d ?\?/é\n#error %s"

static const char rules[] =
    "declare Note @text( \"" AWKWARD "\" ) text : String = \"" AWKWARD "\" end\n"
    "declare enum Mark A( \"" AWKWARD "\" ); text : String end\n"
    "query \"q" AWKWARD "\" Note( text == \"" AWKWARD "\" ) end\n"
    "rule \"r" AWKWARD "\\n#error \\\"\\\\\" agenda-group \"" AWKWARD "\" auto-focus\n"
    "when // " AWKWARD "\n"
    "    Note( $t : text == \"" AWKWARD "\" ) from entry-point \"" AWKWARD "\" // \\\n"
    "then /* ?\?/\n"
    "     */ System.out.print( drools.getRule().getName() + $t + Mark.A.getText() + '?' + \"?/\"\n"
    "        + \"" AWKWARD "\\0001\\u202e\".length() ); // " AWKWARD "\n"
    "end\n"
    "rule \"fault\" when Note( $t : text ) then $t.charAt( -1 ); end\n";

static const char script[] =
    "{\"insert\": {\"@type\": \"Note\"}, \"entry-point\": \"" AWKWARD "\"}\n"
    "{\"fire\": true}\n"
    "{\"query\": \"q" AWKWARD "\"}\n"
    "{\"insert\": {\"@type\": \"Note\"}}\n"
    "{\"fire\": true}\n";

static const char *const options[] = {"", "--line-directives", "--optimize size"};

/* The workshop's -std=c99 turns trigraphs on, and its -Werror objects to any. */
START_TEST(generated_code_keeps_text_as_text)
{
    put(FOLDER "/?\?=\".drl", rules);
    put("script", script);
    Outcome outcome =
        drl2c(arena_printf(arena, "run '%s' --script script %s", FOLDER, options[_i]));
    ck_assert_str_eq(outcome.errors, "");
    size_t units = strlen(AWKWARD) - 1 + 3; /* é is two bytes */
    assert_contains(
        outcome.output,
        arena_printf(arena,
                     "{}\n{\"fired\": 1, \"printed\": \"r%s\\n#error \\\"\\\\%s%s?\?/%zu\"}\n"
                     "{\"rows\": []}\n{}\n",
                     AWKWARD, AWKWARD, AWKWARD, units));
    assert_contains(outcome.output, "?\?=\\\".drl:11");
}
END_TEST

static int ask_make(void)
{
    Strings words = {0};
    split_words(arena, "make --question --no-builtin-rules", &words);
    return invoke(arena, workshop, words).status;
}

static const char *const paths[] = {"a b.drl",       "#1.drl",      "$(info x)$x.drl", "c:d.drl",
                                    "é (1) 'x'.drl", "a&b,c+%.drl", "`x`{y}[z].drl"};

START_TEST(make_reads_the_paths_of_a_depfile)
{
    if (!find_program(arena, "make"))
        return;
    put(paths[_i], "rule r then end\n");
    put("Makefile", "a.c:\n\tfalse\ninclude a.d\n");
    succeeds(arena_printf(arena, "compile \"%s\" --name a --depfile", paths[_i]));
    struct timespec long_ago[2] = {{.tv_sec = 1000}, {.tv_sec = 1000}};
    ck_assert_int_eq(utimensat(AT_FDCWD, paths[_i], long_ago, 0), 0);
    ck_assert_int_eq(ask_make(), 0);
    long_ago[1].tv_sec--;
    ck_assert_int_eq(utimensat(AT_FDCWD, "a.c", long_ago, 0), 0);
    ck_assert_int_eq(ask_make(), 1);
}
END_TEST

static const char *const unfit_paths[] = {"a;b.drl", "a\nb.drl", "a\tb.drl",
                                          "a|b.drl", "a=b.drl",  "a\\ b.drl"};

START_TEST(a_path_that_make_would_misread_is_refused)
{
    put(unfit_paths[_i], "rule r then end\n");
    const char *command = arena_printf(arena, "compile '%s' --name a", unfit_paths[_i]);
    fails(arena_printf(arena, "%s --depfile", command), 1, "a depfile cannot name a path with");
    ck_assert(!is_file("a.c") && !is_file("a.d"));
    succeeds(command);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_workshop, leave_workshop);
    tcase_add_loop_test(tests, generated_code_keeps_text_as_text, 0, COUNT_OF(options));
    tcase_add_loop_test(tests, make_reads_the_paths_of_a_depfile, 0, COUNT_OF(paths));
    tcase_add_loop_test(tests, a_path_that_make_would_misread_is_refused, 0, COUNT_OF(unfit_paths));
}
