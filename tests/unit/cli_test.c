/* The command line, as docs/commands.md describes it. */
#include "base/text.h"
#include "cli/cache.h"
#include "cli/digest.h"
#include "cli/parts.h"
#include "suite.h"
#include "tests/driver/workshop.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

static const char *greeting(const char *word)
{
    return arena_printf(arena, "rule \"%s\" then System.out.println( \"%s\" ); end\n", word, word);
}

static const struct {
    const char *arguments, *message;
} wrong_usages[] = {
    {"", "no command"},
    {"compiel a.drl", "did you mean 'compile'?"},
    {"a.drl", "start with compile, check, run, explain, graph or report"},
    {"check", "'check' needs sources"},
    {"compile a.drl --with-runtim", "did you mean '--with-runtime'?"},
    {"compile a.drl -o", "'-o' needs a folder"},
    {"compile a.drl -o x -o y", "'-o' is given twice"},
    {"compile a.drl --name 9lives", "not '9lives'"},
    {"compile a.drl --name=", "'--name' needs a name"},
    {"compile a.drl --optimize fast", "'speed' or 'size', not 'fast'"},
    {"compile a.drl --export total", "Type.method"},
    {"compile a.drl --with-runtime=yes", "takes no value"},
    {"compile a.drl --facts f.json", "an option of 'run', not of 'compile'"},
    {"run a.drl f.json", "give data with --facts or --script"},
    {"run a.drl --facts - --script -", "standard input can be read only once"},
    {"run a.drl --max-firings 0", "a whole number above 0"},
    {"run a.drl --max-firings 99999999999999999999", "a whole number above 0"},
    {"run a.drl --memory 3X", "a size in bytes"},
    {"run a.drl --audit leaks", "'--audit' needs --script"},
};

START_TEST(wrong_usage_is_explained)
{
    put("a.drl", greeting("a"));
    put("f.json", "[]");
    fails(wrong_usages[_i].arguments, 2, wrong_usages[_i].message);
}
END_TEST

START_TEST(help_and_version_go_to_standard_output)
{
    assert_contains(succeeds("--help"), "drl2c compile SOURCES");
    assert_contains(succeeds("run -h"), "--max-firings");
    ck_assert(string_starts_with(succeeds("--version"), "drl2c 0."));
}
END_TEST

START_TEST(missing_sources_are_named)
{
    put("alarm.drl", greeting("a"));
    put("empty/notes.txt", "");
    fails("check alrm.drl", 1, "did you mean 'alarm.drl'?");
    fails("check empty", 1, "holds no .drl or .java file");
    fails("check alarm.drl -I nowhere", 1, "'nowhere', which is not a folder");
    fails("run alarm.drl --facts none.json", 1, "cannot read 'none.json'");
}
END_TEST

START_TEST(sources_rank_as_given_and_by_name_in_a_folder)
{
    put("z.drl", greeting("first"));
    put("rules/b/x.drl", greeting("third"));
    put("rules/a.drl", greeting("second"));
    put("rules/c.DRL", greeting("fourth"));
    put("rules/.backup.drl", "not rules");
    ck_assert_int_eq(symlink("..", "rules/b/loop"), 0);
    ck_assert_str_eq(succeeds("run z.drl rules rules/a.drl"), "first\nsecond\nthird\nfourth\n");
}
END_TEST

START_TEST(an_extension_in_capitals_is_checked_alike)
{
    put("door.DRL", "declare Door\n    @role( evnt )\nend\n");
    fails("check door.DRL", 1, "evnt");
}
END_TEST

START_TEST(the_name_comes_from_the_first_source)
{
    put("2-door alarm.drl", greeting("a"));
    put("my.rules/a.drl", greeting("a"));
    succeeds("compile '2-door alarm.drl' -o deep/out");
    assert_contains(read_file(arena, "deep/out/rules_2_door_alarm.h"), "rules_2_door_alarm_rules");
    succeeds("compile my.rules/");
    ck_assert(is_file("my_rules.c"));
    succeeds("compile my.rules --name=other");
    ck_assert(is_file("other.c"));
}
END_TEST

static const struct {
    const char *stem, *message;
} clashing_names[] = {
    {"time", "the header of rule set 'time' would hide the standard header <time.h>"},
    {"size", "type 't' would be called 'size_t' in C, a name that belongs to <stddef.h>"},
};

START_TEST(the_name_of_a_file_stops_only_compile)
{
    const char *stem = clashing_names[_i].stem, *message = clashing_names[_i].message;
    const char *error = arena_printf(arena, "error: %s", message);
    put(arena_printf(arena, "%s.drl", stem),
        arena_printf(arena, "declare t bytes : long end\n%s", greeting("hello")));
    fails(arena_printf(arena, "compile %s.drl", stem), 1, error);
    fails(arena_printf(arena, "check %s.drl --name %s", stem, stem), 1, error);
    const char *warning = arena_printf(arena, "warning: %s", message);
    fails(arena_printf(arena, "check %s.drl", stem), 0, warning);
    ck_assert_str_eq(succeeds(arena_printf(arena, "run %s.drl", stem)), "hello\n");
}
END_TEST

