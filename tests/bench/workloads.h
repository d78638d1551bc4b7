/* The workloads' inputs, and what each engine must do with them. docs/performance.md describes
 * them. */
#ifndef DRL2C_BENCH_WORKLOADS_H
#define DRL2C_BENCH_WORKLOADS_H

#include "base/arena.h"

#include <stdint.h>

enum {
    REGIONS = 10,
    MOST_NUMBERS = 3, /* in a fact */
};

typedef struct Request {
    int region, product, amount, age;
} Request;

typedef enum FactKind {
    CUSTOMER,
    ORDER,
    LINE,
    HOLD,
    FACT_KINDS,
} FactKind;

/* The fields are in the order of orders.drl. */
typedef struct OrderFact {
    FactKind kind;
    int fields[MOST_NUMBERS];
} OrderFact;

/* An order and its new priority, which is never the one it has. */
typedef struct Change {
    int order, customer, priority;
} Change;

typedef struct Inputs {
    const char *regions[REGIONS];
    VEC(Request) requests;
    VEC(OrderFact) facts;
    size_t order_count;
    VEC(Change) changes;
    int nodes; /* of a chain */
} Inputs;

/* The same on every run. */
Inputs make_decisions(Arena *arena, size_t requests);
Inputs make_orders(Arena *arena, size_t facts, size_t changes);

/* One timed part of a workload, and a summary of its results that does not depend on their order.
 */
typedef struct Phase {
    double seconds;
    uint64_t count, checksum;
} Phase;

void start_phase(Phase *phase);
void stop_phase(Phase *phase);
void note_result(Phase *phase, int64_t first, int64_t second);

/* Exits if an engine reports a failure. */
void require(bool succeeded, const char *what);

typedef enum Workload {
    DECISIONS, /* one phase: insert, fire and delete each request */
    ORDERS,    /* two: insert all and fire; change an order and fire, for each change */
    CLOSURE,   /* two: insert the edges and fire; delete them and fire */
    WORKLOADS,
} Workload;

typedef void Runner(const Inputs *inputs, Phase phases[]);

extern Runner *const with_drl2c[WORKLOADS];
extern Runner *const with_clips[WORKLOADS];

#endif
