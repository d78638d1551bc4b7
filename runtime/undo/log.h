/* The inside of the trail: a stack of steps, each of which says how to undo one change. */
#ifndef DRL_UNDO_LOG_H
#define DRL_UNDO_LOG_H

#include "../core/matching.h"

typedef enum drl_undo_kind {
    DRL_UNDO_BYTE,
    DRL_UNDO_2_BYTES,
    DRL_UNDO_4_BYTES,
    DRL_UNDO_8_BYTES,
    DRL_UNDO_MEMBER,
    DRL_UNDO_CHAINED,
    DRL_UNDO_INDEXED,
    DRL_UNDO_UNINDEXED,
    DRL_UNDO_TAKEN,
    DRL_UNDO_HELD,
    /* A commit has work to do for these. */
    DRL_UNDO_HEADER,
    DRL_UNDO_GIVEN,
    DRL_UNDO_LET_GO,
    DRL_UNDO_OWNER, /* counted, so that what was written to is still there for the undoing */
    DRL_UNDO_EFFECT
} drl_undo_kind;

typedef struct drl_undo_step {
    void *place;
    uint32_t kind;   /* a drl_undo_kind */
    uint32_t number; /* a hash, or a header's flags */
    union {
        uint64_t bytes;
        void *pointer;
        size_t size;
        drl_effect *effect;
    } old;
} drl_undo_step;

typedef struct drl_log_page {
    struct drl_log_page *older, *newer;
    size_t capacity;
    drl_undo_step steps[];
} drl_log_page;

typedef struct drl_log_place {
    drl_log_page *page;
    drl_undo_step *next;
} drl_log_place;

typedef struct drl_undo_log {
    drl_trail hooks; /* first: engine->trail points here */
    drl_log_place top;
    drl_undo_step *end;  /* of the top page */
    drl_log_page *first; /* the others follow; those above the top are kept for reuse */
    drl_log_page *spare; /* for the way out of an abandoned call; it is never among the others */
    struct drl_level *level;
    size_t allowance; /* for how many more steps pages may be taken */
} drl_undo_log;

static inline drl_undo_log *drl_log_of(const drl_engine *engine)
{
    return (drl_undo_log *)engine->trail;
}

/* Gives the engine an empty trail, but for the hooks of calls. False on a fault. */
bool drl_start_log(drl_engine *engine);
/* Undoes the steps above this place. */
void drl_unwind_log(drl_engine *engine, drl_log_place to);
/* Makes the steps that are left final, and takes the trail away. */
void drl_end_log(drl_engine *engine);

/* Turns to the next page, abandoning the call if there is no room for one. */
void drl_turn_page(drl_engine *engine);
/* The hooks that put steps on the trail. */
extern const drl_trail drl_logging_hooks;
void drl_keep_host_call(drl_engine *engine, drl_effect *call, const void *arguments, size_t size,
                        size_t references);

#endif
