/* What a whole command takes, with the programs that it starts. */
#ifndef DRL2C_BENCH_COST_H
#define DRL2C_BENCH_COST_H

#include "base/arena.h"

typedef struct Cost {
    double elapsed, processor; /* seconds */
    double bytes;              /* of the largest process */
} Cost;

/* Both end the benchmark if the command fails. `words` end with NULL, and all output goes to `log`.
 */
void run_command(Arena *arena, const char *const words[], const char *log);
Cost cost_of(Arena *arena, const char *const words[], const char *log);

/* By elapsed time. Sorts them. */
Cost median_cost(Cost costs[], size_t count);

#endif
