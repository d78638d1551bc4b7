/* Checks queries: a copy of each for the host, and the copies that calls have asked for. */
#ifndef DRL2C_CHECK_RULES_QUERIES_H
#define DRL2C_CHECK_RULES_QUERIES_H

#include "check/drl/rule_set.h"
#include "check/rules/conditions.h"
#include "check/rules/query_table.h"

/* Before any rule is checked. */
void declare_queries(RuleSet *set);
/* Gives their branches to the copies that calls have asked for so far. */
void check_called_queries(RuleSet *set);
/* After every rule has been. */
void check_queries(RuleSet *set);

/* ---- Between queries.c and script_queries.c ---- */

/* With the parameters bound: the given ones to the fields of the arguments. */
Clause *open_query(QueryVariant *variant);
CheckedAlternatives check_query_conditions(Clause *clause);
Alternatives with_rows(Clause *clause, CheckedAlternatives alternatives, Method *new_row);
/* One query whose branches each start by testing which arguments are open. */
void add_script_query(const QueryVariant *host);

#endif
