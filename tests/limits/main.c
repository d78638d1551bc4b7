/* Tries drl2c on inputs past its limits, and on large ones below them. See README.md. */
#include "base/text.h"
#include "cli/files.h"
#include "cli/process.h"
#include "shapes.h"
#include "tests/driver/invoke.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_SECONDS = 5, /* of the processor */
    MOST_MEGABYTES = 512,
    LONGEST_REFUSAL = 1000,
    ONE_IN = 5,           /* of the large inputs, in a sample */
    MOST_GROWTH = 20,     /* leaves room for vectors that double */
    SLACK_KILOBYTES = 800 /* memory comes in blocks */
};

static const char common_rules[] =
    "declare T a : int  s : String  next : T  list : java.util.List end\n";

typedef enum Way {
    FREELY,
    CAPPED,
    COUNTED
} Way;

typedef struct Result {
    Outcome outcome;
    double kilobytes, instructions;
} Result;

static Strings command_words(Arena *arena, Way way)
{
    Strings words = {0};
    if (way == COUNTED)
        split_words(arena,
                    "valgrind --tool=cachegrind --cache-sim=no --trace-children=yes "
                    "--cachegrind-out-file=counts --log-file=log",
                    &words);
    PUSH(arena, words, drl2c_path);
    split_words(arena,
                is_file("script")  ? "run . --script script"
                : is_file("facts") ? "run . --facts facts"
                                   : "compile . --name made",
                &words);
    return words;
}

static bool set_cap(int resource, rlim_t most)
{
    return setrlimit(resource, &(struct rlimit){most, most}) == 0;
}

static bool set_caps(void)
{
#ifndef __SANITIZE_ADDRESS__ /* which reserves terabytes */
    if (!set_cap(RLIMIT_AS, (rlim_t)MOST_MEGABYTES << 20))
        return false;
#endif
    return set_cap(RLIMIT_CPU, MOST_SECONDS) && set_cap(RLIMIT_CORE, 0);
}

static double number_after(Arena *arena, const char *path, const char *label)
{
    const char *text = read_file(arena, path);
    text = text ? strstr(text, label) : NULL;
    return text ? strtod(text + strlen(label), NULL) : 0;
}

/* In a process of its own, which alone has the caps, and whose one child is what it measures. */
static _Noreturn void run_and_record(Arena *arena, Way way)
{
    if (way == CAPPED && !set_caps())
        _exit(127);
    Outcome outcome = invoke(arena, ".", command_words(arena, way));
    struct rusage usage = {0};
    (void)getrusage(RUSAGE_CHILDREN, &usage);
    write_file("usage", arena_printf(arena, "peak: %ld\n", usage.ru_maxrss));
    write_file("said", arena_printf(arena, "%s%s", outcome.errors, outcome.output));
    _exit(outcome.status);
}

static Result run_shape(Arena *arena, const Shape *shape, size_t size, Way way)
{
    pid_t process = write_shape(shape, size) ? fork() : -1;
    if (process == 0)
        run_and_record(arena, way);
    int status = 0;
    if (process < 0 || waitpid(process, &status, 0) < 0 || !WIFEXITED(status) || !is_file("said"))
        return (Result){.outcome = {127, "", "it could not be run"}};
    return (Result){.outcome = {WEXITSTATUS(status), "", read_file(arena, "said")},
                    .kilobytes = number_after(arena, "usage", "peak:"),
                    .instructions = number_after(arena, "counts", "summary:")};
}

static bool report(const Shape *shape, size_t size, Outcome outcome)
{
    printf("FAILED %s, at %zu: status %d, %zu bytes: %.700s\n", shape->name, size, outcome.status,
           strlen(outcome.errors), outcome.errors);
    return false;
}

static bool is_refused(Arena *arena, const Shape *shape)
{
    Outcome outcome = run_shape(arena, shape, shape->too_large, CAPPED).outcome;
    return (outcome.status == 1 && strstr(outcome.errors, shape->refusal) &&
            strlen(outcome.errors) <= LONGEST_REFUSAL) ||
           report(shape, shape->too_large, outcome);
}

static bool grows_linearly(Arena *arena, const Shape *shape, Way way)
{
    size_t sizes[] = {1, shape->usual, shape->large};
    Result results[3];
    for (size_t i = 0; i < 3; i++) {
        results[i] = run_shape(arena, shape, sizes[i], way);
        if (results[i].outcome.status != 0)
            return report(shape, sizes[i], results[i].outcome);
    }
    Result least = results[0], usual = results[1], large = results[2];
    double growth = way == COUNTED ? (large.instructions - least.instructions) /
                                         (usual.instructions - least.instructions)
                                   : (large.kilobytes - least.kilobytes) /
                                         (usual.kilobytes - least.kilobytes + SLACK_KILOBYTES);
    const char *verdict = growth <= MOST_GROWTH ? "" : "FAILED ";
    if (way == COUNTED)
        printf("%s%s: %.0f million instructions at %zu, %.1f times as many as at %zu\n", verdict,
               shape->name, large.instructions / 1e6, sizes[2], growth, sizes[1]);
    else
        printf("%s%s: %.0f KB at 1, %.0f KB at %zu, %.0f KB at %zu\n", verdict, shape->name,
               least.kilobytes, usual.kilobytes, sizes[1], large.kilobytes, sizes[2]);
    return growth <= MOST_GROWTH;
}

static bool passes(const Shape *shape, Way way)
{
    if (!shape->usual && !shape->too_large)
        return true;
    Arena *arena = arena_new(); /* a child's peak of memory starts at this process's size */
    const char *scratch = make_scratch(arena);
    bool is_ready = chdir(scratch) == 0 && write_file("T.drl", common_rules);
    if (is_ready && write_shape(shape, 1) && (is_file("script") || is_file("facts")))
        run_shape(arena, shape, 1, FREELY); /* the C compiler is not what is measured */
    bool has_passed = is_ready && (!shape->usual || grows_linearly(arena, shape, way)) &&
                      (!shape->too_large || way == COUNTED || is_refused(arena, shape));
    remove_tree(arena, scratch);
    arena_free(arena);
    (void)fflush(stdout);
    return has_passed;
}

int main(int argc, char **argv)
{
    Arena *arena = arena_new();
    bool counts = argc > 1 && string_equals(argv[1], "--count");
    bool samples = argc > 1 && string_equals(argv[1], "--sample");
    char **operands = argv + 1 + (counts || samples);
    Shapes shapes = {0};
    size_t tried = 0, failed = 0;
    if (!operands[0] || !read_shapes(arena, operands[0], &shapes))
        shapes.count = 0;
    setenv("CFLAGS", STRICT_FLAGS " -O0", true); /* as most cases, whose runtime is then shared */
    for (size_t i = 0; i < shapes.count; i++) {
        if (operands[1] && !strstr(shapes.at[i].name, operands[1]))
            continue;
        if (samples && i % ONE_IN != 0 && !getenv("DRL2C_FULL_TESTS"))
            shapes.at[i].usual = 0;
        tried++;
        failed += !passes(&shapes.at[i], counts ? COUNTED : CAPPED);
    }
    if (tried == 0)
        puts("usage: try_limits [--count | --sample] FILE.shapes [PART-OF-A-NAME]");
    arena_free(arena);
    return tried > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
