/* The constant tables of a rule set that has events, entry points or timers. The core knows only
 * the hooks: runtime/events does the rest, and no other rule set links it. */
#ifndef DRL_CORE_TIME_PLAN_H
#define DRL_CORE_TIME_PLAN_H

#include "network_plan.h"

struct drl_fact;
typedef struct drl_time_plan drl_time_plan;

/* In place of a time, a length of time or a count. */
#define DRL_UNLIMITED INT64_MAX

typedef struct drl_time_hooks {
    size_t (*state_size)(const drl_time_plan *plan);
    void (*start)(drl_engine *engine);
    /* The object has been inserted: as a new fact, or again. False on a fault. */
    bool (*insert)(drl_engine *engine, struct drl_fact *fact, bool is_new);
    /* The host is about to delete it. False for want of memory. */
    bool (*may_delete)(drl_engine *engine, struct drl_fact *fact);
    void (*retire)(drl_engine *engine, struct drl_fact *fact);
    /* The sorters have run, and this may alter their verdicts, or run out of memory. */
    void (*judge)(drl_engine *engine, struct drl_fact *fact);
    /* Whether a match that has just been found counts, though it may have expired events. */
    bool (*may_match)(drl_engine *engine, const drl_match *match);
    /* No match is waiting. Says whether the fire goes on, with MAIN active since that stamp. */
    bool (*idle)(drl_engine *engine, uint64_t active_since);
} drl_time_hooks;

extern const drl_time_hooks drl_event_hooks;

typedef struct drl_event_type {
    const drl_type *type;
    /* Either may be NULL, and may fault. */
    int64_t (*start)(drl_engine *engine, const void *event);
    int64_t (*duration)(drl_engine *engine, const void *event);
    DRL_LIST_OF(int64_t) lifetimes; /* after its end, in each entry point */
} drl_event_type;

enum {
    DRL_GIVES_SEATS = 1,      /* what passes its tests enters its window of a length */
    DRL_ONLY_GIVES_SEATS = 2, /* and the set stays empty */
    DRL_DROPS_EXPIRED = 4     /* at once, not when the agenda is idle */
};

/* Which of the facts that pass its tests a set holds. */
typedef struct drl_stream {
    int64_t time;       /* of its window, or DRL_UNLIMITED */
    drl_id entry_point; /* 0 for the default one */
    drl_id window;      /* of a length; counts from 1, and 0 is none */
    unsigned flags;
} drl_stream;

struct drl_time_plan {
    const drl_time_hooks *hooks;
    DRL_LIST_OF(char *const) entry_points;
    DRL_LIST_OF(drl_event_type) events;     /* children before their parents */
    DRL_LIST_OF(drl_stream *const) streams; /* by set; NULL or none for all of the default one */
    DRL_LIST_OF(uint32_t) window_lengths;
};

typedef enum drl_cron_day {
    DRL_CRON_LISTED_DAYS,
    DRL_CRON_DAYS_BEFORE_LAST,
    DRL_CRON_NEAREST_WORKDAY,
    DRL_CRON_LAST_WORKDAY,
    DRL_CRON_NTH_WEEKDAY,
    DRL_CRON_LAST_GIVEN_WEEKDAY
} drl_cron_day;

typedef struct drl_cron {
    int64_t (*next)(const struct drl_cron *cron, int64_t after); /* drl_cron_next */
    uint64_t seconds, minutes;                                   /* a bit for each value */
    uint32_t hours, days, months, weekdays;                      /* January and Sunday are 1 */
    drl_cron_day day_is;
    int32_t day_number;
    DRL_LIST_OF(int32_t) years; /* none for every year */
} drl_cron;

/* The first time after that one; DRL_UNLIMITED if there is none. */
int64_t drl_cron_next(const drl_cron *cron, int64_t after);

/* A constant, or what a function gives for the match. That may fault. */
typedef struct drl_time_value {
    int64_t (*of)(drl_engine *engine, const drl_match *match);
    int64_t millis;
} drl_time_value;

enum {
    DRL_WAIT_HAS_START = 1,
    DRL_WAIT_HAS_END = 2,
    DRL_WAIT_HAS_LIMIT = 4
};

/* For drl_then_wait, which holds a match back until it is due, and hands it on each time it is. */
typedef struct drl_wait_plan {
    int64_t (*not_before)(drl_engine *engine, const drl_match *match); /* may be NULL */
    drl_time_value delay, period, start, end;
    const drl_cron *cron; /* in place of a delay and a period; may be NULL */
    uint32_t repeat_limit;
    unsigned flags;
} drl_wait_plan;

extern const drl_outlet drl_then_wait;

/* For a sorter. */
bool drl_came_by(drl_engine *engine, drl_id entry_point);

/* The natives of drl2c.Events. An event that is not a fact happens now. */
int64_t drl_event_start(drl_engine *engine, const void *event, int32_t entry_point);
int64_t drl_event_end(drl_engine *engine, const void *event, int32_t entry_point);
int64_t drl_length_of_text(drl_engine *engine, const char *text);
void drl_insert_fact_into(drl_engine *engine, const char *entry_point, const void *object);
void drl_delete_fact_from(drl_engine *engine, const char *entry_point, const void *object);
/* drl_delete_fact(), but only from the entry point in which the firing match has it. */
void drl_delete_matched(drl_engine *engine, const void *object);

#endif
