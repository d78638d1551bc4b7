/* Checks the expressions of conditions: Java's, plus properties, bindings and DRL's operators. */
#ifndef DRL2C_CHECK_RULES_CONSTRAINTS_H
#define DRL2C_CHECK_RULES_CONSTRAINTS_H

#include "check/rules/clause.h"

Scope *new_constraint_scope(Clause *clause);
/* For the Java statements of an inline accumulate, which see the clause's bindings. */
Scope *new_inline_scope(Clause *clause);

/* Adds a test for each side of every top-level &&. A plain binding adds none. */
void check_tests(Clause *clause, const AstExpr *syntax, Exprs *tests);
/* The same for one constraint of the current subject, which then watches what it reads. */
void check_constraint(Clause *clause, const AstExpr *syntax, Exprs *tests);

/* Any value. It is null where a `!.` or `#` in it fails, and boxed for that if need be. */
Expr *check_value(Clause *clause, const AstExpr *syntax);

/* Adds a test, unless it is NULL or always true, with the span that faults will name. */
void add_test(Clause *clause, Exprs *tests, Expr *test, Span span);
/* All of them as one; true if there are none. */
Expr *join_tests(Clause *clause, Exprs tests, Span span);

#endif
