/* What the parts of the checker of rules share: the rule set and its files. */
#ifndef DRL2C_CHECK_DRL_RULE_SET_H
#define DRL2C_CHECK_DRL_RULE_SET_H

#include "base/map.h"
#include "check/java/checker.h"
#include "syntax/drl.h"

typedef struct RuleSet RuleSet;

typedef struct RuleFile {
    RuleSet *set;
    const AstDrlFile *syntax;
    FileScope *scope;
    const char *package; /* "" if there is none */
} RuleFile;

struct RuleSet {
    Arena *arena;
    Diagnostics *diagnostics;
    Checker *checker;
    Program *program;
    VEC(RuleFile *) files;
    bool is_for_script;

    Map declares;     /* a class to its ClassDeclares */
    Map globals;      /* a name to its Field */
    Map accumulators; /* the name of an imported accumulate function to its AstImport */
    Map parsed_code;  /* the text of code that the checker makes up to its tree */

    struct QueryTable *queries;
    struct Events *events;
    VEC(struct QuestDefinition *) quests; /* in the order of declaration */
    VEC(struct ExpectedUse *) expected_uses;
};

/* Reports valid DRL that cannot be compiled. `what` is plural: "timers". */
void report_unsupported(RuleSet *set, Span span, const char *what);

void strings_add_once(Arena *arena, Strings *strings, const char *string);

const Type *object_type(RuleSet *set);
/* A call of a static method of the library. */
Expr *call_library(RuleSet *set, Scope *scope, Span span, const char *class_name, const char *name,
                   Exprs arguments);

/* What a getter call or a field is read from; otherwise NULL. */
Expr *property_owner(const Expr *expr);
/* The property that a getter call or a field of an object gives; otherwise NULL. */
const char *property_read_by(RuleSet *set, Expr *expr);

#endif
