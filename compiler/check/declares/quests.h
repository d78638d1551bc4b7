/* Quests: from declared types with stages to ordinary rules. */
#ifndef DRL2C_CHECK_DECLARES_QUESTS_H
#define DRL2C_CHECK_DECLARES_QUESTS_H

#include "check/declares/declared_members.h"

/* Notes a declared type that is a quest. Gives the read-only fields that it is to have. */
AstVariables declare_quest(const DeclaredType *type);
/* Completes the quests' classes, before any code that may use them is checked. */
void complete_quest_classes(RuleSet *set);
/* Puts the rules of the stages among the program's, where their quests are declared. */
void check_quests(RuleSet *set);

#endif
