/* The comparisons and arithmetic of constraints, with Drools' coercions and rules for null. */
#ifndef DRL2C_CHECK_DRL_COMPARISONS_H
#define DRL2C_CHECK_DRL_COMPARISONS_H

#include "check/drl/rule_set.h"

/* ==, !=, <, <=, > or >=. Null equals only null, and is in no order with anything. */
Expr *make_comparison(RuleSet *set, Scope *scope, Span span, AstBinaryOp op, Expr *left,
                      Expr *right);

/* +, -, *, / or %. */
Expr *make_arithmetic(RuleSet *set, Scope *scope, Span span, AstBinaryOp op, Expr *left,
                      Expr *right);

#endif
