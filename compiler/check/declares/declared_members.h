/* The members that Drools generates for a declared type, as Java's syntax. */
#ifndef DRL2C_CHECK_DECLARES_DECLARED_MEMBERS_H
#define DRL2C_CHECK_DECLARES_DECLARED_MEMBERS_H

#include "check/drl/rule_set.h"

typedef struct DeclaredType {
    RuleFile *file;
    const AstDeclare *syntax;
    AstClass *shell; /* what the Java checker will read */
    Class *class;
    /* With types that mean the same in this file. */
    AstVariables inherited; /* the fields of declared parents */
    AstVariables fields;    /* its own, after those that its interfaces ask for */
    bool has_fields;        /* the two lists have been worked out */
} DeclaredType;

/* Adds fields, constructors, accessors, toString, equals and hashCode to the type's shell. */
void add_declared_members(DeclaredType *type);

#endif
