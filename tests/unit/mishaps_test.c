/* What `run` and `compile` do when the world goes wrong: kills, full disks, closed pipes, and names
 * that a shell would act on. */
#include "base/text.h"
#include "cli/cache.h"
#include "suite.h"
#include "tests/driver/workshop.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

static const char rules[] =
    "declare Note text : String end\n"
    "rule r then System.out.println( \"hello\" );\n"
    "    for ( int i = 0; i < 2000; i++ ) insert( new Note( \"n\" + i ) );\n"
    "end\n";

static const char *compiler;

/* Each test has an empty cache, which tcc fills several times as fast. */
static void prepare(void)
{
    compiler = find_program(arena, "tcc") ? "tcc" : "cc";
    setenv("CC", compiler, true);
    setenv("DRL2C_CACHE", "cache", true);
    put("a.drl", rules);
}

static Strings files_in(const char *folder)
{
    Strings names;
    ck_assert(list_folder(arena, folder, &names));
    return names;
}

static size_t scratch_folders(void)
{
    return files_in(cache_entry(arena, "cache", "scratch")).count;
}

/* To a program, a limit on the size of files is a disk that fills up. */
static Outcome with_room_for(rlim_t bytes, const char *arguments)
{
    struct rlimit usual;
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &usual), 0);
    Strings words = drl2c_words(arguments);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, usual.rlim_max});
    Outcome outcome = invoke(arena, workshop, words);
    setrlimit(RLIMIT_FSIZE, &usual);
    return outcome;
}

static void assert_no_room(Outcome outcome, const char *message)
{
    assert_contains(outcome.errors, message);
    assert_contains(outcome.errors, strerror(EFBIG));
    ck_assert_int_eq(outcome.status, 1);
}

START_TEST(the_cache_is_closed_to_others)
{
    umask(0);
    unsetenv("DRL2C_CACHE");
    setenv("XDG_CACHE_HOME", workshop, true);
    succeeds("run a.drl");
    Strings entries = files_in("drl2c");
    ck_assert_uint_gt(entries.count, 3);
    PUSH(arena, entries, ".");
    for (size_t i = 0; i < entries.count; i++) {
        struct stat status;
        ck_assert_int_eq(stat(path_join(arena, "drl2c", entries.at[i]), &status), 0);
        ck_assert_msg((status.st_mode & 077) == 0, "%s is open to others", entries.at[i]);
    }
}
END_TEST

START_TEST(a_run_trims_a_cache_that_has_grown)
{
    const char *huge = cache_entry(arena, "cache", "huge");
    ck_assert_int_eq(mkdir("cache", 0700), 0);
    put(huge, "");
    ck_assert_int_eq(truncate(huge, 300L << 20), 0);
    ck_assert_int_eq(utimensat(AT_FDCWD, huge, (struct timespec[]){{1, 0}, {1, 0}}, 0), 0);
    ck_assert(!cache_has_grown(arena, "cache", 31L << 19)); /* half a megabyte short of a trim */
    ck_assert_str_eq(succeeds("run a.drl"), "hello\n");
    ck_assert(!is_file(huge));
}
END_TEST

static const struct {
    const char *signal, *when;
    int number;
    size_t folders_left;
    int later_writes; /* by a compiler that outlives the run, until one fails */
} kills[] = {
    {"KILL", "*core.c*", SIGKILL, 1, 0},
    {"KILL", "*-lm*", SIGKILL, 1, 1000000},
    {"TERM", "*_script.c*", SIGTERM, 0, 0},
};

/* The compiler writes half of a file, and ends the run that started it. */
START_TEST(a_killed_run_leaves_nothing_that_the_next_would_use)
{
    put("killing-cc",
        arena_printf(arena,
                     "#!/bin/sh\n"
                     "for output; do :; done\n"
                     "case \"$*\" in %s) if [ -e armed ]; then\n"
                     "    echo half >\"$output\"; kill -%s $PPID; i=0\n"
                     "    while [ $((i += 1)) -le %d ]; do echo >\"$output\" || exit; done\n"
                     "    exit\n"
                     "fi esac\n"
                     "exec %s \"$@\"\n",
                     kills[_i].when, kills[_i].signal, kills[_i].later_writes, compiler));
    ck_assert_int_eq(chmod("killing-cc", 0700), 0);
    setenv("CC", "./killing-cc", true);
    put("armed", "");
    ck_assert_int_eq(drl2c("run a.drl").status, 128 + kills[_i].number);
    ck_assert_uint_eq(scratch_folders(), kills[_i].folders_left);
    ck_assert_int_eq(remove("armed"), 0);
    ck_assert_str_eq(succeeds("run a.drl"), "hello\n");
    ck_assert_uint_eq(scratch_folders(), 0);
}
END_TEST

