/* What holds a rule or a query back until a time. */
#ifndef DRL2C_CHECK_RULES_TIMERS_H
#define DRL2C_CHECK_RULES_TIMERS_H

#include "check/rules/attributes.h"

/* Sets the timer, and adds the effective dates to `enabled`. */
void check_branch_timing(Clause *clause, const Attributes *attributes, Branch *branch);
/* Once the queries are checked: a `not` that waits holds back their rows. */
void time_queries(RuleSet *set);

#endif
