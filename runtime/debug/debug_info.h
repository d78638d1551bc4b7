/* The constant tables that tie a network back to its source. Nothing else in a rule set points at
 * them, so a program that asks no questions links none. */
#ifndef DRL_DEBUG_DEBUG_INFO_H
#define DRL_DEBUG_DEBUG_INFO_H

#include "../core/network_plan.h"
#include "../core/type.h"

enum {
    DRL_CANDIDATE = DRL_MAX_POSITIONS, /* the position of the fact that a guard tests */
    DRL_GLOBALS
};

/* Runs one numbered part of a rule's conditions on the facts and tokens `at` a stage's positions. A
 * constraint gives 1 if it holds. It may fault. */
typedef double drl_probe(drl_engine *engine, const void *const *at, unsigned part);

/* A value that an expression reads: some fields on from a fact, or from a token's value. */
typedef struct drl_debug_read {
    const char *source;
    const char *path; /* names, with dots between; may be empty */
    uint16_t stages_back;
    uint8_t position;
    bool is_token;
} drl_debug_read;

typedef struct drl_debug_constraint {
    const char *source;
    unsigned part;
    bool has_gap; /* the next part gives the difference of the two numbers that it compares */
    DRL_LIST_OF(drl_debug_read) reads;
} drl_debug_constraint;

typedef enum drl_debug_step_kind {
    DRL_DEBUG_PATTERN,
    DRL_DEBUG_EVAL,
    DRL_DEBUG_NOT, /* these two are guards */
    DRL_DEBUG_EXISTS,
    /* The rest open a stage, and take the tokens of the one before. */
    DRL_DEBUG_CONTINUE,
    DRL_DEBUG_FROM,
    DRL_DEBUG_NOT_GROUP,
    DRL_DEBUG_EXISTS_GROUP,
    DRL_DEBUG_ACCUMULATE,
    DRL_DEBUG_CALL,
    DRL_DEBUG_TIMER
} drl_debug_step_kind;

struct drl_debug_branch;

/* A condition, and where the network tests it. */
typedef struct drl_debug_step {
    drl_debug_step_kind kind;
    const char *source, *variable;
    int line;
    drl_id stage;
    drl_id position;      /* or the number of a guard */
    bool joins;           /* a constraint reads other facts */
    const drl_type *type; /* of a pattern, guard or `from` */
    DRL_LIST_OF(drl_debug_constraint) constraints;
    DRL_LIST_OF(drl_debug_read) reads; /* of a `from` or a call, in the stage before */
    DRL_LIST_OF(struct drl_debug_branch) inside;
} drl_debug_step;

typedef struct drl_debug_branch {
    DRL_LIST_OF(drl_debug_step) steps; /* in the order written; at least one */
} drl_debug_branch;

typedef struct drl_debug_rule {
    const char *file;
    int line;
    const char *quest, *title; /* of a stage; otherwise NULL */
    bool prepares;
    drl_probe *probe;
    DRL_LIST_OF(drl_debug_branch) branches;
} drl_debug_rule;

typedef struct drl_debug_class {
    const drl_type *type;
    DRL_LIST_OF(drl_field) fields; /* its own, with their names */
} drl_debug_class;

struct drl_debug_info {
    const drl_ruleset *rule_set;
    DRL_LIST_OF(drl_debug_rule) rules;    /* by unit */
    DRL_LIST_OF(drl_debug_class) classes; /* those whose descriptors lack the names */
};

/* For a tracer: the statement that makes the next change. */
void drl_note_line(drl_engine *engine, const char *file, int line);

#endif
