/* Property reactivity, the reading side: which properties each pattern watches. */
#ifndef DRL2C_CHECK_RULES_WATCH_H
#define DRL2C_CHECK_RULES_WATCH_H

#include "check/rules/clause.h"

/* Starts to note what is read from a pattern's slot. Copies of a pattern in several branches of an
 * `or` watch the same. */
void watch_pattern(Clause *clause, const AstPattern *syntax, Condition *condition);
/* `Person( age > 3 ) from $p` reads the properties of $p's own pattern. */
void watch_through(Clause *clause, const Condition *from);

/* Every pattern watches the properties that this reads from its fact. */
void watch_reads(Clause *clause, Expr *expr);
/* The same for what one constraint of the current subject tests. If that names none of the
 * subject's properties, it may depend on any. */
void watch_constraint(Clause *clause, Exprs tests);
void watch_everything(Clause *clause, Expr *fact);
/* Drools lets every change through a rule's first pattern when certain conditions follow it. */
void watch_first_patterns(CheckedAlternatives alternatives);

/* Applies @watch and @classReactive, and sets each pattern's `watched`. */
void finish_watches(Clause *clause);

#endif
