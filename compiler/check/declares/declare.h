/* Turns each `declare` into a class, or into annotations for one that exists. */
#ifndef DRL2C_CHECK_DECLARES_DECLARE_H
#define DRL2C_CHECK_DECLARES_DECLARE_H

#include "check/drl/rule_set.h"

/* Those of every file, in whatever order they were written. */
void declare_types(RuleSet *set);

#endif
