/* Times a search of tic-tac-toe beside hand-written C, and a move among many unrelated facts.
 * With --quick it only checks, on a smaller tree, that all ways count alike. */
#include "search.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    ROUNDS = 5,
    NOTES = 100000,
    TAKE_BACKS = 20000,
    STATES_A_SECOND = 1000000
};

/* What two timings of the same work may differ by on a shared machine. */
#define NOISE 1.5

typedef struct Way {
    const char *name;
    Counts (*run)(drl_engine *engine, size_t depth);
    drl_engine *engine;
    size_t depth;
    Counts counts;
    double nanoseconds[ROUNDS]; /* for one state */
} Way;

static int compare_times(const void *left, const void *right)
{
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

static void time_round(Way *way, int round)
{
    clock_t start = clock();
    way->counts = way->run(way->engine, way->depth);
    way->nanoseconds[round] =
        (double)(clock() - start) * 1e9 / CLOCKS_PER_SEC / (double)way->counts.states;
}

static double median(Way *way)
{
    qsort(way->nanoseconds, ROUNDS, sizeof(double), compare_times);
    return way->nanoseconds[ROUNDS / 2];
}

static bool meets(bool is_met, const char *goal)
{
    if (!is_met)
        printf("missed: %s\n", goal);
    return is_met;
}

int main(int argc, char **argv)
{
    bool is_quick = argc == 2 && strcmp(argv[1], "--quick") == 0;
    size_t depth = is_quick ? 5 : 9, take_backs = is_quick ? 1 : TAKE_BACKS;
    drl_engine *alone = new_game(0), *crowded = new_game(is_quick ? NOTES / 100 : NOTES);
    Way ways[] = {
        {.name = "hand-written C", walk_by_hand, NULL, depth},
        {.name = "two loops in the host", walk_in_host, alone, depth},
        {.name = "drl_walk", walk_in_runtime, alone, depth},
        {.name = "drl_walk, among 100,000 facts", walk_in_runtime, crowded, depth},
        {.name = "a move and its rollback", take_back_moves, alone, take_backs},
        {.name = "the same, among 100,000 facts", take_back_moves, crowded, take_backs},
    };
    size_t count = sizeof ways / sizeof ways[0];
    for (int round = 0; round < (is_quick ? 1 : ROUNDS); round++)
        for (size_t i = 0; i < count; i++)
            time_round(&ways[i], round);
    drl_free(alone);
    drl_free(crowded);

    bool passes = true;
    for (size_t i = 1; i < 4; i++)
        passes &= meets(memcmp(&ways[i].counts, &ways[0].counts, sizeof(Counts)) == 0,
                        "the same counts as hand-written C");
    if (!is_quick) {
        printf("%-32s %10s %12s %16s\n", "tic-tac-toe", "states", "ns a state", "states a second");
        for (size_t i = 0; i < count; i++)
            printf("%-32s %10llu %12.0f %16.0f\n", ways[i].name,
                   (unsigned long long)ways[i].counts.states, median(&ways[i]),
                   1e9 / median(&ways[i]));
        passes &= meets(1e9 / median(&ways[2]) >= STATES_A_SECOND, "a million states a second");
        passes &= meets(median(&ways[3]) < median(&ways[2]) * NOISE &&
                            median(&ways[5]) < median(&ways[4]) * NOISE,
                        "a move's cost does not grow with unrelated facts");
    }
    return passes ? EXIT_SUCCESS : EXIT_FAILURE;
}
