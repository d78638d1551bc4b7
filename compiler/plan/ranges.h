/* Ordered indexes, for tests that bound a number by what has been matched so far. */
#ifndef DRL2C_PLAN_RANGES_H
#define DRL2C_PLAN_RANGES_H

#include "plan/planner.h"

/* `lesser <= greater`, or `<`, whenever a test holds. Both are primitive numbers of one type. */
typedef struct Inequality {
    Expr *lesser, *greater;
    bool is_strict;
} Inequality;

typedef VEC(Inequality) Inequalities;

void find_inequalities(Plan *plan, Expr *test, Inequalities *found);
bool reads_event_time(Expr *expr);

/* What the bounds on one set come to. `low` and `high` are NULL if there are none. */
typedef struct Narrowing {
    Expr *low, *high; /* what the set would be ordered by */
    Range wanted;
} Narrowing;

/* For a position of a stage, once those in `bound` are filled; and for a guard. */
Narrowing narrowing_for_step(Plan *plan, const Stage *stage, Inequalities inequalities,
                             size_t position, unsigned bound);
void plan_step_range(Plan *plan, Stage *stage, JoinStep *step, Narrowing narrowing);
void plan_guard_range(Plan *plan, Stage *stage, Guard *guard);

#endif
