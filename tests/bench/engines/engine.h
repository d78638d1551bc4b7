/* What the benchmark asks of an engine in its own process. A process runs one workload once, so an
 * engine keeps its state in static variables, and frees nothing. */
#ifndef DRL2C_BENCH_ENGINE_H
#define DRL2C_BENCH_ENGINE_H

#include "workloads/random.h"
#include "workloads/workloads.h"

typedef struct Setup {
    const Workload *workload;
    const Inputs *inputs;
    void **slots; /* room for the facts that steps keep */
} Setup;

typedef struct Engine {
    /* Loads the rules. */
    void (*open)(const Setup *setup);
    /* The timed part. */
    void (*perform)(const Step *steps, const Step *end);
    /* Notes both fields of each fact of the workload's derived type. */
    void (*list_derived)(void);
} Engine;

extern const Engine with_drl2c, with_clips;
extern const Engine *const by_hand[WORKLOADS];

/* The results of a phase, in a form that does not depend on their order. */
typedef struct Tally {
    uint64_t results, checksum, firings;
} Tally;

extern Tally tally;

static inline void note_result(int64_t first, int64_t second)
{
    tally.results++;
    tally.checksum += mix((uint64_t)first << 32 ^ (uint64_t)second);
}

#endif
