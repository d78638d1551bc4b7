/* A whole rule set in the typed core: what checking and lowering give, and planning takes. */
#ifndef DRL2C_CORE_PROGRAM_H
#define DRL2C_CORE_PROGRAM_H

#include "core/rules.h"

typedef struct Program {
    Classes classes; /* every class that was reached; a parent comes before its children */
    Fields globals;
    Methods functions; /* DRL's, extern ones too */
    VEC(Rule *) rules; /* in the order of declaration */
    VEC(Query *) queries;
    VEC(struct Quest *) quests;
    Methods initializers; /* every class's `initializer`, in the order to run them */
    Class *object, *string;
    Time time;
} Program;

#endif
