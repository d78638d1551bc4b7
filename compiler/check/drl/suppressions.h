/* `@SuppressWarnings( "self-loop, unused-binding" )`, which Drools takes for metadata. */
#ifndef DRL2C_CHECK_DRL_SUPPRESSIONS_H
#define DRL2C_CHECK_DRL_SUPPRESSIONS_H

#include "check/drl/rule_set.h"

/* Silences the named warnings within each rule, query, input and declaration that asks for it. */
void read_suppressions(RuleSet *set, const AstDrlFile *syntax);

#endif
