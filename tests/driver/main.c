/* The driver of the file cases. Each case runs in a process of its own, and several may at once. */
#include "cli/files.h"
#include "cli/process.h"
#include "invoke.h"
#include "trial.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define SANITIZERS "-O0 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all"

/* Modes with the same compiler and flags share one compile, through the cache. */
static const Mode modes[] = {
    {"plain", "on the heap; also checks the diagnostics", NULL, "-O0", "", 1},
    {"fixed", "in one fixed block", NULL, "-O0", "--memory 256M", 1},
    {"allocations", "failing each allocation in turn", NULL, "-O0", "--audit allocations", 2},
    {"rollbacks", "with a detour before each command", NULL, "-O0", "--audit rollbacks", 3},
    {"questions", "asking why before each command", NULL, "-O0", "--audit questions", 12},
    {"sanitize", "as allocations, under ASan and UBSan", NULL, SANITIZERS, "--audit allocations",
     8},
    {"optimized", "compiled with -O2", NULL, "-O2", "", 12},
    {"inlined", "as rollbacks, at -O2, where the runtime has its steps twice", NULL, "-O2",
     "--audit rollbacks", 24},
    {"size", "with --optimize size and -Os", NULL, "-Os", "--optimize size", 16},
    {"compact", "as firmware: compact, with only its own features, in 1 MB", NULL,
     "-O0 -DDRL_COMPACT -DDRL_FEATURES_BY_PLAN", "--optimize size --memory 1M", 12},
    {"32-bit", "compiled with -m32, where gcc can", "gcc", "-O0 -m32", "", 24},
    {"clang", "compiled by clang", "clang", "-O0", "", 24},
    {"lines", "with --line-directives", NULL, "-O0", "--line-directives", 24},
    {"split", "in three C files", NULL, "-O0", "--files 3", 40},
    {"exhaustive", "as allocations, however many there are; only if named", NULL, "-O0",
     "--audit exhaustive", 0},
};

enum {
    CPU_SECONDS = 60, /* for each process of a case, so that an endless loop fails it */
    EXHAUSTIVE_CPU_SECONDS = 600,
    LIGHT_THINNING = 3,
    EXHAUSTIVE = COUNT_OF(modes) - 1,
};

typedef struct Driver {
    Arena *arena;
    Cases cases;
    bool is_chosen[COUNT_OF(modes)];
    bool takes_sample, is_light;
    long jobs;
} Driver;

static int usage(FILE *out, int status)
{
    fputs("usage: run_cases [--mode MODE|all]... [--sample] [--light] [-j JOBS]\n"
          "                 [AREA | AREA/NAME | PATH]...\n"
          "Runs the file cases, or those named. --sample thins out the slow modes, unless\n"
          "DRL2C_FULL_TESTS is set. With --light a sample is thinner still, and tcc compiles the\n"
          "modes that need no other compiler. The first mode is the default:\n",
          out);
    for (size_t i = 0; i < COUNT_OF(modes); i++)
        fprintf(out, "  %-12s %s\n", modes[i].name, modes[i].summary);
    return status;
}

/* tcc is five times as fast as gcc, but gives few warnings. */
static Mode mode_for(const Driver *driver, size_t index)
{
    Mode mode = modes[index];
    if (!driver->takes_sample || !driver->is_light)
        return mode;
    if (mode.compiler || !string_equals(mode.flags, "-O0"))
        mode.one_in *= LIGHT_THINNING;
    else if (find_program(driver->arena, "tcc"))
        mode.compiler = "tcc";
    return mode;
}

/* By the title, so that adding a case changes nothing for the others. */
static bool is_in_sample(const Driver *driver, const Case *subject, size_t mode)
{
    uint32_t hash = 0;
    for (const char *at = subject->title; *at; at++)
        hash = hash * 31 + (unsigned char)*at;
    unsigned one_in = mode_for(driver, mode).one_in;
    return one_in == 0 || (hash + mode) % one_in == 0;
}

static bool is_run(const Driver *driver, const Case *subject, size_t mode)
{
    if (subject->is_heavy && mode != EXHAUSTIVE)
        return string_equals(modes[mode].name, "optimized") &&
               (driver->is_chosen[mode] || driver->is_chosen[0]);
    return driver->is_chosen[mode] &&
           (!driver->takes_sample || is_in_sample(driver, subject, mode));
}

