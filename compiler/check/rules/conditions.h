/* Checks lists of conditions, and lowers or, forall and named consequences as it goes. */
#ifndef DRL2C_CHECK_RULES_CONDITIONS_H
#define DRL2C_CHECK_RULES_CONDITIONS_H

#include "check/rules/clause.h"

/* One alternative for each branch of the `or`s, and before it one for each of its `do`s. There is
 * at least one. The clause's own bindings are left as they were. */
CheckedAlternatives check_alternatives(Clause *clause, AstConditions conditions);
/* The same for what is inside `not`, `accumulate` and so on, which may bind an outer name again. */
CheckedAlternatives check_group(Clause *clause, AstCondition *condition);

Alternatives conjunctions_of(Arena *arena, CheckedAlternatives alternatives);
/* From the first to the last; without a source if there are none. */
Span span_of_conditions(AstConditions conditions);

#endif
