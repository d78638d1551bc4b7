/* The rules whose best match may be fired without storing the others; see runtime/best_match. */
#ifndef DRL2C_PLAN_BEST_MATCH_H
#define DRL2C_PLAN_BEST_MATCH_H

#include "plan/network.h"

/* Whether its salience is dynamic, and its consequence seems to end all matches of its first fact.
 */
bool ends_own_matches(const Plan *plan, const Network *network);
bool plan_has_best_matches(const Plan *plan);
/* Of such a rule: the one position that its salience reads, or else 0. */
size_t ranking_position(const Plan *plan, const Network *network);

#endif
