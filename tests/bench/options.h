/* What the command line asks of the benchmark. */
#ifndef DRL2C_BENCH_OPTIONS_H
#define DRL2C_BENCH_OPTIONS_H

#include "workloads/workloads.h"

typedef enum Contender {
    DRL2C,
    WARM_DROOLS,
    COLD_DROOLS,
    CLIPS,
    BY_HAND,
    CONTENDERS,
} Contender;

typedef struct Options {
    bool is_chosen[ALL_WORKLOADS], takes_part[CONTENDERS];
    double size; /* 1 is the usual */
    bool is_quick, is_full, omits_large;
    const char *chart;
} Options;

#endif