START_TEST(check_and_explain_write_no_files)
{
    put("a.drl", greeting("hello"));
    ck_assert_str_eq(succeeds("check a.drl"), "");
    assert_contains(succeeds("explain a.drl"), "hello");
    ck_assert(!is_file("a.c") && !is_file("a.h"));
}
END_TEST

START_TEST(a_failed_compile_leaves_earlier_outputs)
{
    put("out/a.h", "old header");
    put("out/a.c", "old source");
    put("a.drl", "rule broken when Nothing() then end\n");
    fails("compile a.drl -o out", 1, "a.drl:1:18: error:");

    put("a.drl", greeting("a"));
    put("out/drl2c.c/in-the-way", "");
    fails("compile a.drl -o out --with-runtime", 1, "cannot write 'out/drl2c.c'");
    ck_assert_str_eq(read_file(arena, "out/a.h"), "old header");
    ck_assert_str_eq(read_file(arena, "out/a.c"), "old source");
    Strings names;
    ck_assert(list_folder(arena, "out", &names));
    ck_assert_uint_eq(names.count, 3);
}
END_TEST

START_TEST(the_depfile_lists_what_was_read)
{
    put("my rules.drl", "import m.Used;\nrule r when Used() then end\n");
    put("model/m/Used.java", "package m; public class Used {}\n");
    put("model/m/Unused.java", "package m; public class Unused {}\n");
    succeeds("compile --depfile 'my rules.drl' -Imodel -o out --name a");
    const char *expected = "out/a.h out/a.c: \\\n  my\\ rules.drl \\\n  model/m/Used.java\n"
                           "\nmy\\ rules.drl:\n\nmodel/m/Used.java:\n";
    ck_assert_str_eq(read_file(arena, "out/a.d"), expected);
    succeeds("compile 'my rules.drl' -Imodel -o out --name a --depfile deps/rules.d");
    ck_assert_str_eq(read_file(arena, "deps/rules.d"), expected);
}
END_TEST

START_TEST(a_missing_or_failing_compiler_is_named)
{
    put("a.drl", greeting("a"));
    setenv("CFLAGS", "--no-such-flag", true);
    fails("run a.drl", 1, "failed; check CC and CFLAGS");
    setenv("CC", "no-such-compiler", true);
    fails("run a.drl", 1, "'no-such-compiler', which CC names, was not found");
    unsetenv("CC");
    setenv("PATH", workshop, true);
    fails("run a.drl", 1, "'run' needs a C compiler");
}
END_TEST

static size_t count_in(const char *path, const char *part)
{
    size_t count = 0;
    for (const char *at = read_file(arena, path); at && (at = strstr(at, part)); at++)
        count++;
    return count;
}

START_TEST(parallel_runs_compile_the_runtime_once_and_cache_programs)
{
    put("logging cc", "#!/bin/sh\necho \"$*\" >>compiles\nexec cc \"$@\"\n");
    ck_assert_int_eq(chmod("logging cc", 0700), 0);
    setenv("CC", "'./logging cc'", true);
    setenv("CFLAGS", "-O0 \"-DWORDS=$two words\"", true);
    setenv("DRL2C_CACHE", "cache", true);
    const char *const words[] = {"one", "two", "three"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        put(arena_printf(arena, "%s.drl", words[i]), greeting(words[i]));
        Strings command = drl2c_words(arena_printf(arena, "run %s.drl", words[i]));
        ck_assert_int_gt(start_process(arena, command, words[i], NULL), 0);
    }
    for (size_t i = 0; i < COUNT_OF(words); i++)
        ck_assert(finish_process(-1));
    for (size_t i = 0; i < COUNT_OF(words); i++)
        ck_assert_str_eq(read_file(arena, words[i]), arena_printf(arena, "%s\n", words[i]));
    ck_assert_uint_eq(count_in("compiles", "/core.c"), 1);
    ck_assert_uint_eq(count_in("compiles", "/decimal.c"), 0);
    assert_contains(read_file(arena, "compiles"), "-DWORDS=$two words");

    size_t compiles = count_in("compiles", "\n");
    ck_assert_str_eq(succeeds("run one.drl"), "one\n");
    ck_assert_uint_eq(count_in("compiles", "\n"), compiles);
    put("one.drl", greeting("changed"));
    ck_assert_str_eq(succeeds("run one.drl"), "changed\n");
    ck_assert_uint_eq(count_in("compiles", "\n"), compiles + 2);
}
END_TEST

START_TEST(a_remembered_run_sees_each_change)
{
    put("a.drl", "rule r then System.out.println( Word.TEXT ); end\n");
    for (int i = 0; i < 2; i++) {
        const char *word = i == 0 ? "one\n" : "two\n";
        put("model/Word.java",
            arena_printf(arena, "public class Word { public static final String TEXT = \"%.3s\"; }",
                         word));
        for (int again = 0; again < 2; again++) {
            ck_assert_str_eq(succeeds("run a.drl model"), word);
            ck_assert_str_eq(succeeds("run a.drl -I model"), word);
        }
    }
    put("model/more.drl", "rule s then System.out.println( 3 ); end\n");
    ck_assert_str_eq(succeeds("run a.drl model"), "two\n3\n");

    put("s", "{\"fire\": 0}\n");
    succeeds("run a.drl model --script s");
    put("s", "{\"why-not\": \"s\"}\n");
    assert_contains(succeeds("run a.drl model --script s"), "\"text\"");
}
END_TEST

