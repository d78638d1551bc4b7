/* Times the drl2c command on generated rule sets, with a cache of its own. */
#include "cli/files.h"
#include "commands.h"
#include "cost.h"
#include "fail.h"
#include "report/report.h"

#include <math.h>
#include <stdlib.h>

#define FOLDER GENERATED_PATH "/compiling"

enum {
    SMALL = 10, /* rules */
    CHANGES = 5,
    CACHED_RUNS = 9,
};

/* What may still be called linear, for ten times the rules. */
#define MOST_GROWTH 13

typedef struct Kind {
    const char *name, *title;
    double goal; /* seconds from 5,000 rules to an executable */
} Kind;

static const Kind kinds[] = {
    {"decisions", "one-pattern rules of one shape", 5},
    {"patterns", "varied one-pattern rules", 5},
    {"joins", "varied join rules", 60},
};

static const char rules_path[] = FOLDER "/rules.drl";

static void generate(Arena *arena, const char *kind, double rules)
{
    const char *generator = PROGRAMS_PATH "/bench_rules";
    run_command(
        arena,
        (const char *[]){generator, kind, arena_printf(arena, "%.0f", rules), rules_path, NULL},
        FOLDER "/log");
}

static Cost cost_of_drl2c(Arena *arena, bool runs)
{
    const char *drl2c = PROGRAMS_PATH "/drl2c", *model = "-I" SOURCE_PATH "/rules";
    const char *output = runs ? NULL : "-o" FOLDER "/output";
    return cost_of(
        arena, (const char *[]){drl2c, runs ? "run" : "compile", rules_path, model, output, NULL},
        FOLDER "/log");
}

static Cost print_cost(Arena *arena, const char *command, const char *rules, Cost cost)
{
    printf("| %s | %s | %s | %s | %s |\n", command, rules, time_text(arena, 1e9 * cost.elapsed),
           time_text(arena, 1e9 * cost.processor), bytes_text(arena, cost.bytes));
    return cost;
}

static Cost cost_after_a_change(Arena *arena)
{
    const char *rules = read_file(arena, rules_path);
    Cost costs[CHANGES];
    for (int i = 0; i < CHANGES; i++) {
        if (!rules ||
            !write_file(rules_path, arena_printf(arena,
                                                 "%s\nrule \"new\" when $o : Order( age > "
                                                 "%d ) then delete( $o ); end\n",
                                                 rules, i)))
            fail("cannot change %s", rules_path);
        costs[i] = cost_of_drl2c(arena, true);
    }
    return median_cost(costs, CHANGES);
}

static Cost cost_when_cached(Arena *arena)
{
    Cost costs[CACHED_RUNS];
    for (int i = 0; i < CACHED_RUNS; i++)
        costs[i] = cost_of_drl2c(arena, true);
    return median_cost(costs, CACHED_RUNS);
}

static const char *title_of(Arena *arena, const Kind *kind, double rules)
{
    return arena_printf(arena, "%s %s", number_text(arena, rules), kind->title);
}

typedef struct KindCosts {
    Cost to_executable, to_c[SIZES];
} KindCosts;

static KindCosts time_kind(Arena *arena, const Kind *kind, double rules)
{
    KindCosts costs;
    generate(arena, kind->name, SMALL);
    cost_of_drl2c(arena, true); /* caches the parts of the runtime that this kind needs */
    generate(arena, kind->name, rules);
    costs.to_executable =
        print_cost(arena, "`run`", title_of(arena, kind, rules), cost_of_drl2c(arena, true));
    costs.to_c[USUAL] =
        print_cost(arena, "`compile`", title_of(arena, kind, rules), cost_of_drl2c(arena, false));
    generate(arena, kind->name, rules * LARGE_FACTOR);
    costs.to_c[LARGE] = print_cost(arena, "`compile`", title_of(arena, kind, rules * LARGE_FACTOR),
                                   cost_of_drl2c(arena, false));
    return costs;
}

static void print_kind_targets(Arena *arena, const Kind *kind, double rules, const KindCosts *costs)
{
    const Cost *large = &costs->to_c[LARGE];
    print_at_most(arena, arena_printf(arena, "%s, to an executable", title_of(arena, kind, rules)),
                  costs->to_executable.elapsed, kind->goal, " s");
    print_at_most(arena,
                  arena_printf(arena, "%s, to C", title_of(arena, kind, rules * LARGE_FACTOR)),
                  large->elapsed, 5, " s");
    print_at_most(arena, "its memory", large->bytes / 1e6, 500, " MB");
    print_at_most(arena, "its CPU time over that for a tenth of the rules",
                  large->processor / costs->to_c[USUAL].processor, MOST_GROWTH, "×");
}

void time_compiling(Arena *arena, const Options *options)
{
    remove_tree(arena, FOLDER);
    if (!make_folders(arena, FOLDER "/cache", 0700) || setenv("DRL2C_CACHE", FOLDER "/cache", 1))
        fail("cannot make %s", FOLDER);

    puts("| Command | Rules | Elapsed | CPU | Peak memory |\n|---|---|--:|--:|--:|");
    const char *small = arena_printf(arena, "%d varied join rules", SMALL);
    generate(arena, "joins", SMALL);
    print_cost(arena, "`run`, with an empty cache", small, cost_of_drl2c(arena, true));
    Cost changed = print_cost(arena, "`run`, after a change", small, cost_after_a_change(arena));
    Cost cached = print_cost(arena, "`run`, cached", small, cost_when_cached(arena));

    double rules = ceil(5000 * options->size);
    KindCosts costs[COUNT_OF(kinds)];
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        costs[i] = time_kind(arena, &kinds[i], rules);

    begin_targets();
    print_at_most(arena, "`run` after a change", changed.elapsed, 1, " s");
    print_at_most(arena, "`run` when cached", 1000 * cached.elapsed, 30, " ms");
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        print_kind_targets(arena, &kinds[i], rules, &costs[i]);
    remove_tree(arena, FOLDER);
}
