/* Checks the `then` parts of a rule, and connects each to the branches that run it. */
#ifndef DRL2C_CHECK_RULES_CONSEQUENCES_H
#define DRL2C_CHECK_RULES_CONSEQUENCES_H

#include "check/rules/attributes.h"

typedef struct Consequence {
    AstName name; /* left out of the rule's main one */
    const AstStmt *body;
    Dialect dialect;
    Methods versions; /* one for each way that branches type the variables which it uses */
} Consequence;

/* Sets the branch's `consequence` and `arguments`. The clause's bindings are the branch's. */
void attach_consequence(Clause *clause, const Rule *rule, Consequence *consequence, Branch *branch);
/* Gives the rule a branch that runs the consequence for this alternative. */
void add_rule_branch(Clause *clause, Rule *rule, const Attributes *attributes,
                     const Alternative *alternative, Consequence *consequence);

#endif
