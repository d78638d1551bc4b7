/* Medians and ratios of what was measured, and how numbers are written. NAN is what was not. */
#ifndef DRL2C_BENCH_FIGURES_H
#define DRL2C_BENCH_FIGURES_H

#include "measure.h"

/* A phase that is shown. */
typedef struct Row {
    const Workload *workload;
    size_t phase;
    const char *name;
} Row;

typedef VEC(Row) Rows;

Rows measured_rows(Arena *arena, const Figures *figures);

/* Sorts them. */
double median(double values[], size_t count);
double median_time(const Series *series, size_t phase);
/* Half the distance from the fastest run to the slowest, as a share of the median. */
double spread(const Series *series, size_t phase);
double median_data_bytes(const Series *series);
double median_process_bytes(const Series *series);

/* How many times as fast drl2c is. */
double speedup(const Figures *figures, Row row, Size size, Contender peer);
/* The geometric mean over the rows that the peer ran. */
double mean_speedup(const Figures *figures, Rows rows, Size size, Contender peer);

/* Two or three digits, with commas between thousands; a dash for NAN. */
const char *number_text(Arena *arena, double number);
const char *time_text(Arena *arena, double nanoseconds);
const char *bytes_text(Arena *arena, double bytes);

#endif
