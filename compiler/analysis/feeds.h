/* Which rule feeds which: the facts that each rule, query and input reads and changes. A change
 * feeds a pattern if its class, entry point and properties allow it; values are not compared. The
 * pairs are not stored, since there can be quadratically many. */
#ifndef DRL2C_ANALYSIS_FEEDS_H
#define DRL2C_ANALYSIS_FEEDS_H

#include "base/map.h"
#include "core/program.h"

#define ANY_ENTRY_POINT SIZE_MAX

typedef struct Party Party;

typedef struct FactRead {
    const Party *party;
    const Condition *pattern;
    bool is_negated;  /* under an odd number of `not`s */
    bool is_totalled; /* in an accumulate's source, at any depth */
} FactRead;

typedef enum WriteKind {
    WRITE_INSERT,
    WRITE_INSERT_LOGICAL,
    WRITE_MODIFY,
    WRITE_DELETE,
} WriteKind;

typedef struct FactWrite {
    WriteKind kind;
    Span span;
    const Class *class;
    bool is_exact;       /* a new object, so of no subclass */
    PropertySet changed; /* by a modify */
    size_t entry_point;
} FactWrite;

typedef VEC(FactRead) FactReads;
typedef VEC(const FactReads *) ReadGroups;

/* A rule, or else a query, input or terminal. */
struct Party {
    const Rule *rule;
    const Query *query;
    size_t index; /* in `parties` */
    FactReads reads;
    VEC(FactWrite) writes;
    VEC(const Party *) calls; /* the queries that its conditions call, each once */
    bool steers;              /* it may halt, set the focus or clear a group */
};

typedef struct Feeds {
    Arena *arena;
    const Program *program;
    Party *parties; /* the program's rules, then its queries */
    size_t count;
    Map reads_of_class, subclasses, exact_groups, wide_groups; /* private */
} Feeds;

Feeds *find_feeds(Arena *arena, const Program *program);

/* The reads whose class a fact of this one can have, in a group for each class. A group is in the
 * order of its parties. */
ReadGroups reads_of_facts(Feeds *feeds, const Class *class, bool is_exact);
/* For a pattern from reads_of_facts() of the write's class. */
bool write_feeds(const FactWrite *write, const Condition *pattern);

/* Whether the call inserts or deletes its last argument, and which of these. */
bool is_fact_call(const Expr *call, WriteKind *kind);
/* Of such a call, or of an EXPR_ANNOUNCE. */
FactWrite describe_write(const Program *program, const Expr *expr);
bool is_steering_call(const Expr *call);

#endif
