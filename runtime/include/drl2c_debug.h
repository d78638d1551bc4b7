/* Asking why, and tracing. Part of drl2c.h: include that. See docs/debugging.md. */
#ifndef DRL2C_DEBUG_H
#define DRL2C_DEBUG_H

/* NAME_debug_info, which `drl2c compile --debug-info` adds to a rule set. */
typedef struct drl_debug_info drl_debug_info;

/* One line of an explanation. What does not apply to it is NULL or 0. */
typedef struct drl_finding {
    const char *kind, *state; /* the manual lists their words */
    unsigned depth;           /* it belongs to the last one before it that is less deep */
    const char *text;         /* not terminated */
    size_t text_size;
    const char *rule, *file;
    int line;
    const char *source; /* a condition, constraint or value, as written */
    const char *variable;
    const void *object;             /* borrowed from the explanation */
    size_t number;                  /* of a logical fact */
    size_t facts, passing, matches; /* of a condition */
} drl_finding;

typedef struct drl_explanation {
    const char *text; /* every finding, indented, one a line */
    size_t count;
    const drl_finding *at;
} drl_explanation;

/* These answer for the state that the next fire would start from, and change nothing. The result
 * is yours to release; NULL on failure, which inside a callback is DRL_BUSY. */

/* The rules and facts that support a fact, or each fact of a type. */
const drl_explanation *drl_why(drl_engine *engine, const drl_debug_info *info, const void *fact);
const drl_explanation *drl_why_type(drl_engine *engine, const drl_debug_info *info,
                                    const drl_type *type);
/* What keeps a rule from firing. The name may also be a quest's, or "Quest.Stage". */
const drl_explanation *drl_why_not(drl_engine *engine, const drl_debug_info *info,
                                   const char *rule);

typedef enum drl_trace_kind {
    DRL_TRACE_FIRE,
    DRL_TRACE_MATCHED, /* follows a firing, for each fact of its match */
    DRL_TRACE_INSERT,
    DRL_TRACE_INSERT_LOGICAL,
    DRL_TRACE_MODIFY, /* or update; the fields may not have their new values yet */
    DRL_TRACE_DELETE,
    DRL_TRACE_WITHDRAW, /* of a logical fact that has lost its support */
    DRL_TRACE_EXPIRE
} drl_trace_kind;

typedef struct drl_trace_event {
    drl_trace_kind kind;
    const void *fact; /* borrowed; NULL for a firing */
    const char *rule; /* NULL if the host or the engine made the change */
    const char *file; /* of the rule or statement; NULL, and line 0, without debug info */
    int line;
} drl_trace_event;

/* It may read objects, but neither change nor query the engine. */
typedef void drl_trace_function(drl_engine *engine, const drl_trace_event *event, void *user);
/* Tells it of each firing and change. Both `info` and `tracer` may be NULL. */
drl_status drl_set_tracer(drl_engine *engine, const drl_debug_info *info,
                          drl_trace_function *tracer, void *user);

/* From now on each rule fires its matches in the opposite order. Call it before the first fire. */
drl_status drl_reverse_ties(drl_engine *engine);

#endif
