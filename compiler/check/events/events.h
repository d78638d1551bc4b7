/* What the checker of rules asks about events: their entry points, temporal operators and
 * lifetimes. */
#ifndef DRL2C_CHECK_EVENTS_EVENTS_H
#define DRL2C_CHECK_EVENTS_EVENTS_H

#include "check/drl/rule_set.h"

/* entry_points.c */

/* Notes a name that a consequence gives, for a warning if there is no such entry point. */
void note_entry_point_use(RuleSet *set, const Expr *name);

/* operators.c */

/* This is about to be checked as a test that must hold by itself. */
void note_conjunct(RuleSet *set, const AstExpr *syntax);
/* `self` is what the current pattern matches; it may be NULL. */
Expr *check_temporal_operator(RuleSet *set, Scope *scope, Expr *self, const AstExpr *syntax);

/* expiry.c: once all that the rules reach is known. */
void finish_events(RuleSet *set);

#endif
