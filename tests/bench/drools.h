/* Drools, through the host in tests/oracle/bench. */
#ifndef DRL2C_BENCH_DROOLS_H
#define DRL2C_BENCH_DROOLS_H

#include "child.h"

/* Builds the host and the rules, where they are out of date. Gives why it cannot, or NULL. */
const char *build_for_drools(Arena *arena);

/* A file of the workload's steps, for the host. The caller removes it. */
const char *write_steps(Arena *arena, const Workload *workload, double size);

/* A new JVM with the workload's rules, set up for speed or for little memory. */
Child start_drools(const Workload *workload, bool is_for_speed);
Sample run_on_drools(Child *drools, const char *steps);

/* One cold run, printed as run_once() would. */
void run_once_on_drools(Arena *arena, const Workload *workload, double size);

#endif
