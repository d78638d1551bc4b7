/* What a consequence asks of the engine: insert, modify and their kin, drools.* and kcontext.*. */
#ifndef DRL2C_CHECK_RULES_ACTIONS_H
#define DRL2C_CHECK_RULES_ACTIONS_H

#include "check/rules/changes.h"

typedef struct Actions {
    RuleFile *file;
    const Rule *rule;
    Changes changes;
} Actions;

/* Whether it is `insert( x )`, `update( x )` or the like, without a target. */
bool is_action_call(const AstExpr *syntax);

/* These two give NULL for what is plain Java. */
Expr *check_action(Actions *actions, Scope *scope, const AstExpr *syntax);
Stmt *check_modify(Actions *actions, Scope *scope, const AstStmt *syntax);

#endif
