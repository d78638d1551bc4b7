/* Builds the class that keeps an accumulate's running totals.
 *
 * Its code is written in terms of the condition's slot, of the slots before it, and of `inputs`,
 * the values that a match of the source contributes. finish_totals() makes methods of that. */
#ifndef DRL2C_CHECK_RULES_TOTALS_H
#define DRL2C_CHECK_RULES_TOTALS_H

#include "check/rules/clause.h"

typedef struct TotalsInput {
    Variable *variable;
    Exprs values; /* in each alternative of the source */
} TotalsInput;

typedef struct Totals {
    Clause *clause;
    Condition *condition;
    CheckedAlternatives source;
    Class *class;
    Expr *self;
    VEC(TotalsInput) inputs;
    Stmts start, add, remove, finish;
    bool is_reversible;
    Expr *has_results; /* NULL for true */
} Totals;

/* Checks the source, and adds the condition. */
Totals *new_totals(Clause *clause, AstCondition *source, Span span, Conjunction *into);

/* A new field, named after `name`. */
Expr *add_totals_field(Totals *totals, const char *name, const Type *type);
/* The same, and it starts as `value`. */
Expr *add_totals_value(Totals *totals, const char *name, const Type *type, Expr *value);
/* A variable for one value in each alternative, of a type that holds them all. */
Variable *add_totals_input(Totals *totals, const char *name, Exprs values);
/* A field that holds a result after each batch of changes. */
Expr *keep_result(Totals *totals, const char *name, Expr *value);

void finish_totals(Totals *totals);

#endif
