#include "measure.h"

#include "drools.h"

#include <inttypes.h>
#include <unistd.h>

/* This program with 5,000 decisions. `./dev bench` builds it, but a plain build does not. */
#define MANY_RULES PROGRAMS_PATH "/bench_5000"

/* Seconds for each workload. An engine stops before a run that would take it beyond its own. */
#define WARM_UP_SECONDS 4
#define SECONDS_AN_ENGINE 2

const ContenderNames contenders[CONTENDERS] = {
    [DRL2C] = {"drl2c", "drl2c"},
    [WARM_DROOLS] = {"drools", "Drools, warm"},
    [COLD_DROOLS] = {"cold-drools", "Drools, cold"},
    [CLIPS] = {"clips", "CLIPS"},
    [BY_HAND] = {"c", "C by hand"},
};

/* The measuring of one workload. */
typedef struct Trial {
    Arena *arena;
    const Options *options;
    const Workload *workload;
    Figures *figures;
    Child warm_drools;
    Size size;
    double scale;
    const char *steps;
} Trial;

static Sample run_program(const Trial *trial, const char *program, Contender contender)
{
    const char *size = arena_printf(trial->arena, "%g", trial->scale);
    Child child = start_child((const char *[]){program, "once", trial->workload->name,
                                               contenders[contender].word, size, NULL});
    Sample sample = read_sample(&child);
    finish_child(&child);
    return sample;
}

static Sample run(Trial *trial, Contender contender)
{
    if (contender == WARM_DROOLS)
        return run_on_drools(&trial->warm_drools, trial->steps);
    if (contender == COLD_DROOLS) {
        Child drools = start_drools(trial->workload, false);
        Sample sample = run_on_drools(&drools, trial->steps);
        finish_child(&drools);
        return sample;
    }
    return run_program(trial, PROGRAMS_PATH "/bench", contender);
}

static bool takes_part(const Trial *trial, Contender contender)
{
    if (!trial->options->takes_part[contender])
        return false;
    if (contender == DRL2C || contender == BY_HAND)
        return true;
    if (trial->size == LARGE && !trial->options->is_full)
        return false;
    return contender == CLIPS ? trial->workload->suits_clips : !trial->figures->why_no_drools;
}

static bool wants_another_run(const Trial *trial, Contender contender, const Series *series)
{
    if (series->count == 0)
        return true;
    if (trial->options->is_quick || series->count == MOST_RUNS)
        return false;
    if (trial->size == USUAL && contender != COLD_DROOLS && series->count < LEAST_RUNS)
        return true;
    return series->seconds + series->seconds / (double)series->count <= SECONDS_AN_ENGINE;
}

/* C by hand fires no rules. How often a logical fact is derived again is an engine's choice. */
static void compare(const Trial *trial, const Sample *ours, const Sample *theirs, Contender peer)
{
    bool counts_firings = peer != BY_HAND && !trial->workload->derived;
    uint64_t results = 0;
    for (size_t i = 0; i < MOST_PHASES; i++) {
        const Tally *our = &ours->tallies[i], *their = &theirs->tallies[i];
        results += our->results;
        if (our->results == their->results && our->checksum == their->checksum &&
            (our->firings == their->firings || !counts_firings))
            continue;
        printf("%s at size %g, phase %zu: drl2c has %" PRIu64 " results with checksum %" PRIu64
               " from %" PRIu64 " firings; %s has %" PRIu64 " with %" PRIu64 " from %" PRIu64 "\n",
               trial->workload->name, trial->scale, i, our->results, our->checksum, our->firings,
               contenders[peer].title, their->results, their->checksum, their->firings);
        trial->figures->disagrees = true;
    }
    if (results == 0) {
        printf("%s has no results to compare\n", trial->workload->name);
        trial->figures->disagrees = true;
    }
}

static void warm_up(Trial *trial)
{
    trial->warm_drools = start_drools(trial->workload, true);
    if (trial->options->is_quick)
        return;
    run(trial, WARM_DROOLS); /* the JVM's start is no warming up */
    for (double start = seconds_now(); seconds_now() - start < WARM_UP_SECONDS;)
        run(trial, WARM_DROOLS);
}

static void run_many_decisions(const Trial *trial)
{
    Series *series = &trial->figures->many_decisions;
    Sample ours = run_program(trial, MANY_RULES, DRL2C);
    Sample theirs = run_program(trial, MANY_RULES, BY_HAND);
    compare(trial, &ours, &theirs, BY_HAND);
    series->at[series->count++] = ours;
}

static void take_turns(Trial *trial)
{
    Series *all = trial->figures->of[trial->workload->id][trial->size];
    bool has_many_rules = trial->workload->id == DECISIONS && trial->size == USUAL &&
                          !trial->options->is_quick && access(MANY_RULES, X_OK) == 0;
    for (size_t round = 0; round < MOST_RUNS; round++) {
        for (Contender contender = DRL2C; contender < CONTENDERS; contender++) {
            Series *series = &all[contender];
            if (!takes_part(trial, contender) || !wants_another_run(trial, contender, series))
                continue;
            double start = seconds_now();
            series->at[series->count] = run(trial, contender);
            series->seconds += seconds_now() - start;
            compare(trial, &all[DRL2C].at[0], &series->at[series->count++], contender);
            if (contender == DRL2C && has_many_rules)
                run_many_decisions(trial);
        }
    }
}

static void measure_size(Trial *trial, Size size)
{
    trial->size = size;
    trial->scale = trial->options->size * (size == LARGE ? LARGE_FACTOR : 1);
    bool has_drools = takes_part(trial, WARM_DROOLS) || takes_part(trial, COLD_DROOLS);
    if (has_drools)
        trial->steps = write_steps(trial->arena, trial->workload, trial->scale);
    if (size == USUAL && takes_part(trial, WARM_DROOLS))
        warm_up(trial);
    take_turns(trial);
    if (has_drools)
        remove(trial->steps);
}

static void measure_workload(Trial *trial)
{
    measure_size(trial, USUAL);
    if (!trial->options->omits_large)
        measure_size(trial, LARGE);
    if (trial->warm_drools.process > 0)
        finish_child(&trial->warm_drools);
}

const Figures *measure(Arena *arena, const Options *options)
{
    Figures *figures = NEW(arena, Figures);
    if (options->takes_part[WARM_DROOLS] || options->takes_part[COLD_DROOLS]) {
        fputs("bench: preparing Drools, which takes a minute the first time\n", stderr);
        figures->why_no_drools = build_for_drools(arena);
    }
    for (size_t i = 0; i < WORKLOADS; i++) {
        if (!options->is_chosen[i])
            continue;
        double start = seconds_now();
        measure_workload(&(Trial){
            .arena = arena, .options = options, .workload = &workloads[i], .figures = figures});
        fprintf(stderr, "bench: measured %s in %.0f s\n", workloads[i].name, seconds_now() - start);
    }
    return figures;
}
