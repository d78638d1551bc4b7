/* A stage's own changes to its quest give it no further match. */
#ifndef DRL2C_CHECK_DECLARES_QUEST_CHANGES_H
#define DRL2C_CHECK_DECLARES_QUEST_CHANGES_H

#include "check/rules/clause.h"

/* Each branch of the rule starts with the quest's pattern, and holds only what was written. Gives
 * the call that its consequences must start with, or NULL if they need none. */
Expr *ignore_own_changes(Clause *clause, Rule *rule);

#endif