static bool passes(const Driver *driver, const Case *subject, const char *scratch)
{
    Trial trial = {driver->arena, scratch, subject, {.arena = driver->arena}};
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        if (!is_run(driver, subject, i))
            continue;
        Mode mode = mode_for(driver, i);
        if (i == 0)
            try_diagnostics(&trial);
        if (i == EXHAUSTIVE && subject->small_script)
            try_small_script(&trial, &mode);
        else if (subject->replies && trial.report.length == 0)
            try_replies(&trial, &mode);
        if (trial.report.length > 0) {
            printf("FAIL %s (%s)\n%s", subject->title, modes[i].name, text_string(&trial.report));
            return false;
        }
    }
    return true;
}

static void run_in_child(const Driver *driver, const Case *subject)
{
    rlim_t seconds = is_run(driver, subject, EXHAUSTIVE) && !subject->small_script
                         ? EXHAUSTIVE_CPU_SECONDS
                         : CPU_SECONDS;
    struct rlimit processor_time = {seconds, seconds + 1}, no_core = {0, 0};
    setrlimit(RLIMIT_CPU, &processor_time);
    setrlimit(RLIMIT_CORE, &no_core);
    const char *scratch = make_scratch(driver->arena);
    bool is_passed = passes(driver, subject, scratch);
    remove_tree(driver->arena, scratch);
    fflush(stdout);
    _exit(is_passed ? EXIT_SUCCESS : EXIT_FAILURE);
}

static size_t count_passes(const Driver *driver)
{
    size_t passed = 0;
    long running = 0;
    for (size_t next = 0; next < driver->cases.count || running > 0;) {
        if (next < driver->cases.count && running < driver->jobs) {
            pid_t child = fork();
            if (child == 0)
                run_in_child(driver, &driver->cases.at[next]);
            running += child > 0;
            next++;
        } else {
            passed += finish_process(-1);
            running--;
        }
    }
    return passed;
}

static bool is_part_of_all(const Driver *driver, const Mode *mode)
{
    if (mode->one_in == 0 || (!CAN_LINK_32_BITS && strstr(mode->flags, "-m32")))
        return false;
    return !mode->compiler || find_program(driver->arena, mode->compiler);
}

static bool choose_mode(Driver *driver, const char *name)
{
    bool is_known = false;
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        bool is_named = string_equals(name, modes[i].name);
        if (is_named || (string_equals(name, "all") && is_part_of_all(driver, &modes[i])))
            is_known = driver->is_chosen[i] = true;
    }
    return is_known;
}

static bool parse_arguments(Driver *driver, int argc, char **argv)
{
    bool has_mode = false;
    for (int i = 1; i < argc; i++) {
        const char *word = argv[i];
        if (string_equals(word, "--mode") && i + 1 < argc && choose_mode(driver, argv[i + 1])) {
            has_mode = true;
            i++;
        } else if (string_starts_with(word, "-j") && (word[2] || i + 1 < argc)) {
            driver->jobs = strtol(word[2] ? word + 2 : argv[++i], NULL, 10);
        } else if (string_equals(word, "--sample")) {
            driver->takes_sample = !getenv("DRL2C_FULL_TESTS");
        } else if (string_equals(word, "--light")) {
            driver->is_light = true;
        } else if (*word == '-' || !find_cases(driver->arena, CASES_PATH, word, &driver->cases)) {
            fprintf(stderr, "run_cases: '%s' is no case, area or whole option\n", word);
            return false;
        }
    }
    driver->is_chosen[0] = driver->is_chosen[0] || !has_mode;
    return driver->jobs > 0 &&
           (driver->cases.count > 0 || find_cases(driver->arena, CASES_PATH, "", &driver->cases));
}

static int run_driver(Driver *driver, int argc, char **argv)
{
    if (argc == 2 && string_equals(argv[1], "--help"))
        return usage(stdout, EXIT_SUCCESS);
    if (!parse_arguments(driver, argc, argv))
        return usage(stderr, 2);
    size_t passed = count_passes(driver);
    printf("%zu of %zu cases pass\n", passed, driver->cases.count);
    return passed == driver->cases.count ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    Driver driver = {.arena = arena_new(), .jobs = 1};
    int status = run_driver(&driver, argc, argv);
    arena_free(driver.arena);
    return status;
}
