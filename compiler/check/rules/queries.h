/* Checks queries: a copy of each for the host, and the copies that calls have asked for. */
#ifndef DRL2C_CHECK_RULES_QUERIES_H
#define DRL2C_CHECK_RULES_QUERIES_H

#include "check/drl/rule_set.h"

/* Before any rule is checked. */
void declare_queries(RuleSet *set);
/* Gives their branches to the copies that calls have asked for so far. */
void check_called_queries(RuleSet *set);
/* After every rule has been. */
void check_queries(RuleSet *set);

#endif
