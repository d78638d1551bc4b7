/* Checks inputs and terminals. Each becomes a query without arguments. */
#ifndef DRL2C_CHECK_RULES_INPUTS_H
#define DRL2C_CHECK_RULES_INPUTS_H

#include "check/drl/rule_set.h"

/* Before the queries are checked, since these may call them. */
void check_inputs(RuleSet *set);
/* A number, boolean, string or enum. */
bool is_scalar(const Type *type);

/* input_calls.c, once all Java is checked: reports the calls that a `then` part leads to, and may
 * not make. */
void check_input_calls(RuleSet *set);

#endif
