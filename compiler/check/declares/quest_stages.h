/* The rules of one stage of a quest. */
#ifndef DRL2C_CHECK_DECLARES_QUEST_STAGES_H
#define DRL2C_CHECK_DECLARES_QUEST_STAGES_H

#include "check/drl/rule_set.h"
#include "core/quests.h"

/* Sets the stage's `prepare` and `run`. */
void check_stage(RuleFile *file, const AstStage *syntax, QuestStage *stage);

#endif
