/* Runs each workload on drl2c and on CLIPS in turn, checks that they agree, and prints the medians.
 */
#include "base/text.h"
#include "workloads.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    RUNS = 9,
    MOST_PHASES = 2,
    GOAL = 5, /* times as fast as CLIPS */
    QUICK_DIVISOR = 10,
};

typedef struct Row {
    const char *title; /* NULL for a phase that is not shown */
    size_t operations;
} Row;

typedef struct Benchmark {
    const char *name;
    Workload workload;
    Inputs inputs;
    Row rows[MOST_PHASES];
} Benchmark;

typedef struct Verdict {
    bool disagrees, misses_goal;
} Verdict;

static int compare_seconds(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static double median(double seconds[], size_t runs)
{
    qsort(seconds, runs, sizeof *seconds, compare_seconds);
    return seconds[runs / 2];
}

static bool agree(const Benchmark *benchmark, const Phase ours[], const Phase theirs[])
{
    for (size_t i = 0; i < MOST_PHASES; i++) {
        if (ours[i].count != theirs[i].count || ours[i].checksum != theirs[i].checksum) {
            printf("%s, phase %zu: drl2c has %" PRIu64 " results with checksum %" PRIx64
                   ", CLIPS %" PRIu64 " with %" PRIx64 "\n",
                   benchmark->name, i + 1, ours[i].count, ours[i].checksum, theirs[i].count,
                   theirs[i].checksum);
            return false;
        }
    }
    if (ours[0].count == 0)
        printf("%s has no results to compare\n", benchmark->name);
    return ours[0].count > 0;
}

/* In a new process, so that neither engine inherits a heap that the other has broken up. */
static void run_apart(Runner *run, const Inputs *inputs, Phase phases[])
{
    int channel[2];
    require(pipe(channel) == 0, "cannot make a pipe");
    ssize_t size = (ssize_t)(MOST_PHASES * sizeof *phases);
    pid_t child = fork();
    require(child >= 0, "cannot start a process");
    if (child == 0) {
        run(inputs, phases);
        _exit(write(channel[1], phases, (size_t)size) == size ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    close(channel[1]);
    require(read(channel[0], phases, (size_t)size) == size, "a run gave no results");
    close(channel[0]);
    waitpid(child, NULL, 0);
}

static void print_row(const char *workload, const Row *row, double ours, double theirs)
{
    double scale = 1e9 / (double)row->operations;
    printf("%-10s %-28s %7.0f ns %7.0f ns %6.1fx\n", workload, row->title, theirs * scale,
           ours * scale, theirs / ours);
    fflush(stdout);
}

static void measure(const Benchmark *benchmark, size_t runs, Verdict *verdict)
{
    double our_seconds[MOST_PHASES][RUNS], their_seconds[MOST_PHASES][RUNS];
    for (size_t run = 0; run < runs; run++) {
        Phase ours[MOST_PHASES] = {{0}}, theirs[MOST_PHASES] = {{0}};
        run_apart(with_drl2c[benchmark->workload], &benchmark->inputs, ours);
        run_apart(with_clips[benchmark->workload], &benchmark->inputs, theirs);
        if (!agree(benchmark, ours, theirs)) {
            verdict->disagrees = true;
            return;
        }
        for (size_t i = 0; i < MOST_PHASES; i++) {
            our_seconds[i][run] = ours[i].seconds;
            their_seconds[i][run] = theirs[i].seconds;
        }
    }
    double ours = 0, theirs = 0;
    size_t shown = 0;
    for (size_t i = 0; i < MOST_PHASES; i++) {
        if (benchmark->rows[i].title == NULL)
            continue;
        double our_phase = median(our_seconds[i], runs),
               their_phase = median(their_seconds[i], runs);
        print_row(benchmark->name, &benchmark->rows[i], our_phase, their_phase);
        ours += our_phase;
        theirs += their_phase;
        shown++;
    }
    if (shown > 1)
        print_row(benchmark->name, &(Row){"both", benchmark->rows[0].operations}, ours, theirs);
    verdict->misses_goal |= theirs < GOAL * ours;
}

static Verdict measure_all(Arena *arena, bool is_quick, const char *only)
{
    size_t divisor = is_quick ? QUICK_DIVISOR : 1;
    size_t requests = 200000 / divisor, facts = 100000 / divisor, changes = 100000 / divisor;
    size_t nodes = 500 / divisor, paths = nodes * (nodes - 1) / 2;
    const Benchmark benchmarks[] = {
        {"decisions", DECISIONS, make_decisions(arena, requests), {{"per request", requests}}},
        {"orders",
         ORDERS,
         make_orders(arena, facts, changes),
         {{"per insert", facts}, {"per modify", changes}}},
        {"orders",
         ORDERS,
         make_orders(arena, 1000, changes),
         {{NULL, 0}, {"per modify, of 1,000 facts", changes}}},
        {"closure",
         CLOSURE,
         {.nodes = (int)nodes},
         {{"per fact built", paths}, {"per fact retracted", paths}}},
    };
    size_t runs = is_quick ? 1 : RUNS;
    printf("CPU time, median of %zu\n%-39s %10s %10s %7s\n", runs, "workload", "CLIPS", "drl2c",
           "ratio");
    fflush(stdout);
    Verdict verdict = {false, false};
    for (size_t i = 0; i < COUNT_OF(benchmarks); i++) {
        if (!only || string_equals(only, benchmarks[i].name))
            measure(&benchmarks[i], runs, &verdict);
    }
    return verdict;
}

int main(int argc, char **argv)
{
    bool is_quick = argc > 1 && string_equals(argv[1], "--quick");
    const char *only = argv[is_quick ? 2 : 1];
    if (argc > 2 + is_quick ||
        (only && !string_equals(only, "decisions") && !string_equals(only, "orders") &&
         !string_equals(only, "closure"))) {
        fputs("usage: bench [--quick] [decisions | orders | closure]\n"
              "--quick runs once at a tenth of the size, and fails only if the results differ.\n",
              stderr);
        return 2;
    }
    Arena *arena = arena_new();
    Verdict verdict = measure_all(arena, is_quick, only);
    arena_free(arena);
    puts(verdict.disagrees ? "The results differ." : "The results agree.");
    if (!is_quick && !verdict.disagrees)
        printf("drl2c is %s %d times as fast on each workload.\n",
               verdict.misses_goal ? "not" : "at least", GOAL);
    return verdict.disagrees || (verdict.misses_goal && !is_quick) ? EXIT_FAILURE : EXIT_SUCCESS;
}
