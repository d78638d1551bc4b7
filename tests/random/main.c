/* Tests drl2c, and the evaluator itself, on random programs. See README.md. */
#include "judge.h"
#include "write.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

static const char usage[] =
    "usage: drl2c_random DRL2C [--count N] [--seed N] [--drools ORACLE] [--folder DIR]\n"
    "                    [--batch N] [--shrink N] [--optimize speed|size] [--explained FILE]\n"
    "                    [--property rollback|save] [--restart-cc CC] [--events 1]\n"
    "                    [--families 1] [--best-matches 1]\n";

enum {
    BATCHES_PER_JVM = 5 /* starting Drools costs as much as thirty programs */
};

typedef struct Options {
    const char *drl2c, *oracle, *folder, *optimize, *explained, *property, *restart_cc;
    unsigned long count, seed, batch, shrink, events, families, best_matches;
} Options;

typedef struct Run {
    Options options;
    uint64_t next_seed;
    size_t batches, judged, unjudged, passed_over, firings, failures, explained;
} Run;

static bool read_option(Options *options, const char *name, const char *value)
{
    const struct {
        const char *name;
        const char **text;
        unsigned long *number;
    } known[] = {
        {"--drools", &options->oracle, NULL},
        {"--folder", &options->folder, NULL},
        {"--optimize", &options->optimize, NULL},
        {"--count", NULL, &options->count},
        {"--seed", NULL, &options->seed},
        {"--batch", NULL, &options->batch},
        {"--shrink", NULL, &options->shrink},
        {"--explained", &options->explained, NULL},
        {"--property", &options->property, NULL},
        {"--restart-cc", &options->restart_cc, NULL},
        {"--events", NULL, &options->events},
        {"--families", NULL, &options->families},
        {"--best-matches", NULL, &options->best_matches},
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

static Property property_named(const char *name)
{
    if (name && string_equals(name, "rollback"))
        return PROPERTY_ROLLBACK;
    return name && string_equals(name, "save") ? PROPERTY_SAVE : PROPERTY_NONE;
}

static Judge drools_judge(Arena *arena, const Options *options)
{
    return (Judge){arena_printf(arena, "'%s' check", options->oracle), options->folder,
                   .is_drools = true};
}

/* Each batch is rendered one way, and the next the other. */
static Judge drl2c_judge(Arena *arena, const Run *run)
{
    const Options *options = &run->options;
    const char *optimize = run->batches % 2 ? "size" : "speed";
    const char *command = arena_printf(arena, "'%s' run --optimize %s", options->drl2c,
                                       options->optimize ? options->optimize : optimize);
    Judge judge = {command, options->folder, .property = property_named(options->property),
                   .restart_command = command};
    if (options->restart_cc)
        judge.restart_command = arena_printf(arena, "env CC='%s' %s", options->restart_cc, command);
    return judge;
}

static Program *program_of(Arena *arena, const Options *options, uint64_t seed)
{
    return generate_program(arena, seed,
                            (Recipe){options->oracle != NULL, options->events, options->families,
                                     options->best_matches});
}

static void report_failure(Run *run, const Judge *judge, uint64_t seed, const Trial *in_batch)
{
    printf("seed %llu: %s\n", (unsigned long long)seed, judge->command);
    bool should_shrink = run->failures++ < run->options.shrink;
    Arena *arena = arena_new();
    Program *program = program_of(arena, &run->options, seed);
    if (should_shrink)
        shrink(judge, program, in_batch->verdict);
    Trial alone;
    prepare_trial(arena, program, ALONE, &alone);
    /* It is only in judging a property that the failing script is made. */
    if (should_shrink || judge->property != PROPERTY_NONE) {
        judge_trials(arena, judge, &alone, 1);
        if (alone.verdict == AGREES)
            puts("only among the other programs of its batch");
    }
    const char *stem = arena_printf(arena, "%s/seed_%llu", judge->folder, (unsigned long long)seed);
    write_case(arena, stem, case_directives(judge), &alone, 1);
    printf("see %s.drl\n%s\n", stem, alone.report ? alone.report : in_batch->report);
    arena_free(arena);
}

typedef VEC(const Program *) Programs;

/* A program in which nothing fires shows too little to count. */
static Programs choose_programs(Arena *arena, Run *run, const Judge *judge, size_t count)
{
    Programs programs = {0};
    while (programs.count < count) {
        Trial trial;
        const Program *program = program_of(arena, &run->options, run->next_seed++);
        if (prepare_trial(arena, program, ALONE, &trial) && trial.transcript.firings > 0 &&
            can_judge(judge, program, &trial))
            PUSH(arena, programs, program);
        else
            run->passed_over++;
    }
    return programs;
}

/* The file has a line for each seed on which Drools is known to differ: the seed, then a case. */
static bool is_explained(const char *path, uint64_t seed)
{
    FILE *file = path ? fopen(path, "r") : NULL;
    bool is_listed = false;
    char line[256];
    while (file && !is_listed && fgets(line, sizeof line, file))
        is_listed = line[0] != '#' && strtoull(line, NULL, 10) == seed;
    if (file)
        fclose(file);
    return is_listed;
}

static Trial *try_programs(Arena *arena, Run *run, const Judge *judge, Programs programs)
{
    Trial *trials = NEW_ARRAY(arena, Trial, programs.count);
    for (size_t i = 0; i < programs.count; i++)
        prepare_trial(arena, programs.at[i], judge->is_drools ? ALONE : (int)i, &trials[i]);
    judge_trials(arena, judge, trials, programs.count);
    for (size_t i = 0; i < programs.count; i++) {
        if (trials[i].verdict == UNJUDGED)
            printf("seed %llu: %s", (unsigned long long)programs.at[i]->seed, trials[i].report);
        else if (trials[i].verdict != AGREES && judge->is_drools &&
                 is_explained(run->options.explained, programs.at[i]->seed))
            run->explained++;
        else if (trials[i].verdict != AGREES)
            report_failure(run, judge, programs.at[i]->seed, &trials[i]);
    }
    return trials;
}

static void count_trials(Run *run, const Trial *trials, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        bool is_judged = trials[i].verdict != UNJUDGED;
        run->judged += is_judged;
        run->unjudged += !is_judged;
        run->firings += is_judged ? trials[i].transcript.firings : 0;
    }
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

static void run_drl2c_batch(Arena *arena, Run *run)
{
    Judge judge = drl2c_judge(arena, run);
    size_t count = least(run->options.batch, run->options.count - run->judged);
    Programs programs = choose_programs(arena, run, &judge, count);
    count_trials(run, try_programs(arena, run, &judge, programs), count);
    run->batches++;
}

static void run_drools_batches(Arena *arena, Run *run)
{
    const Options *options = &run->options;
    Judge drools = drools_judge(arena, options);
    /* Some to spare for those that Drools cannot compile. */
    size_t missing = options->count - run->judged;
    size_t count = least(options->batch * BATCHES_PER_JVM, missing + missing / 10);
    Programs programs = choose_programs(arena, run, &drools, count);
    count_trials(run, try_programs(arena, run, &drools, programs), count);
    for (size_t i = 0; i < count && !string_equals(options->drl2c, "-"); i += options->batch) {
        Judge judge = drl2c_judge(arena, run);
        try_programs(arena, run, &judge,
                     (Programs){.at = programs.at + i, .count = least(options->batch, count - i)});
        run->batches++;
    }
}

int main(int count, char **arguments)
{
    Run run = {.options = {.folder = "random", .count = 100, .seed = 1, .batch = 50, .shrink = 3}};
    bool is_understood = count % 2 == 0;
    for (int i = 2; i + 1 < count && is_understood; i += 2)
        is_understood = read_option(&run.options, arguments[i], arguments[i + 1]);
    bool has_judge = is_understood && (run.options.oracle || !string_equals(arguments[1], "-"));
    bool has_bad_property =
        run.options.property && (run.options.oracle || !property_named(run.options.property));
    if (!has_judge || has_bad_property || run.options.batch == 0) {
        fputs(usage, stderr);
        return 2;
    }
    run.options.drl2c = arguments[1];
    run.next_seed = run.options.seed;
    mkdir(run.options.folder, 0777);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    setenv("CFLAGS", "-O0", false);

    while (run.judged < run.options.count) {
        Arena *arena = arena_new();
        (run.options.oracle ? run_drools_batches : run_drl2c_batch)(arena, &run);
        arena_free(arena);
    }
    printf("%zu programs, %zu firings, %zu disagreements (%zu more seeds passed over)\n",
           run.judged, run.firings, run.failures, run.passed_over);
    if (run.explained > 0)
        printf("Drools differs on %zu of them, as explained\n", run.explained);
    if (run.unjudged > 0)
        printf("Drools could not compile %zu more\n", run.unjudged);
    return run.failures > 0;
}
