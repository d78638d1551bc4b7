/* What a rule set needs of the runtime. */
#ifndef DRL2C_PLAN_FEATURES_H
#define DRL2C_PLAN_FEATURES_H

#include "plan/plan.h"

/* The names of constants of runtime/core/features.h. */
Strings plan_features(const Plan *plan);

#endif
