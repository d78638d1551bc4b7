/* The graph of a quest's stages. */
#ifndef DRL2C_CHECK_DECLARES_QUEST_GRAPH_H
#define DRL2C_CHECK_DECLARES_QUEST_GRAPH_H

#include "check/drl/rule_set.h"
#include "core/quests.h"

/* Gives the quest a stage for each that is written, links them, and reports what is wrong with the
 * graph. Gives the stages by rank. */
QuestStages check_quest_graph(RuleSet *set, const AstDeclare *syntax, Quest *quest);

#endif
