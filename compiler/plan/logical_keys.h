/* Foretelling the keys of the fact that a rule inserts logically, so that the runtime can fetch its
 * equal before the rule fires. A wrong forecast costs only time. */
#ifndef DRL2C_PLAN_LOGICAL_KEYS_H
#define DRL2C_PLAN_LOGICAL_KEYS_H

#include "plan/network.h"

/* For a stage that ends a rule, from its slots. None, if they are not plain to see. */
Keys foretell_logical_keys(Arena *arena, const Plan *plan, const Stage *stage);

#endif
