/* Time at a larger size also shows the caches. Instructions show the algorithm alone. */
#include "cli/files.h"
#include "commands.h"
#include "fail.h"
#include "report/report.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* What may still be called flat. A tree of a thousand facts gets a third deeper. */
#define MOST_GROWTH 1.35

static double total_of(Arena *arena, const char *path)
{
    static const char label[] = "\ntotals: ";
    const char *profile = read_file(arena, path), *total = profile ? strstr(profile, label) : NULL;
    if (!total)
        fail("callgrind left no total in %s", path);
    return strtod(total + strlen(label), NULL);
}

static void count(Arena *arena, const Workload *workload, double size, double instructions[])
{
    const char *program = PROGRAMS_PATH "/bench";
    const char *stem = arena_printf(arena, GENERATED_PATH "/callgrind.%ld", (long)getpid());
    Child child = start_child((const char *[]){
        "valgrind", "--quiet", "--tool=callgrind", "--dump-before=timed_phase",
        "--dump-after=timed_phase", arena_printf(arena, "--callgrind-out-file=%s", stem), program,
        "once", workload->name, "drl2c", arena_printf(arena, "%g", size), NULL});
    Sample sample = read_sample(&child);
    finish_child(&child);
    for (size_t phase = 0; phase < MOST_PHASES && sample.operations[phase] > 0; phase++) {
        const char *during = arena_printf(arena, "%s.%zu", stem, 2 * phase + 2);
        instructions[phase] = total_of(arena, during) / sample.operations[phase];
        remove(arena_printf(arena, "%s.%zu", stem, 2 * phase + 1));
        remove(during);
    }
    remove(stem);
}

void count_instructions(Arena *arena, const Options *options)
{
    printf("| Workload | For one | Instructions | At ten times the size | Growth | At most %g× |\n"
           "|---|---|--:|--:|--:|---|\n",
           MOST_GROWTH);
    for (size_t i = 0; i < WORKLOADS; i++) {
        /* Seating is one operation, which is meant to grow. */
        if (!options->is_chosen[i] || i == SEATING)
            continue;
        double usual[MOST_PHASES] = {0}, large[MOST_PHASES] = {0};
        count(arena, &workloads[i], options->size, usual);
        count(arena, &workloads[i], options->size * LARGE_FACTOR, large);
        for (size_t phase = 0; phase < MOST_PHASES; phase++) {
            if (!workloads[i].rows[phase].name)
                continue;
            double growth = large[phase] / usual[phase];
            printf("| %s | %s | %s | %s | %.2f× | %s |\n", workloads[i].rows[phase].name,
                   workloads[i].rows[phase].operation, number_text(arena, usual[phase]),
                   number_text(arena, large[phase]), growth,
                   growth <= MOST_GROWTH ? "met" : "**missed**");
        }
        fflush(stdout);
    }
}
