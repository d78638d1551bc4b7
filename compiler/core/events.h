/* The typed core's events, windows and timers. Times are milliseconds. */
#ifndef DRL2C_CORE_EVENTS_H
#define DRL2C_CORE_EVENTS_H

#include "core/code.h"

/* In place of a length of time or a count. */
#define UNLIMITED INT64_MAX

typedef struct Window {
    int64_t time, length; /* either may be UNLIMITED */
    /* Of a declared window, the pattern whose tests say what enters. Otherwise NULL, and the
     * pattern's own tests say it. */
    const struct Condition *filter;
} Window;

/* Where a pattern's facts come from. */
typedef struct Stream {
    size_t entry_point;   /* 0 for the default one */
    const Window *window; /* may be NULL */
    bool drops_expired;   /* at once, as the source of an accumulate does */
    Span declared;        /* the pattern of its declared window; without a source if it has none */
} Stream;

typedef enum CronDay {
    CRON_LISTED_DAYS,
    CRON_DAYS_BEFORE_LAST,   /* L-2 */
    CRON_NEAREST_WORKDAY,    /* 15W */
    CRON_LAST_WORKDAY,       /* LW */
    CRON_NTH_WEEKDAY,        /* FRI#3 */
    CRON_LAST_GIVEN_WEEKDAY, /* FRIL */
} CronDay;

/* As runtime/core/time_plan.h has it. */
typedef struct Cron {
    const char *text;
    uint64_t seconds, minutes, hours, days, months, weekdays; /* a bit for each value */
    CronDay day_is;
    int day_number;
    VEC(int) years; /* ascending; none for every year */
} Cron;

/* A match waits for `blocker`, under a `not`, which may come up to `length` before the
 * wait is over. */
typedef struct Wait {
    const struct Condition *blocker;
    int64_t length;
} Wait;

/* Holds a rule's matches back. The expressions are longs that read its slots, and may be NULL. */
typedef struct Timer {
    Span span;        /* of the attribute, or else of a `not` that waits */
    Expr *not_before; /* when the last `not` has waited long enough */
    VEC(Wait) waits;
    Expr *delay, *period, *start, *end;
    const Cron *cron;     /* in place of a delay and a period; may be NULL */
    int64_t repeat_limit; /* how often it may tick */
} Timer;

/* How to read an event's start or duration, as a long. */
typedef struct TimeReader {
    Variable *subject;
    Expr *value;
} TimeReader;

typedef struct EventType {
    Class *class;
    const TimeReader *start, *duration; /* either may be NULL */
    VEC(int64_t) lifetimes;             /* after its end, in each entry point; may be UNLIMITED */
} EventType;

typedef struct Time {
    Strings entry_points;    /* "DEFAULT" is first */
    VEC(EventType *) events; /* children before their parents */
    bool has_timers;
    VEC(Expr **) code; /* every expression of the structs above */
} Time;

static inline bool time_is_used(const Time *time)
{
    return time->entry_points.count > 1 || time->events.count > 0 || time->has_timers;
}

#endif
