/* Runs a pattern that is compiled at run time. Positions are in bytes. */
#ifndef DRL_REGEX_MACHINE_H
#define DRL_REGEX_MACHINE_H

#include "../core/object.h"
#include "pattern.h"

typedef enum drl_extent {
    DRL_MATCH_ANYWHERE,
    DRL_MATCH_PREFIX,
    DRL_MATCH_WHOLE
} drl_extent;

/* The paths being followed, best first. Each is its step and then its groups. */
typedef struct drl_threads {
    int32_t *at;
    size_t count;
} drl_threads;

typedef struct drl_machine {
    drl_engine *engine;
    drl_pattern pattern;
    const char *text;
    int32_t size;
    int32_t *groups; /* of the last match: where each starts and ends, or -1 */

    size_t slot_count, word_count;
    int32_t *path;    /* the groups of the path being extended */
    int32_t *visited; /* for each step, the last position at which a path came to it */
    int32_t *stack;
    drl_threads threads[2];
} drl_machine;

/* Compiles into the engine's memory, which drl_pattern_close() gives back even after a fault. */
bool drl_pattern_open(drl_engine *engine, drl_pattern *pattern, const char *regex);
void drl_pattern_close(drl_engine *engine, drl_pattern *pattern);

/* False on a fault. It must be closed either way. Without `keeps_groups` only group 0 is found. */
bool drl_machine_open(drl_engine *engine, drl_machine *machine, const char *regex, const char *text,
                      bool keeps_groups);
void drl_machine_close(drl_machine *machine);
/* Finds the match that Java's backtracking would. */
bool drl_machine_run(drl_machine *machine, int32_t from, drl_extent extent);

#endif
