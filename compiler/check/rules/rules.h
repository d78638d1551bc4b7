/* Checks every rule, in the order of declaration, and adds it to the program. */
#ifndef DRL2C_CHECK_RULES_RULES_H
#define DRL2C_CHECK_RULES_RULES_H

#include "check/drl/rule_set.h"

void check_rules(RuleSet *set);

#endif
