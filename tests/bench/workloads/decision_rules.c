/* All that differs between the builds for 200 and for 5,000 decisions, besides the rules. */
#include "workloads/workloads.h"

const int decision_rules = DECISION_RULES;