START_TEST(a_warning_is_given_by_every_run)
{
    put("a.drl", "declare T n : int end\nrule r when T( n > 2, n < 1 ) then end\n");
    succeeds("run a.drl");
    for (int again = 0; again < 2; again++)
        assert_contains(drl2c("run a.drl --warn contradiction").errors, "warning:");
}
END_TEST

START_TEST(a_cache_that_others_can_write_is_refused)
{
    put("a.drl", greeting("a"));
    ck_assert_int_eq(mkdir("open", 0700), 0);
    ck_assert_int_eq(chmod("open", 0777), 0);
    setenv("DRL2C_CACHE", "open", true);
    fails("run a.drl", 1, "only you");
}
END_TEST

static const char *put_entry(const char *path, time_t age)
{
    put(path, "ten bytes.");
    struct timespec when = {.tv_sec = time(NULL) - age};
    ck_assert_int_eq(utimensat(AT_FDCWD, path, (struct timespec[]){when, when}, 0), 0);
    return path;
}

START_TEST(the_cache_drops_the_least_recently_used)
{
    const char *oldest = put_entry(cache_entry(arena, "cache", "a"), 5000);
    const char *used = put_entry(cache_entry(arena, "cache", "b"), 9000);
    const char *newer = put_entry(cache_entry(arena, "cache", "c"), 1000);
    const char *foreign = put_entry("cache/notes.txt", 9000);
    ck_assert(cache_use(used));
    cache_trim(arena, "cache", 20);
    ck_assert(!is_file(oldest) && is_file(used) && is_file(newer) && is_file(foreign));
    cache_trim(arena, "cache", 0);
    ck_assert(is_file(used) && !is_file(newer) && is_file(foreign));
}
END_TEST

START_TEST(parts_are_followed_by_their_symbols)
{
    const EmbeddedFile files[] = {
        {"a/x.c", "int drl_a(void)\n{\n    return drl_b_table[0];\n}\n", 0},
        {"b/x.c", "const int drl_b_table[] = {1};\n", 0},
        {"c/x.c", "static int drl_a(void);\nvoid drl_c(drl_engine *engine)\n{\n    drl_a();\n}\n",
         0},
    };
    EmbeddedFiles runtime = {files, COUNT_OF(files), ""};
    const char *code[] = {"drl_engine *e;", "drl_a(); drl_cc();"};
    Strings parts = needed_parts(arena, &runtime, (Strings){code, 2, 2});
    ck_assert_uint_eq(parts.count, 5);
    ck_assert_str_eq(parts.at[3], "a");
    ck_assert_str_eq(parts.at[4], "b");
}
END_TEST

/* The examples of FIPS 180. */
START_TEST(digests_are_sha_256)
{
    const char *two_blocks = "abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq";
    ck_assert_str_eq(sha256(arena, "abc", 3),
                     "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    ck_assert_str_eq(sha256(arena, two_blocks, strlen(two_blocks)),
                     "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1");
    ck_assert_str_eq(sha256(arena, memset(arena_alloc(arena, 1000000), 'a', 1000000), 1000000),
                     "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_workshop, leave_workshop);
    tcase_add_loop_test(tests, wrong_usage_is_explained, 0, COUNT_OF(wrong_usages));
    tcase_add_test(tests, help_and_version_go_to_standard_output);
    tcase_add_test(tests, missing_sources_are_named);
    tcase_add_test(tests, sources_rank_as_given_and_by_name_in_a_folder);
    tcase_add_test(tests, an_extension_in_capitals_is_checked_alike);
    tcase_add_test(tests, the_name_comes_from_the_first_source);
    tcase_add_loop_test(tests, the_name_of_a_file_stops_only_compile, 0, COUNT_OF(clashing_names));
    tcase_add_test(tests, check_and_explain_write_no_files);
    tcase_add_test(tests, a_failed_compile_leaves_earlier_outputs);
    tcase_add_test(tests, the_depfile_lists_what_was_read);
    tcase_add_test(tests, a_missing_or_failing_compiler_is_named);
    tcase_add_test(tests, parallel_runs_compile_the_runtime_once_and_cache_programs);
    tcase_add_test(tests, a_remembered_run_sees_each_change);
    tcase_add_test(tests, a_warning_is_given_by_every_run);
    tcase_add_test(tests, a_cache_that_others_can_write_is_refused);
    tcase_add_test(tests, the_cache_drops_the_least_recently_used);
    tcase_add_test(tests, parts_are_followed_by_their_symbols);
    tcase_add_test(tests, digests_are_sha_256);
}
