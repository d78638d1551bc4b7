/* Property reactivity, the writing side: what each modify and update says that it has changed. */
#ifndef DRL2C_CHECK_RULES_CHANGES_H
#define DRL2C_CHECK_RULES_CHANGES_H

#include "check/drl/rule_set.h"

/* The statements of one consequence that may change an object, by its variable's name. */
typedef struct Changes {
    RuleSet *set;
    Map by_variable;
} Changes;

Changes find_changes(RuleSet *set, const AstStmt *consequence);

/* Tells the engine of a change to `fact`, which was written as `target`. `block` is what a modify
 * has between its braces. */
Expr *make_announcement(const Changes *changes, Span span, const AstExpr *target, Expr *fact,
                        AstExprs block);

#endif
