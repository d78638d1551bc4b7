/* A program that runs workloads for this one, and its reports. */
#ifndef DRL2C_BENCH_CHILD_H
#define DRL2C_BENCH_CHILD_H

#include "engines/engine.h"

#include <stdio.h>
#include <sys/types.h>

typedef struct Child {
    const char *name;
    pid_t process;
    FILE *input, *output;
} Child;

/* One run of a workload. */
typedef struct Sample {
    double operations[MOST_PHASES];
    double nanoseconds[MOST_PHASES]; /* for one operation */
    Tally tallies[MOST_PHASES];
    double data_bytes;    /* the most that the engine added to its process; 0 for Drools */
    double process_bytes; /* the peak resident size, without the inputs */
} Sample;

/* These end the benchmark if the child fails. `words` end with NULL. */
Child start_child(const char *const words[]);
/* Up to an empty line, or the end of its output. */
Sample read_sample(Child *child);
void finish_child(Child *child);

/* Elapsed, from an arbitrary start. */
double seconds_now(void);

#endif
