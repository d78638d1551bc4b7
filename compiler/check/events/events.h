/* What the checker of rules asks about time: events, entry points, windows, temporal operators and
 * timers. */
#ifndef DRL2C_CHECK_EVENTS_EVENTS_H
#define DRL2C_CHECK_EVENTS_EVENTS_H

#include "check/rules/attributes.h"

/* streams.c */

/* Once the types and globals are declared. */
void declare_streams(RuleSet *set);
/* The class that a pattern matches, which its declared window may narrow. NULL after an error. */
Class *find_streamed_class(Clause *clause, const AstPattern *syntax, Class *written);
/* Gives a pattern its entry point and its window, and a declared window's tests. */
void check_stream(Clause *clause, const AstPattern *syntax, Condition *pattern, Expr *self);
/* Takes a pattern's tests away, but for those of its declared window. */
Exprs take_tests_after_window(Arena *arena, Condition *pattern);
/* Notes a name that a consequence gives, for a warning if there is no such entry point. */
void note_entry_point_use(RuleSet *set, const Expr *name);

/* operators.c */

/* This is about to be checked as a test that must hold by itself. */
void note_conjunct(RuleSet *set, const AstExpr *syntax);
Expr *check_temporal_operator(Clause *clause, Scope *scope, const AstExpr *syntax);

/* timers.c */

/* Sets the timer, and adds the effective dates to `enabled`. */
void check_branch_timing(Clause *clause, const Attributes *attributes, Branch *branch);
/* Once the queries are checked: a `not` that waits holds back their rows. */
void time_queries(RuleSet *set);

/* expiry.c: once all that the rules reach is known. */
void finish_events(RuleSet *set);

#endif
