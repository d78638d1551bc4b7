/* Checks a pattern: its class, its source, its constraints and any OOPath among them. */
#ifndef DRL2C_CHECK_RULES_PATTERNS_H
#define DRL2C_CHECK_RULES_PATTERNS_H

#include "check/rules/clause.h"

/* Adds the pattern's condition, and one for each step of an OOPath. Gives what `this` is in it. */
Expr *check_pattern(Clause *clause, const AstPattern *syntax, Conjunction *into);

#endif
