#include "report/report.h"

#include <math.h>

/* One engine at one size. */
typedef struct Column {
    Size size;
    Contender contender;
    const char *title;
} Column;

typedef VEC(Column) Columns;

/* Unless it has no figures. `title` is NULL for the engine's own. */
static void add_column(Arena *arena, Columns *columns, const Figures *figures, Column column)
{
    bool has_figures = false;
    for (size_t i = 0; i < WORKLOADS; i++)
        has_figures |= figures->of[i][column.size][column.contender].count > 0;
    if (!column.title)
        column.title = contenders[column.contender].title;
    if (has_figures)
        PUSH(arena, *columns, column);
}

static void begin_table(const char *title, bool names_operations, Columns columns)
{
    printf("\n### %s\n\n| Workload |%s", title, names_operations ? " For one |" : "");
    for (size_t i = 0; i < columns.count; i++)
        printf(" %s |", columns.at[i].title);
    printf("\n|---|%s", names_operations ? "---|" : "");
    for (size_t i = 0; i < columns.count; i++)
        printf("--:|");
    putchar('\n');
}

static void print_time(Arena *arena, const Series *series, size_t phase)
{
    printf(" %s", time_text(arena, median_time(series, phase)));
    if (series->count > 1)
        printf(" ±%.0f%% (%zu)", 100 * spread(series, phase), series->count);
    printf(" |");
}

static void print_times(Arena *arena, const Figures *figures, Rows rows, Size size)
{
    Columns columns = {0};
    for (Contender contender = DRL2C; contender < CONTENDERS; contender++)
        add_column(arena, &columns, figures, (Column){size, contender, NULL});
    if (columns.count == 0)
        return;
    begin_table(size == USUAL ? "Time at the usual size" : "Time at ten times the size", true,
                columns);
    for (size_t i = 0; i < rows.count; i++) {
        Row row = rows.at[i];
        printf("| %s | %s |", row.name, row.workload->rows[row.phase].operation);
        for (size_t j = 0; j < columns.count; j++)
            print_time(arena, &figures->of[row.workload->id][size][columns.at[j].contender],
                       row.phase);
        putchar('\n');
    }
}

static void print_ratios(Arena *arena, const Figures *figures, Rows rows)
{
    static const Column all[] = {{USUAL, WARM_DROOLS, NULL},
                                 {USUAL, COLD_DROOLS, NULL},
                                 {USUAL, CLIPS, NULL},
                                 {LARGE, WARM_DROOLS, "Drools, warm, at 10×"},
                                 {LARGE, CLIPS, "CLIPS at 10×"}};
    Columns columns = {0};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        add_column(arena, &columns, figures, all[i]);
    if (columns.count == 0)
        return;
    begin_table("How many times as fast drl2c is", false, columns);
    for (size_t i = 0; i < rows.count; i++) {
        printf("| %s |", rows.at[i].name);
        for (const Column *column = columns.at; column < columns.at + columns.count; column++)
            printf(" %s |", number_text(arena, speedup(figures, rows.at[i], column->size,
                                                       column->contender)));
        putchar('\n');
    }
    printf("| **geometric mean** |");
    for (const Column *column = columns.at; column < columns.at + columns.count; column++)
        printf(" **%s** |",
               number_text(arena, mean_speedup(figures, rows, column->size, column->contender)));
    putchar('\n');
}

static void print_bytes(Arena *arena, const Figures *figures, size_t workload, Contender contender)
{
    double large = median_process_bytes(&figures->of[workload][LARGE][contender]);
    printf(" %s", number_text(
                      arena, median_process_bytes(&figures->of[workload][USUAL][contender]) / 1e6));
    if (!isnan(large))
        printf(" / %s", number_text(arena, large / 1e6));
    printf(" |");
}

static void print_memory(Arena *arena, const Figures *figures)
{
    static const Column all[] = {{USUAL, DRL2C, NULL},
                                 {USUAL, COLD_DROOLS, "Drools"},
                                 {USUAL, CLIPS, NULL},
                                 {USUAL, BY_HAND, NULL}};
    Columns columns = {0};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        add_column(arena, &columns, figures, all[i]);
    begin_table("Peak memory in MB, at the usual size / at ten times that", false, columns);
    for (size_t i = 0; i < WORKLOADS; i++) {
        if (figures->of[i][USUAL][DRL2C].count == 0)
            continue;
        printf("| %s |", workloads[i].name);
        for (size_t j = 0; j < columns.count; j++)
            print_bytes(arena, figures, i, columns.at[j].contender);
        putchar('\n');
    }
}

void print_tables(Arena *arena, const Figures *figures)
{
    Rows rows = measured_rows(arena, figures);
    print_ratios(arena, figures, rows);
    print_times(arena, figures, rows, USUAL);
    puts("\nEach is one run, or a median with half the range of the runs and their number. A dash "
         "is a feature that the engine lacks.");
    print_times(arena, figures, rows, LARGE);
    print_memory(arena, figures);
}
