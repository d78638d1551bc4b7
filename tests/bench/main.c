/* The benchmark's command line. docs/performance.md has its method. */
#include "base/text.h"
#include "commands.h"
#include "drools.h"
#include "fail.h"
#include "once.h"
#include "report/report.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define QUICK_SIZE 0.05
#define LARGEST_SIZE 100

static _Noreturn void refuse_usage(void)
{
    fputs("usage: bench [OPTION...] [WORKLOAD...]     drl2c beside Drools, CLIPS and C by hand\n"
          "       bench instructions [--size SIZE] [WORKLOAD...]   drl2c's, at two sizes\n"
          "       bench compile [--size SIZE]         from rules to C, and to an executable\n"
          "       bench run [--size SIZE] [--quick] [WORKLOAD...]  `drl2c run` beside `clips`\n"
          "       bench once WORKLOAD drl2c|PEER [SIZE]   one run, for a profiler\n"
          "\n"
          "  --peers LIST   which of drools,cold-drools,clips,c to run; all by default\n"
          "  --size SIZE    so many times the usual size, such as 0.1\n"
          "  --full         run the peers at ten times the size too, not only drl2c and C\n"
          "  --one-size     run nothing at ten times the size\n"
          "  --quick        only check that the results agree, at a small size\n"
          "  --chart FILE   where to draw the chart\n"
          "\n"
          "workloads:",
          stderr);
    for (size_t i = 0; i < ALL_WORKLOADS; i++)
        fprintf(stderr, "%s %s", i == WORKLOADS ? "\nonly for run:" : "", workloads[i].name);
    fputc('\n', stderr);
    exit(2);
}

/* Among the first `count`. */
static const Workload *workload_named(const char *name, size_t count)
{
    for (size_t i = 0; name && i < count; i++) {
        if (string_equals(name, workloads[i].name))
            return &workloads[i];
    }
    refuse_usage();
}

static double size_from(const char *text)
{
    char *end = NULL;
    double size = strtod(text, &end);
    if (*end || !(size > 0 && size <= LARGEST_SIZE))
        refuse_usage();
    return size;
}

static Contender contender_named(const char *name)
{
    for (Contender contender = DRL2C; name && contender < CONTENDERS; contender++) {
        if (string_equals(name, contenders[contender].word))
            return contender;
    }
    refuse_usage();
}

static void choose_peers(Options *options, char *list)
{
    for (Contender peer = DRL2C + 1; peer < CONTENDERS; peer++)
        options->takes_part[peer] = false;
    for (const char *name = strtok(list, ","); name; name = strtok(NULL, ","))
        options->takes_part[contender_named(name)] = true;
}

static Options read_options(char **words, size_t workload_count)
{
    Options options = {.size = 1, .chart = PROGRAMS_PATH "/benchmark.svg"};
    for (Contender contender = DRL2C; contender < CONTENDERS; contender++)
        options.takes_part[contender] = true;
    bool chooses = false;
    for (; *words; words++) {
        if (string_equals(*words, "--size") && words[1]) {
            options.size = size_from(*++words);
        } else if (string_equals(*words, "--chart") && words[1]) {
            options.chart = *++words;
        } else if (string_equals(*words, "--full")) {
            options.is_full = true;
        } else if (string_equals(*words, "--peers") && words[1]) {
            choose_peers(&options, *++words);
        } else if (string_equals(*words, "--one-size")) {
            options.omits_large = true;
        } else if (string_equals(*words, "--quick")) {
            options.is_quick = options.omits_large = true;
            options.size = QUICK_SIZE;
        } else {
            options.is_chosen[workload_named(*words, workload_count)->id] = chooses = true;
        }
    }
    for (size_t i = 0; i < workload_count; i++)
        options.is_chosen[i] |= !chooses;
    return options;
}

static void once(Arena *arena, char **words)
{
    const Workload *workload = workload_named(words[0], WORKLOADS);
    Contender contender = contender_named(words[1]);
    if (words[2] && words[3])
        refuse_usage();
    double size = words[2] ? size_from(words[2]) : 1;
    if (contender == DRL2C)
        run_once(workload, &with_drl2c, size);
    else if (contender == BY_HAND)
        run_once(workload, by_hand[workload->id], size);
    else if (contender != CLIPS)
        run_once_on_drools(arena, workload, size);
    else if (workload->suits_clips)
        run_once(workload, &with_clips, size);
    else
        fail("CLIPS lacks what %s needs", workload->name);
}

static bool compare_engines(Arena *arena, const Options *options)
{
    const Figures *figures = measure(arena, options);
    if (figures->why_no_drools)
        printf("Drools was left out: %s.\n", figures->why_no_drools);
    if (figures->disagrees || options->is_quick) {
        puts(figures->disagrees ? "The results differ." : "The results agree.");
        return !figures->disagrees;
    }
#ifndef __OPTIMIZE__
    puts("This build is not optimized, so these figures say little.");
#endif
    if (options->size != 1)
        printf("The usual size is scaled by %g here.\n", options->size);
    print_tables(arena, figures);
    print_targets(arena, figures);
    puts("\nThe results agree.");
    bool keeps_lead = check_least_lead(arena, figures);
    fflush(stdout);
    write_chart(arena, figures, options->chart);
    fprintf(stderr, "bench: the chart is %s\n", options->chart);
    return keeps_lead;
}

int main(int argc, char **argv)
{
    const char *command = argc > 1 ? argv[1] : "";
    bool succeeded = true;
    Arena *arena = arena_new();
    signal(SIGPIPE, SIG_IGN); /* a child that has died is reported by name */
    if (string_equals(command, "once")) {
        once(arena, argv + 2);
    } else if (string_equals(command, "instructions")) {
        Options options = read_options(argv + 2, WORKLOADS);
        count_instructions(arena, &options);
    } else if (string_equals(command, "compile")) {
        Options options = read_options(argv + 2, WORKLOADS);
        time_compiling(arena, &options);
    } else if (string_equals(command, "run")) {
        Options options = read_options(argv + 2, ALL_WORKLOADS);
        succeeded = time_running(arena, &options);
    } else {
        Options options = read_options(argv + 1, WORKLOADS);
        succeeded = compare_engines(arena, &options);
    }
    arena_free(arena);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
