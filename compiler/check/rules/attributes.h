/* A rule's attributes: its own, and its file's for those that it leaves out. */
#ifndef DRL2C_CHECK_RULES_ATTRIBUTES_H
#define DRL2C_CHECK_RULES_ATTRIBUTES_H

#include "check/rules/clause.h"

/* Those that are not constants of the Rule. */
typedef struct Attributes {
    Dialect dialect;
    const AstExpr *salience;                                   /* NULL unless it is dynamic */
    const AstExpr *enabled;                                    /* NULL for true */
    const AstAttribute *timer, *date_effective, *date_expires; /* each may be NULL */
} Attributes;

/* Fills in the rule's constant attributes. */
Attributes read_attributes(RuleFile *file, const AstRule *syntax, Rule *rule);
/* Sets `salience`, `enabled` and `timer`. The clause's bindings are the branch's. */
void check_branch_attributes(Clause *clause, const Attributes *attributes, Branch *branch);

#endif
