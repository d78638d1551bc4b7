/* What a random program may have of docs/time.md. Times are a few milliseconds, so that their
 * boundaries are met often. */
#ifndef DRL2C_RANDOM_MODEL_TIME_H
#define DRL2C_RANDOM_MODEL_TIME_H

#include <stdbool.h>

enum {
    FOR_EVER = 1 << 28, /* beyond any time of a program, and safe to add to itself */
    MAX_BOUNDS = 4,
    ENTRY_POINTS = 2 /* the default one and one on the side */
};

typedef enum RoleFlag {
    IS_EVENT = 1,
    HAS_TIMESTAMP = 2, /* its `id` */
    HAS_DURATION = 4,  /* its `b` */
    HAS_EXPIRY = 8,
    EXPIRES_SOFTLY = 16,
} RoleFlag;

/* The annotations of a type. Sub has those of A. */
typedef struct Role {
    unsigned flags;
    int expiry;
} Role;

typedef enum StreamFlag {
    ON_THE_SIDE = 1,
    IN_TIME_WINDOW = 2,
    IN_LENGTH_WINDOW = 4,
    IN_DECLARED_WINDOW = 8, /* together with one of the two */
} StreamFlag;

/* Where a pattern's facts come from. */
typedef struct Stream {
    unsigned flags;
    int size; /* of the window */
} Stream;

/* From INCLUDES on, every second one is the one before it with the sides swapped. */
typedef enum Relation {
    AFTER,
    BEFORE,
    COINCIDES,
    DURING,
    INCLUDES,
    STARTS,
    STARTED_BY,
    FINISHES,
    FINISHED_BY,
    MEETS,
    MET_BY,
    OVERLAPS,
    OVERLAPPED_BY,
    RELATION_COUNT
} Relation;

typedef struct Temporal {
    Relation relation;
    bool is_negated;
    int count;
    int bounds[MAX_BOUNDS]; /* FOR_EVER is `*` */
} Temporal;

typedef enum TimerFlag {
    HAS_TIMER = 1,
    HAS_PERIOD = 2,
    HAS_REPEAT_LIMIT = 4,
    READS_THE_MATCH = 8, /* the delay is `a` and the period `b` of the fact in `slot` */
} TimerFlag;

typedef struct Timer {
    unsigned flags;
    int delay, period, repeat_limit, slot;
} Timer;

static inline int earlier_of(int a, int b)
{
    return a < b ? a : b;
}

static inline int later_of(int a, int b)
{
    return a > b ? a : b;
}

static inline bool has_window(Stream stream)
{
    return stream.flags & (IN_TIME_WINDOW | IN_LENGTH_WINDOW);
}

static inline bool has_declared_window(Stream stream)
{
    return has_window(stream) && (stream.flags & IN_DECLARED_WINDOW);
}

#endif