START_TEST(no_shell_sees_a_path_or_a_flag)
{
    put("$(touch x);`touch x` *.drl", rules);
    setenv("DRL2C_CACHE", "-o $(touch x); 'c' `touch x`", true);
    setenv("CFLAGS", "-DA=$(touch${IFS}x) -DC=;>x", true);
    ck_assert_str_eq(succeeds("run '$(touch x);`touch x` *.drl'"), "hello\n");
    ck_assert(!is_file("x"));
}
END_TEST

START_TEST(compile_without_room_leaves_the_earlier_files)
{
    put("out/a.h", "old header");
    put("out/a.c", "old source");
    assert_no_room(with_room_for(65536, "compile a.drl -o out --with-runtime"),
                   "cannot write 'out/drl2c.");
    ck_assert_str_eq(read_file(arena, "out/a.h"), "old header");
    ck_assert_str_eq(read_file(arena, "out/a.c"), "old source");
    ck_assert_uint_eq(files_in("out").count, 2);
}
END_TEST

static const struct {
    rlim_t room;
    const char *message;
} small_disks[] = {{1024, "cannot write to the cache"}, {100 << 10, "cannot write to"}};

/* First drl2c has no room, and then only the C compiler. */
START_TEST(run_without_room_says_so_and_recovers)
{
    assert_no_room(with_room_for(small_disks[_i].room, "run a.drl"), small_disks[_i].message);
    ck_assert_uint_eq(scratch_folders(), 0);
    ck_assert_str_eq(succeeds("run a.drl"), "hello\n");
}
END_TEST

START_TEST(a_save_without_room_leaves_the_earlier_one)
{
    put("s", "{\"fire\": true}\n{\"save\": \"saves/game\"}\n");
    put("saves/game", "old");
    succeeds("run a.drl");
    Outcome outcome = with_room_for(4096, "run a.drl --script s");
    assert_contains(outcome.output,
                    arena_printf(arena, "cannot write 'saves/game': %s", strerror(EFBIG)));
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_str_eq(read_file(arena, "saves/game"), "old");
    ck_assert_uint_eq(files_in("saves").count, 1);
}
END_TEST

static const char *const printing[] = {"explain a.drl", "run a.drl", "run a.drl --script s"};

START_TEST(a_closed_pipe_is_reported)
{
    put("s", "{\"fire\": true}\n{\"save\": \"game\"}\n");
    int ends[2], status = 0;
    ck_assert_int_eq(pipe(ends), 0);
    close(ends[0]);
    pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(open("errors", O_WRONLY | O_CREAT, 0600), STDERR_FILENO);
        execv(drl2c_path, argument_vector(arena, drl2c_words(printing[_i])));
        _exit(EXIT_FAILURE);
    }
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert(WIFEXITED(status) && WEXITSTATUS(status) == 1);
    assert_contains(read_file(arena, "errors"), "standard output");
    assert_contains(read_file(arena, "errors"), strerror(EPIPE));
    ck_assert(!is_file("game"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_workshop, leave_workshop);
    tcase_add_checked_fixture(tests, prepare, NULL);
    tcase_add_test(tests, the_cache_is_closed_to_others);
    tcase_add_test(tests, a_run_trims_a_cache_that_has_grown);
    tcase_add_loop_test(tests, a_killed_run_leaves_nothing_that_the_next_would_use, 0,
                        COUNT_OF(kills));
    tcase_add_test(tests, no_shell_sees_a_path_or_a_flag);
    tcase_add_test(tests, compile_without_room_leaves_the_earlier_files);
    tcase_add_loop_test(tests, run_without_room_says_so_and_recovers, 0, COUNT_OF(small_disks));
    tcase_add_test(tests, a_save_without_room_leaves_the_earlier_one);
    tcase_add_loop_test(tests, a_closed_pipe_is_reported, 0, COUNT_OF(printing));
}
