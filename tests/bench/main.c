/* Runs each workload on drl2c and on CLIPS in turn, checks that they agree, and prints the medians.
 */
#include "base/text.h"
#include "workloads.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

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

static void measure(const Benchmark *benchmark, size_t runs, Verdict *verdict)
{
    double our_seconds[MOST_PHASES][RUNS], their_seconds[MOST_PHASES][RUNS];
    Phase ours[MOST_PHASES] = {{0}}, theirs[MOST_PHASES] = {{0}};
    for (size_t run = 0; run < runs; run++) {
        with_drl2c[benchmark->workload](&benchmark->inputs, ours);
        with_clips[benchmark->workload](&benchmark->inputs, theirs);
        if (!agree(benchmark, ours, theirs)) {
            verdict->disagrees = true;
            return;
        }
        for (size_t i = 0; i < MOST_PHASES; i++) {
            our_seconds[i][run] = ours[i].seconds;
            their_seconds[i][run] = theirs[i].seconds;
        }
    }
    for (size_t i = 0; i < MOST_PHASES; i++) {
        const Row *row = &benchmark->rows[i];
        if (!row->title)
            continue;
        double our_time = median(our_seconds[i], runs) * 1e9 / (double)row->operations;
        double their_time = median(their_seconds[i], runs) * 1e9 / (double)row->operations;
        printf("%-10s %-28s %9" PRIu64 " %7.0f ns %7.0f ns %6.1fx\n", benchmark->name, row->title,
               ours[i].count, their_time, our_time, their_time / our_time);
        fflush(stdout);
        verdict->misses_goal = verdict->misses_goal || their_time < GOAL * our_time;
    }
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
    printf("CPU time, median of %zu\n%-39s %9s %10s %10s %7s\n", runs, "workload", "results",
           "CLIPS", "drl2c", "ratio");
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
        printf("drl2c is %s %d times as fast on each.\n", verdict.misses_goal ? "not" : "at least",
               GOAL);
    return verdict.disagrees || (verdict.misses_goal && !is_quick) ? EXIT_FAILURE : EXIT_SUCCESS;
}
