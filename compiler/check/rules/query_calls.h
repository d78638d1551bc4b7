/* Checks the calls of queries among conditions. */
#ifndef DRL2C_CHECK_RULES_QUERY_CALLS_H
#define DRL2C_CHECK_RULES_QUERY_CALLS_H

#include "check/rules/clause.h"

/* False, having done nothing, if the pattern does not name a query. */
bool check_query_call(Clause *clause, const AstPattern *syntax, Conjunction *into);

/* For a pattern whose type is unknown: reports it, if it seems to be a call. */
bool report_near_query(Clause *clause, const AstPattern *syntax);

/* Whether `first` is a left-recursive call that means the same after `second`, a pattern that only
 * unifies: `reach( a, z; ) Edge( z, b; )`. */
bool should_postpone_call(Clause *clause, const AstCondition *first, const AstCondition *second);

#endif
