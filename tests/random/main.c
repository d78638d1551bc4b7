/* Tests drl2c, and the evaluator itself, on random programs. See README.md. */
#include "judge.h"
#include "write.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

static const char usage[] =
    "usage: drl2c_random DRL2C [--count N] [--seed N] [--drools ORACLE] [--folder DIR]\n"
    "                    [--batch N] [--shrink N] [--optimize speed|size]\n";

typedef struct Options {
    const char *drl2c, *oracle, *folder, *optimize;
    unsigned long count, seed, batch, shrink;
} Options;

typedef struct Run {
    Options options;
    uint64_t next_seed;
    size_t judged, passed_over, firings, failures;
} Run;

static bool read_option(Options *options, const char *name, const char *value)
{
    const struct {
        const char *name;
        const char **text;
        unsigned long *number;
    } known[] = {
        {"--drools", &options->oracle, NULL},     {"--folder", &options->folder, NULL},
        {"--optimize", &options->optimize, NULL}, {"--count", NULL, &options->count},
        {"--seed", NULL, &options->seed},         {"--batch", NULL, &options->batch},
        {"--shrink", NULL, &options->shrink},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        char *end = NULL;
        if (!string_equals(name, known[i].name))
            continue;
        if (known[i].text)
            *known[i].text = value;
        else
            *known[i].number = strtoul(value, &end, 10);
        return !end || (end > value && *end == '\0');
    }
    return false;
}

/* Each batch is rendered one way, and the next the other. */
static Judge drl2c_judge(Arena *arena, const Run *run)
{
    const Options *options = &run->options;
    const char *optimize = run->judged / options->batch % 2 ? "size" : "speed";
    const char *command = arena_printf(arena, "'%s' run --optimize %s", options->drl2c,
                                       options->optimize ? options->optimize : optimize);
    return (Judge){command, options->folder, false};
}

static void report_failure(Run *run, const Judge *judge, uint64_t seed, const Trial *in_batch)
{
    printf("seed %llu: %s\n", (unsigned long long)seed, judge->command);
    if (run->failures++ >= run->options.shrink) {
        printf("%s\n", in_batch->report);
        return;
    }
    Arena *arena = arena_new();
    Program *program = generate_program(arena, seed);
    shrink(judge, program, in_batch->verdict);
    Trial alone;
    prepare_trial(arena, program, ALONE, false, &alone);
    judge_trials(arena, judge, &alone, 1);
    const char *stem = arena_printf(arena, "%s/seed_%llu", judge->folder, (unsigned long long)seed);
    write_case(arena, stem,
               judge->is_drools ? "// unordered: printed rows facts changes\n"
                                : "// unordered: changes\n",
               &alone, 1);
    if (alone.verdict == AGREES)
        printf("only among the other programs of its batch:\n%s\n", in_batch->report);
    else
        printf("shrunk to %s.drl\n%s\n", stem, alone.report);
    arena_free(arena);
}

static void run_batch(Run *run)
{
    Arena *arena = arena_new();
    const Options *options = &run->options;
    Trials trials = {0};
    VEC(uint64_t) seeds = {0};
    for (; trials.count < options->batch && run->judged + trials.count < options->count;
         run->next_seed++) {
        Trial trial;
        const Program *program = generate_program(arena, run->next_seed);
        if (!prepare_trial(arena, program, (int)trials.count, options->oracle != NULL, &trial) ||
            trial.transcript.firings == 0) {
            run->passed_over++;
            continue;
        }
        run->firings += trial.transcript.firings;
        PUSH(arena, trials, trial);
        PUSH(arena, seeds, run->next_seed);
    }

    VEC(Judge) judges = {0};
    if (!string_equals(options->drl2c, "-"))
        PUSH(arena, judges, drl2c_judge(arena, run));
    if (options->oracle)
        PUSH(arena, judges,
             (Judge){arena_printf(arena, "'%s' ask", options->oracle), options->folder, true});
    for (size_t i = 0; i < judges.count; i++) {
        judge_trials(arena, &judges.at[i], trials.at, trials.count);
        for (size_t j = 0; j < trials.count; j++) {
            if (trials.at[j].verdict != AGREES)
                report_failure(run, &judges.at[i], seeds.at[j], &trials.at[j]);
        }
    }
    run->judged += trials.count;
    arena_free(arena);
}

int main(int count, char **arguments)
{
    Run run = {.options = {.folder = "random", .count = 100, .seed = 1, .batch = 50, .shrink = 3}};
    bool is_understood = count % 2 == 0;
    for (int i = 2; i + 1 < count && is_understood; i += 2)
        is_understood = read_option(&run.options, arguments[i], arguments[i + 1]);
    if (!is_understood || run.options.batch == 0) {
        fputs(usage, stderr);
        return 2;
    }
    run.options.drl2c = arguments[1];
    run.next_seed = run.options.seed;
    mkdir(run.options.folder, 0777);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    setenv("CFLAGS", "-O0", false);

    while (run.judged < run.options.count)
        run_batch(&run);
    printf("%zu programs, %zu firings, %zu disagreements (%zu more seeds passed over)\n",
           run.judged, run.firings, run.failures, run.passed_over);
    return run.failures > 0;
}
