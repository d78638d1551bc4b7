/* The warnings unused-binding and unused-fact-binding. */
#ifndef DRL2C_CHECK_RULES_UNUSED_BINDINGS_H
#define DRL2C_CHECK_RULES_UNUSED_BINDINGS_H

#include "check/rules/clause.h"

/* For a binding that its writer could have left out. `value` is what follows its colon. */
void expect_use(Clause *clause, AstName name, Span value, Warning if_unused);
void note_use(Clause *clause, const char *name);

/* After all rules have been checked, since one may use what the rule that it extends binds. */
void warn_of_unused_bindings(RuleSet *set);

#endif
