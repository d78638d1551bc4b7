/* The conversions that Drools makes, and Java does not, between the operands of a constraint. */
#ifndef DRL2C_CHECK_DRL_COERCION_H
#define DRL2C_CHECK_DRL_COERCION_H

#include "check/drl/rule_set.h"

/* A primitive number or its box; not a char. */
bool is_plain_number(const Type *type);
/* Any Number, or a primitive number. */
bool is_any_number(const Type *type);

/* `value` if it is cheap to evaluate again, and otherwise as make_reusable() gives it. Unlike that,
 * it leaves getters in place, where the planner can index them. */
Expr *make_repeatable(Scope *scope, Expr *value, Stmts *setup);
/* `value != null`, or NULL if that is certain. */
Expr *null_guard(RuleSet *set, Expr *value);

/* A literal as a value that can meet one of `type`: "10" as a number, "RED" as an enum's constant,
 * 5 as text. Reports one that cannot be read so. Anything else is given back. */
Expr *adapt_literal(RuleSet *set, Scope *scope, Expr *value, const Type *type);

/* These keep a null. */
Expr *to_text(RuleSet *set, Scope *scope, Expr *value);
Expr *to_decimal(RuleSet *set, Scope *scope, Expr *value);
/* A string as the date that `type` is; anything else is given back. */
Expr *to_date(RuleSet *set, Scope *scope, Expr *value, const Type *type);
/* A Number, or a string that holds one, as a double. Faults on null. */
Expr *to_double(RuleSet *set, Scope *scope, Expr *value);

#endif
