/* Times `drl2c run` and `clips` from start to exit. Their files stay, for a profiler. */
#include "cli/files.h"
#include "cli/process.h"
#include "commands.h"
#include "cost.h"
#include "fail.h"
#include "report/report.h"
#include "running/program.h"

#include <stdlib.h>

#define FOLDER GENERATED_PATH "/running"

enum {
    OURS,
    THEIRS,
    PROGRAMS,
    RUNS = 3,
    GOAL = 15 /* times as fast */
};

static const Program *const programs[PROGRAMS] = {&drl2c_program, &clips_program};

static const char *output_path(const Task *task, size_t program)
{
    return arena_printf(task->arena, "%s.%s.out", task->stem, programs[program]->name);
}

static Tally tally_of_last_run(const Task *task, size_t program)
{
    const char *output = read_file(task->arena, output_path(task, program));
    if (!output)
        fail("cannot read %s", output_path(task, program));
    tally = (Tally){0};
    programs[program]->note_results(task, output);
    return tally;
}

/* Also leaves the compiled rules in the cache. */
static bool results_agree(Task task)
{
    task.lists_derived = task.workload->derived != NULL;
    task.stem = arena_printf(task.arena, "%s-checked", task.stem);
    Tally tallies[PROGRAMS];
    for (size_t i = 0; i < PROGRAMS; i++) {
        run_command(task.arena, programs[i]->prepare(&task), output_path(&task, i));
        tallies[i] = tally_of_last_run(&task, i);
    }
    if (tallies[OURS].results > 0 && tallies[OURS].results == tallies[THEIRS].results &&
        tallies[OURS].checksum == tallies[THEIRS].checksum)
        return true;
    fprintf(stderr, "bench: the results differ in %s.*.out\n", task.stem);
    return false;
}

/* The programs take turns. */
static void time_task(const Task *task)
{
    Arena *arena = task->arena;
    const char *const *commands[PROGRAMS];
    double seconds[PROGRAMS][RUNS];
    for (size_t i = 0; i < PROGRAMS; i++)
        commands[i] = programs[i]->prepare(task);
    for (size_t run = 0; run < RUNS; run++) {
        for (size_t i = 0; i < PROGRAMS; i++)
            seconds[i][run] = cost_of(arena, commands[i], output_path(task, i)).processor;
    }
    double ours = median(seconds[OURS], RUNS), theirs = median(seconds[THEIRS], RUNS);
    printf("| %s | `--%s` | %s | %s | %s | %s |\n", task->workload->name,
           task->loads_facts ? "facts" : "script", time_text(arena, 1e9 * ours),
           time_text(arena, 1e9 * theirs), number_text(arena, theirs / ours),
           theirs >= GOAL * ours ? "met" : "**missed**");
}

static bool compare_on(const Workload *workload, const Options *options, bool loads_facts)
{
    Arena *arena = arena_new();
    Task task = make_task(arena, workload, options->size);
    task.loads_facts = loads_facts;
    task.stem =
        arena_printf(arena, FOLDER "/%s-%s", workload->name, loads_facts ? "facts" : "script");
    bool agrees = results_agree(task);
    if (agrees && !options->is_quick)
        time_task(&task);
    arena_free(arena);
    return agrees;
}

bool time_running(Arena *arena, const Options *options)
{
    if (!find_program(arena, "clips"))
        fail("there is no clips on PATH; Debian's package is called clips");
    if (!make_folders(arena, FOLDER "/cache", 0700) || setenv("DRL2C_CACHE", FOLDER "/cache", 1))
        fail("cannot make %s", FOLDER);
    if (!options->is_quick)
        printf("| Workload | Given by | `drl2c run` | `clips` | Times as fast | Goal of %d |\n"
               "|---|---|--:|--:|--:|---|\n",
               GOAL);
    bool agrees = true;
    for (const Workload *each = workloads; each < workloads + ALL_WORKLOADS; each++) {
        if (!options->is_chosen[each->id] || !each->suits_clips || each->id == DECISIONS)
            continue;
        /* The first facts of ranges match nothing, and seating has no others. */
        if (each->id != RANGES)
            agrees = compare_on(each, options, true) && agrees;
        if (each->id != SEATING)
            agrees = compare_on(each, options, false) && agrees;
    }
    puts(agrees ? "\nThe results agree." : "\nThe results differ.");
    return agrees;
}
