/* Checks inputs and terminals. Each becomes a query without arguments. */
#ifndef DRL2C_CHECK_RULES_INPUTS_H
#define DRL2C_CHECK_RULES_INPUTS_H

#include "check/rules/rule_set.h"

/* Before the queries are checked, since these may call them. */
void check_inputs(RuleSet *set);
/* Once all Java is checked: reports each insertLogical that an input's `then` part leads to. */
void refuse_logical_inputs(RuleSet *set);

#endif
