/* What makes an ordinary rule a stage: tests of its quest's progress, and code that records it. */
#ifndef DRL2C_LOWER_QUEST_PROGRESS_H
#define DRL2C_LOWER_QUEST_PROGRESS_H

#include "core/quests.h"

/* Lets a pattern of the quest match only instances in which the stage is ready to prepare, or else
 * to run. */
void await_stage(Arena *arena, const QuestStage *stage, bool prepares, Condition *pattern);

/* Statements on the instance `quest`. Whatever can run out of memory precedes the first store. */
Stmts mark_prepared(Arena *arena, const QuestStage *stage, Variable *quest);
/* `completed` gives the new list of completed stages. */
Stmts mark_done(Arena *arena, const QuestStage *stage, Variable *quest, Expr *completed);

#endif
