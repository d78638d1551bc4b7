/* The accumulate functions: sum, count, collectList and the rest, and those that are imported. */
#ifndef DRL2C_CHECK_RULES_ACCUMULATORS_H
#define DRL2C_CHECK_RULES_ACCUMULATORS_H

#include "check/rules/totals.h"

typedef struct AccumulatorResult {
    Expr *value;  /* in terms of the totals; may be worked out only where `exists` holds */
    Expr *exists; /* NULL if there always is one */
} AccumulatorResult;

/* Notes every `import accumulate`. */
void import_accumulators(RuleSet *set);

/* Adds a function's state and steps to the totals. `arguments` has its argument in each
 * alternative of the source, or nothing if it was given none. */
AccumulatorResult add_accumulator(Totals *totals, AstName function, Exprs arguments);

/* The same for `collect` into a new collection of this class. */
AccumulatorResult add_collector(Totals *totals, Class *collection, Exprs elements);

#endif
