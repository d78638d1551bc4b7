/* One run of one workload on one engine, in this process. */
#ifndef DRL2C_BENCH_ONCE_H
#define DRL2C_BENCH_ONCE_H

#include "engines/engine.h"

/* Prints a line for each phase, which child.c reads. The Drools host prints the same. */
void run_once(const Workload *workload, const Engine *engine, double size);

#endif
