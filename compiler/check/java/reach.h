/* Finds what the rules can reach: methods, and the classes whose overrides they may call. */
#ifndef DRL2C_CHECK_JAVA_REACH_H
#define DRL2C_CHECK_JAVA_REACH_H

#include "check/java/model.h"

/* A flag that was set, or a list that grew by one. */
typedef struct Undo {
    bool *flag;
    size_t *count;
} Undo;

typedef struct Reach {
    Checker *checker;
    Methods reached; /* in order; those from `scanned` on are still to be looked into */
    size_t scanned;
    Methods wished;       /* reached later, each only if all that it needs can be compiled */
    const Method *caller; /* whose body is being looked into; NULL for a root's code */
    const char *root;

    bool is_trial, trial_failed;
    VEC(Undo) trail;
} Reach;

/* These only take note. reach_all() does the work, and reports what cannot be compiled. */
void reach_method(Reach *reach, Method *method, Span at);
void reach_virtual(Reach *reach, Method *method, Span at);
void reach_code(Reach *reach, Expr *code);
void reach_type(Reach *reach, const Type *type);
void reach_instances(Reach *reach, Class *class);
void reach_all(Reach *reach);

/* Reaches a method and all that it needs, or, if any of that cannot be compiled, nothing. */
bool try_reaching(Reach *reach, Method *method);
/* The same for the overrides that its objects would need. */
bool try_instances(Reach *reach, Class *class);
/* Reports what is wrong with a method's body, once, with the calls that lead to it. */
void report_method(Checker *checker, Method *method);

/* Whether the runtime may call it on any object: toString, equals, hashCode and compareTo. */
bool is_hook(const Method *method);

/* ---- initializers.c ---- */

/* Whether a part of a static initializer may use another static field than its own, and so matter
 * even if nothing reads that. */
bool uses_other_statics(Checker *checker, Method *part);
/* Joins the reached parts of each class's static initializer, and orders the classes. */
Methods join_initializers(Checker *checker, Classes classes);

#endif
