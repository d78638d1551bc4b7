/* The operators of constraints that are words: contains, memberOf, matches, in, and so on. */
#ifndef DRL2C_CHECK_DRL_WORD_OPERATORS_H
#define DRL2C_CHECK_DRL_WORD_OPERATORS_H

#include "check/drl/rule_set.h"

/* An AST_EXPR_WORD_OPERATOR. */
Expr *check_word_operator(RuleSet *set, Scope *scope, const AstExpr *syntax);
/* An AST_EXPR_IN. */
Expr *check_in(RuleSet *set, Scope *scope, const AstExpr *syntax);

#endif
