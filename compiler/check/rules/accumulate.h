/* Checks accumulate in all its forms, collect and groupby. Each adds one condition. */
#ifndef DRL2C_CHECK_RULES_ACCUMULATE_H
#define DRL2C_CHECK_RULES_ACCUMULATE_H

#include "check/rules/clause.h"

/* `accumulate( source; functions; constraints )` and groupby, which bind their results. */
void check_accumulate(Clause *clause, const AstAccumulate *syntax, Conjunction *into);

/* The next two give the result for the pattern to match. `class` is NULL after an error. */
Expr *check_accumulate_result(Clause *clause, const AstPattern *pattern, Conjunction *into);
Expr *check_collect(Clause *clause, const AstPattern *pattern, Class *class, Conjunction *into);

#endif
