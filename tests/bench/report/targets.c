/* What drl2c aims at, and whether it got there. */
#include "report/report.h"

#include <math.h>

enum {
    LEAST_LEAD = 5 /* times as fast as CLIPS, below which the benchmark fails */
};

/* Times as fast as CLIPS, by phase. */
static const double goals_against_clips[WORKLOADS][MOST_PHASES] = {
    [DECISIONS] = {40}, [ORDERS] = {25, 20}, [CLOSURE] = {15, 8},
    [SEATING] = {60},   [ACCESS] = {15, 15}, [TRIANGLES] = {15, 15},
};

void begin_targets(void)
{
    puts("\n| Target | Goal | Measured | Verdict |\n|---|--:|--:|---|");
}

static void print_target(Arena *arena, const char *what, double value, const char *goal,
                         const char *unit, bool is_met)
{
    printf("| %s | %s%s | %s%s | %s |\n", what, goal, unit, number_text(arena, value),
           isnan(value) ? "" : unit,
           isnan(value) ? "not measured"
           : is_met     ? "met"
                        : "**missed**");
}

void print_at_least(Arena *arena, const char *what, double value, double goal, const char *unit)
{
    print_target(arena, what, value, arena_printf(arena, "≥ %g", goal), unit, value >= goal);
}

void print_at_most(Arena *arena, const char *what, double value, double goal, const char *unit)
{
    print_target(arena, what, value, arena_printf(arena, "≤ %g", goal), unit, value <= goal);
}

/* The lowest of some ratios, and whose it is. */
typedef struct Worst {
    double ratio;
    const char *name;
} Worst;

static void keep_worst(Worst *worst, double ratio, const char *name)
{
    if (!isnan(ratio) && (isnan(worst->ratio) || ratio < worst->ratio))
        *worst = (Worst){ratio, name};
}

static void print_targets_against_drools(Arena *arena, const Figures *figures, Rows rows)
{
    Worst speed = {NAN, "none"}, memory = {NAN, "none"};
    for (size_t i = 0; i < rows.count; i++) {
        const Series *all = figures->of[rows.at[i].workload->id][USUAL];
        keep_worst(&speed, speedup(figures, rows.at[i], USUAL, WARM_DROOLS), rows.at[i].name);
        keep_worst(&memory,
                   median_process_bytes(&all[COLD_DROOLS]) / median_process_bytes(&all[DRL2C]),
                   rows.at[i].workload->name);
    }
    print_at_least(arena, "against warm Drools, geometric mean",
                   mean_speedup(figures, rows, USUAL, WARM_DROOLS), 10, "×");
    print_at_least(arena, arena_printf(arena, "against warm Drools, at worst (%s)", speed.name),
                   speed.ratio, 4, "×");
    print_at_least(arena,
                   arena_printf(arena, "Drools' memory over drl2c's, at worst (%s)", memory.name),
                   memory.ratio, 10, "×");
}

static void print_bytes_a_fact(Arena *arena, const Figures *figures)
{
    for (Size size = USUAL; size < SIZES; size++) {
        const Series *series = &figures->of[ORDERS][size][DRL2C];
        if (series->count == 0)
            continue;
        double facts = series->at[0].operations[0];
        print_at_most(
            arena,
            arena_printf(arena, "bytes a fact on orders, among %s", number_text(arena, facts)),
            median_data_bytes(series) / facts, 128, "");
    }
}

static void print_many_decisions(Arena *arena, const Figures *figures)
{
    double few = median_time(&figures->of[DECISIONS][USUAL][DRL2C], 0);
    double many = median_time(&figures->many_decisions, 0);
    if (!isnan(few))
        print_at_most(arena,
                      arena_printf(arena, "a request with 5,000 rules (%s) over one with 200 (%s)",
                                   time_text(arena, many), time_text(arena, few)),
                      many / few, 3, "×");
}

void print_targets(Arena *arena, const Figures *figures)
{
    Rows rows = measured_rows(arena, figures);
    puts("\n### Targets");
    begin_targets();
    for (size_t i = 0; i < rows.count; i++) {
        double goal = goals_against_clips[rows.at[i].workload->id][rows.at[i].phase];
        if (goal > 0)
            print_at_least(arena, arena_printf(arena, "against CLIPS, %s", rows.at[i].name),
                           speedup(figures, rows.at[i], USUAL, CLIPS), goal, "×");
    }
    print_targets_against_drools(arena, figures, rows);
    print_bytes_a_fact(arena, figures);
    print_many_decisions(arena, figures);
}

static double whole_time(const Series *series)
{
    double nanoseconds = 0;
    for (size_t phase = 0; phase < MOST_PHASES; phase++)
        nanoseconds += median_time(series, phase) * series->at[0].operations[phase];
    return nanoseconds;
}

bool check_least_lead(Arena *arena, const Figures *figures)
{
    bool holds = true;
    for (WorkloadId id = DECISIONS; id <= CLOSURE; id++) {
        const Series *all = figures->of[id][USUAL];
        if (all[CLIPS].count == 0)
            continue;
        double lead = whole_time(&all[CLIPS]) / whole_time(&all[DRL2C]);
        printf("On %s as a whole, drl2c is %s times as fast as CLIPS: %s %d.\n", workloads[id].name,
               number_text(arena, lead), lead >= LEAST_LEAD ? "at least" : "less than", LEAST_LEAD);
        holds &= lead >= LEAST_LEAD;
    }
    return holds;
}
