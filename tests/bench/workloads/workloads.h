/* Each workload is a list of steps, which every engine carries out. Their rules are in ../rules,
 * and docs/performance.md describes them. */
#ifndef DRL2C_BENCH_WORKLOADS_H
#define DRL2C_BENCH_WORKLOADS_H

#include "base/arena.h"

#include <stdint.h>

enum {
    MOST_FIELDS = 4,
    MOST_TYPES = 4,
    MOST_PHASES = 4,
    NO_SLOT = -1,
};

typedef enum WorkloadId {
    DECISIONS,
    ORDERS,
    CLOSURE,
    SEATING,
    SUMS,
    RANGES,
    WINDOW,
    ACCESS,
    TRIANGLES,
    WORKLOADS, /* so many have a host for each engine; the rest are only for `bench run` */
    COUSINS = WORKLOADS,
    ALIASES,
    ALL_WORKLOADS,
} WorkloadId;

/* The types that steps name, by workload. */
enum {
    REQUEST
};
enum {
    CUSTOMER,
    ORDER,
    LINE,
    HOLD
};
enum {
    EDGE
};
enum {
    GUEST,
    TABLE,
    CONTEXT
};
enum {
    ACCOUNT,
    CHARGE
};
enum {
    BAND,
    OFFER
};
enum {
    SENSOR,
    READING
};
enum {
    MEMBER,
    SUBTEAM,
    GRANT,
    SUSPENSION
};
enum {
    PAYMENT
};
enum {
    FAMILY
};
enum {
    ALLOCATION,
    COPY,
    LOAD,
    STORE
};

/* The Drools host knows these by number. */
typedef enum Action {
    INSERT,  /* and keep the fact in the slot, if there is one */
    MODIFY,  /* the fact in the slot. All its fields are given, and only the last differs */
    DELETE,  /* the fact in the slot, whose fields are given */
    TRY,     /* insert, fire and delete */
    ADVANCE, /* the clock, by the first field */
} Action;

typedef struct Step {
    uint8_t action, type;
    bool fires; /* afterwards */
    int32_t slot;
    int32_t fields[MOST_FIELDS]; /* in the order declared; a string is its place in `names` */
} Step;

typedef struct Phase {
    VEC(Step) steps;
    size_t operations; /* what its time is divided by */
} Phase;

typedef struct Inputs {
    Phase phases[MOST_PHASES];
    size_t phase_count;
    Strings names;
    int slots;
    int ids; /* above every number that names something, for the arrays of hand-written C */
} Inputs;

typedef struct FactType {
    const char *name;
    unsigned string_fields; /* a bit for each */
} FactType;

typedef struct Workload {
    WorkloadId id;
    bool suits_clips;
    const char *name;
    /* The same on every run. A size of 1 is the usual one. */
    Inputs (*make_inputs)(Arena *arena, double size);
    /* Of each phase: its name, and what one operation is. NULL for one that only prepares. */
    struct {
        const char *name, *operation;
    } rows[MOST_PHASES];
    FactType types[MOST_TYPES];
    /* The type of the logical facts that are its results, listed after each phase; or NULL. */
    const char *derived;
} Workload;

extern const Workload workloads[ALL_WORKLOADS];

#endif
