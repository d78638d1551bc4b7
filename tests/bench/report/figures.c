#include "report/figures.h"

#include <math.h>
#include <stdlib.h>

Rows measured_rows(Arena *arena, const Figures *figures)
{
    Rows rows = {0};
    for (size_t i = 0; i < WORKLOADS; i++) {
        for (size_t phase = 0; phase < MOST_PHASES; phase++) {
            const char *name = workloads[i].rows[phase].name;
            if (name && figures->of[i][USUAL][DRL2C].count > 0)
                PUSH(arena, rows, (Row){&workloads[i], phase, name});
        }
    }
    return rows;
}

static int compare_numbers(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double median(double values[], size_t count)
{
    if (count == 0)
        return NAN;
    qsort(values, count, sizeof *values, compare_numbers);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

double median_time(const Series *series, size_t phase)
{
    double times[MOST_RUNS];
    for (size_t i = 0; i < series->count; i++)
        times[i] = series->at[i].nanoseconds[phase];
    return median(times, series->count);
}

double spread(const Series *series, size_t phase)
{
    double least = INFINITY, most = 0;
    for (size_t i = 0; i < series->count; i++) {
        least = fmin(least, series->at[i].nanoseconds[phase]);
        most = fmax(most, series->at[i].nanoseconds[phase]);
    }
    return (most - least) / 2 / median_time(series, phase);
}

static double median_bytes(const Series *series, bool is_of_process)
{
    double sizes[MOST_RUNS];
    for (size_t i = 0; i < series->count; i++)
        sizes[i] = is_of_process ? series->at[i].process_bytes : series->at[i].data_bytes;
    double bytes = median(sizes, series->count);
    return bytes > 0 ? bytes : NAN;
}

double median_data_bytes(const Series *series)
{
    return median_bytes(series, false);
}

double median_process_bytes(const Series *series)
{
    return median_bytes(series, true);
}

double speedup(const Figures *figures, Row row, Size size, Contender peer)
{
    const Series *all = figures->of[row.workload->id][size];
    return median_time(&all[peer], row.phase) / median_time(&all[DRL2C], row.phase);
}

double mean_speedup(const Figures *figures, Rows rows, Size size, Contender peer)
{
    double sum = 0, count = 0;
    for (size_t i = 0; i < rows.count; i++) {
        double ratio = speedup(figures, rows.at[i], size, peer);
        if (!isnan(ratio)) {
            sum += log(ratio);
            count++;
        }
    }
    return count > 0 ? exp(sum / count) : NAN;
}

static const char *with_commas(Arena *arena, long whole)
{
    return whole < 1000
               ? arena_printf(arena, "%ld", whole)
               : arena_printf(arena, "%s,%03ld", with_commas(arena, whole / 1000), whole % 1000);
}

const char *number_text(Arena *arena, double number)
{
    if (!isfinite(number))
        return "–";
    if (number >= 9.95)
        return with_commas(arena, lround(number));
    return arena_printf(arena, number >= 0.995 ? "%.1f" : "%.2f", number);
}

const char *time_text(Arena *arena, double nanoseconds)
{
    static const char *const units[] = {"ns", "µs", "ms", "s"};
    size_t unit = 0;
    for (; unit + 1 < COUNT_OF(units) && nanoseconds >= (unit == 0 ? 1e5 : 1e3); unit++)
        nanoseconds /= 1000;
    return isnan(nanoseconds)
               ? "–"
               : arena_printf(arena, "%s %s", number_text(arena, nanoseconds), units[unit]);
}

const char *bytes_text(Arena *arena, double bytes)
{
    return isnan(bytes) ? "–" : arena_printf(arena, "%s MB", number_text(arena, bytes / 1e6));
}
