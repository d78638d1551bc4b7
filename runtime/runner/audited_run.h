/* One run of a script in an audit, and the checks on it. */
#ifndef DRL_RUNNER_AUDITED_RUN_H
#define DRL_RUNNER_AUDITED_RUN_H

#include "audited_heap.h"
#include "session.h"

/* How many allocations fail, from the chosen one on. */
typedef enum drl_shortage {
    DRL_SHORT_ONCE,
    DRL_SHORT_FOR_COMMAND,
    DRL_SHORT_FOR_GOOD,
    DRL_SHORTAGE_COUNT
} drl_shortage;

/* What a line of the script leads to when no allocation fails. */
typedef struct drl_usual_reply {
    drl_buffer whole, error;
    drl_status status;
} drl_usual_reply;

typedef struct drl_auditor {
    const drl_model *model;
    drl_settings settings;
    drl_audited_heap heap;
    drl_buffer *commands;
    drl_usual_reply *replies;
    size_t line_count;
    size_t idle_size; /* what an engine uses that holds nothing */
    bool takes_detours, asks_questions;
    bool has_replies, has_errors, has_findings;

    /* The run under way */
    size_t failing; /* the first allocation that fails, or 0 */
    drl_shortage shortage;
    bool is_comparable;
    /* The longest shortage that would have made the same run, as it would have met no more
     * allocations. */
    drl_shortage stands_for;
} drl_auditor;

/* Says it on standard error, with the allocation that is failing. */
void drl_report_finding(drl_auditor *self, const char *format, ...) DRL_PRINTF_LIKE(2, 3);
/* Before a run, or during one that has not come to that allocation. 0 is for none. */
void drl_plan_failure(drl_auditor *self, size_t failing, drl_shortage shortage);
/* The first run prints its replies and keeps them, and the others are compared with it. */
void drl_run_audited(drl_auditor *self);

#endif
