/* What is known of events while the rules are checked. This folder shares it with the checkers of
 * windows and timers. */
#ifndef DRL2C_CHECK_EVENTS_STATE_H
#define DRL2C_CHECK_EVENTS_STATE_H

#include "check/events/events.h"

/* As Drools reckons it, the event in a slot starts from `least` to `most` after the `other`. */
typedef struct Distance {
    const Variable *other;
    int64_t least, most; /* -UNLIMITED and UNLIMITED where there is no bound */
} Distance;

/* A pattern of events. */
typedef struct EventPattern {
    Condition *condition;
    bool is_from_window; /* a declared one, whose own pattern says how long its events are kept */
    VEC(Distance) distances;
} EventPattern;

typedef VEC(EventPattern *) EventPatterns;

typedef struct Events {
    Map patterns; /* a slot to its EventPattern */
    Map windows;  /* a name to its DeclaredWindow */
    Map readers;  /* an AstAnnotation to its TimeReader */
    VEC(const Expr *) entry_point_uses;
    Conjunction window_filters; /* of the declared windows */
    const AstExpr *conjunct;
} Events;

/* event_types.c */

/* What `@expires` says. */
typedef struct Expires {
    int64_t after; /* UNLIMITED without it */
    bool is_soft;  /* so it counts only where nothing can be inferred */
} Expires;

bool is_event_class(RuleSet *set, const Class *class);
/* Checks what the class and its ancestors say of time, so that its getters are reached. */
void prepare_event_class(RuleSet *set, Class *class);
/* Warns of those of a `declare` that seem meant for an event, but do nothing. */
void check_event_annotations(RuleSet *set, const Class *class, AstAnnotations annotations);
/* For "timestamp" or "duration". NULL if the class has none, or after an error. */
const TimeReader *find_time_reader(RuleSet *set, Class *class, const char *annotation);
Expires find_expires(RuleSet *set, const Class *class);

/* The patterns of events among the conditions, at any depth. With `only_negated`, just those inside
 * a `not`. */
void list_event_patterns(RuleSet *set, const Conjunction *conjunction, bool only_negated,
                         EventPatterns *found);

/* values.c */

Expr *time_literal(RuleSet *set, Span span, int64_t millis);
/* "1h30m", or "*" for UNLIMITED. Reports anything else, and gives false. */
bool read_length(RuleSet *set, AstName text, int64_t *millis);
/* "27-Oct-2009", likewise. */
bool read_date(RuleSet *set, AstName text, int64_t *millis);
/* A number or a date as a long; NULL if it is neither. It faults on null. */
Expr *find_millis(RuleSet *set, Scope *scope, Expr *value);
/* "start" or "end" of an event that is a fact. */
Expr *recorded_time(RuleSet *set, Scope *scope, const char *which, Expr *event, size_t entry_point);
/* Has the later passes treat it as they do a condition. */
void add_time_code(RuleSet *set, Expr **place);
/* The part of a text from `start` to before `end`, without spaces around it. */
AstName part_of_text(Arena *arena, AstName text, size_t start, size_t end);
/* The pieces of a text between separators that are outside brackets and quotes. */
AstNames split_text(Arena *arena, AstName text, const char *separators);
/* Blanks them out, so that the rest keeps its place. */
AstName without_comments(Arena *arena, AstName text);

/* cron.c: NULL after an error. */
const Cron *read_cron(RuleSet *set, AstName text);

/* entry_points.c */
/* A new name is added. */
size_t entry_point_number(RuleSet *set, const char *name);

void warn_of_unknown_entry_points(RuleSet *set);

#endif
