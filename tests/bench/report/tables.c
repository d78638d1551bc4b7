#include "report/report.h"

#include <math.h>

static const char *absence(const Workload *workload, Contender contender)
{
    return contender == CLIPS && !workload->suits_clips ? "cannot" : "not run";
}

static void print_time(Arena *arena, const Figures *figures, Row row, Size size,
                       Contender contender)
{
    const Series *series = &figures->of[row.workload->id][size][contender];
    if (series->count == 0) {
        printf(" %s |", absence(row.workload, contender));
        return;
    }
    printf(" %s", time_text(arena, median_time(series, row.phase)));
    if (series->count > 1)
        printf(" ±%.0f%%", 100 * spread(series, row.phase));
    printf(" (%zu) |", series->count);
}

static void print_times(Arena *arena, const Figures *figures, Rows rows, Size size)
{
    printf("\n### Time at %s\n\n| Workload | For one |",
           size == USUAL ? "the usual size" : "ten times the size");
    for (Contender contender = DRL2C; contender < CONTENDERS; contender++)
        printf(" %s |", contenders[contender].title);
    puts("\n|---|---|--:|--:|--:|--:|--:|");
    for (size_t i = 0; i < rows.count; i++) {
        Row row = rows.at[i];
        printf("| %s | %s |", row.name, row.workload->rows[row.phase].operation);
        for (Contender contender = DRL2C; contender < CONTENDERS; contender++)
            print_time(arena, figures, row, size, contender);
        putchar('\n');
    }
}

static void print_ratios(Arena *arena, const Figures *figures, Rows rows)
{
    static const struct {
        Size size;
        Contender peer;
    } columns[] = {{USUAL, WARM_DROOLS},
                   {USUAL, COLD_DROOLS},
                   {USUAL, CLIPS},
                   {LARGE, WARM_DROOLS},
                   {LARGE, CLIPS}};
    puts(
        "\n### How many times as fast drl2c is\n\n"
        "| Workload | Drools, warm | Drools, cold | CLIPS | Drools, warm, at 10× | CLIPS at 10× |\n"
        "|---|--:|--:|--:|--:|--:|");
    for (size_t i = 0; i < rows.count; i++) {
        printf("| %s |", rows.at[i].name);
        for (size_t j = 0; j < COUNT_OF(columns); j++)
            printf(" %s |", number_text(arena, speedup(figures, rows.at[i], columns[j].size,
                                                       columns[j].peer)));
        putchar('\n');
    }
    printf("| **geometric mean** |");
    for (size_t j = 0; j < COUNT_OF(columns); j++)
        printf(" **%s** |",
               number_text(arena, mean_speedup(figures, rows, columns[j].size, columns[j].peer)));
    putchar('\n');
}

static void print_memory(Arena *arena, const Figures *figures)
{
    puts("\n### Peak memory, at the usual size / at ten times that\n\n"
         "| Workload | drl2c | Drools | Drools' live facts and matches | CLIPS | C by hand |\n"
         "|---|--:|--:|--:|--:|--:|");
    for (size_t i = 0; i < WORKLOADS; i++) {
        static const Contender columns[] = {DRL2C, COLD_DROOLS, WARM_DROOLS, CLIPS, BY_HAND};
        if (figures->of[i][USUAL][DRL2C].count == 0)
            continue;
        printf("| %s |", workloads[i].name);
        for (size_t j = 0; j < COUNT_OF(columns); j++) {
            double (*bytes_of)(const Series *) =
                columns[j] == WARM_DROOLS ? median_data_bytes : median_process_bytes;
            double usual = bytes_of(&figures->of[i][USUAL][columns[j]]);
            double large = bytes_of(&figures->of[i][LARGE][columns[j]]);
            if (isnan(usual))
                printf(" – |");
            else if (isnan(large))
                printf(" %s / – |", bytes_text(arena, usual));
            else
                printf(" %s / %s |", number_text(arena, usual / 1e6), bytes_text(arena, large));
        }
        putchar('\n');
    }
}

void print_tables(Arena *arena, const Figures *figures)
{
    Rows rows = measured_rows(arena, figures);
    print_ratios(arena, figures, rows);
    print_times(arena, figures, rows, USUAL);
    puts("\nEach is a median, with half the range of the runs and their number. Slow engines get "
         "fewer runs.");
    if (figures->of[rows.at[0].workload->id][LARGE][DRL2C].count > 0)
        print_times(arena, figures, rows, LARGE);
    print_memory(arena, figures);
}
