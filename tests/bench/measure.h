/* Runs the workloads on all engines in turn, and checks that they agree. */
#ifndef DRL2C_BENCH_MEASURE_H
#define DRL2C_BENCH_MEASURE_H

#include "child.h"
#include "options.h"

enum {
    LEAST_RUNS = 3, /* at the usual size, unless each needs a new JVM */
    MOST_RUNS = 9,
    LARGE_FACTOR = 10,
};

typedef enum Size {
    USUAL,
    LARGE,
    SIZES,
} Size;

/* The runs of one workload at one size on one engine. There may be none. */
typedef struct Series {
    Sample at[MOST_RUNS];
    size_t count;
    double seconds; /* elapsed in all, with what is not timed */
} Series;

typedef struct Figures {
    Series of[WORKLOADS][SIZES][CONTENDERS];
    Series many_decisions;     /* drl2c with 5,000 rules */
    const char *why_no_drools; /* if it was asked for, and cannot run */
    bool disagrees;
} Figures;

typedef struct ContenderNames {
    const char *word; /* on the command line */
    const char *title;
} ContenderNames;

extern const ContenderNames contenders[CONTENDERS];

const Figures *measure(Arena *arena, const Options *options);

#endif
