/* The plan of the matching network: runtime/core/network_plan.h explains its parts. */
#ifndef DRL2C_PLAN_NETWORK_H
#define DRL2C_PLAN_NETWORK_H

#include "base/map.h"
#include "plan/plan.h"

/* As DRL_MAX_POSITIONS. It also bounds the join code, which grows with its square. */
enum {
    MAX_POSITIONS = 8
};

typedef struct Set Set;
typedef struct Stage Stage;
typedef struct Network Network;
typedef struct Sorter Sorter;
typedef struct Dispatch Dispatch;
typedef struct Table Table;

typedef VEC(Set *) Sets;
typedef VEC(Stage *) Stages;
typedef VEC(Network *) Networks;
typedef VEC(Sorter *) Sorters;

typedef enum KeyKind {
    KEY_NONE,
    KEY_VALUE, /* a primitive, box, enum or string */
    KEY_ADDRESS,
    KEY_HASH_CODE,
} KeyKind;

typedef struct Key {
    KeyKind kind;
    Expr *value;
} Key;

typedef VEC(Key) Keys;

typedef struct Index {
    size_t id;
    Set *set;     /* NULL for a guard's matches that have no witness */
    Stage *stage; /* whose slots the keys read; NULL if they read a sorter's subject */
    Keys keys;
} Index;

typedef VEC(Index *) Indexes;

/* Of the range that a walk is narrowed to. */
typedef struct RangeEnd {
    Expr *value; /* NULL if there is no bound on this side */
    bool is_strict;
} RangeEnd;

typedef struct Range {
    RangeEnd low, high;
} Range;

/* Finds the members of a set whose `low` is at most a range's high end, and whose `high` is at
 * least its low end. For a plain key the two are the same. */
typedef struct OrderedIndex {
    Set *set;
    Stage *stage;  /* as of an Index */
    Index *within; /* whose keys it orders one by one; may be NULL */
    Expr *low, *high;
} OrderedIndex;

typedef enum Watching {
    WATCH_LISTED,
    WATCH_ALL,
    WATCH_NOTHING,
} Watching;

struct Set {
    size_t id;
    Indexes indexes;
    VEC(OrderedIndex *) ordered;
    Networks readers;
    /* Of facts */
    Sorter *sorter;
    const Condition *pattern; /* the first that uses it */
    Exprs tests;              /* of the sorter's subject */
    Watching watching;
    Strings watched;
    bool tests_unwatched; /* @watch has taken away a property that the tests read */
    size_t window;        /* of a length; counts from 1 */
    bool is_filter;       /* it only says what enters a declared window */
    bool is_row;          /* of a table */
    /* Of tokens: both are NULL for the start set. */
    Network *network;
    const char *contents; /* "elements", "seeds", ... */
};

/* A set, and the tests that its dispatch has not already settled. */
typedef struct Admission {
    Set *set;
    Exprs tests;
} Admission;

typedef struct Arm {
    Expr *constant;
    Dispatch *then;
} Arm;

typedef struct Choice {
    Expr *subject;
    VEC(Arm) arms;
} Choice;

struct Dispatch {
    VEC(Choice) choices;
    VEC(Admission) admissions;
    size_t size; /* how many admissions it holds, at any depth */
};

/* The sets of one class's patterns. */
struct Sorter {
    size_t id;
    Class *class;
    Variable *subject;
    Expr *use_of_subject;
    Map reads_of_subject; /* a Field to the last read of it, which tests written alike share */
    Sets sets;
    VEC(Table *) tables; /* see plan/rows.h */
    Dispatch *dispatch;  /* for the sets that are not rows of those */
};

typedef struct FactKind {
    const Class *class; /* NULL for those of which there is nothing to say */
    Variable *subject;
    Keys keys; /* of the subject, if they tell more than its hashCode() */
    Sorters sorters;
    bool is_key;
    bool ignores_unwatched; /* nothing comes of a change to a property that no set lists */
} FactKind;

typedef struct JoinStep {
    size_t position;
    Index *index;          /* NULL for a scan, and for the changed position */
    Keys probe;            /* what the index's keys must equal */
    OrderedIndex *ordered; /* narrows either to the range `wanted`; may be NULL */
    Range wanted;
    Exprs tests;
} JoinStep;

typedef struct Position {
    Set *set;
    const Condition *condition; /* a pattern, or what gives a token its value; may be NULL */
    Variable *slot;             /* the fact or the token's value; may be NULL */
    VEC(JoinStep) join;         /* for a change here; this position comes first */
} Position;

typedef struct Test {
    Expr *expr;
    unsigned needs; /* a bit for each position; those of earlier stages count as the token's */
} Test;

typedef struct Guard {
    const Condition *condition, *pattern;
    Set *set;
    Exprs tests;
    Index *index; /* may be NULL */
    Keys probe;
    Index *unwitnessed;
    OrderedIndex *ordered; /* may be NULL */
    Range wanted;
    bool orders_unwitnessed;
} Guard;

typedef enum Outlet {
    TO_AGENDA, /* branch */
    TO_GROUP,
    TO_TOTALS, /* result */
    TO_ROWS,   /* result */
    THEN_CONTINUE,
    THEN_CONDITION, /* condition: a from, group, accumulate or call */
    THEN_PULL,      /* condition, pulled */
    THEN_WAIT,      /* timer */
} Outlet;

struct Stage {
    size_t id;
    Network *network;
    Stage *before;   /* whose matches make its tokens; NULL if there is none, or they are callers */
    Stage *finishes; /* may be NULL */
    size_t depth;
    VEC(Position) positions;
    VEC(Test) tests;
    bool has_eval;
    VEC(Guard) guards;
    Exprs faulting_tests; /* its patterns' own tests too, in the order written */
    const Query *query;   /* that it is part of; may be NULL */
    /* Many other stages differ from it only in constants; and it is not the first of them. */
    bool matches_alike, fires_alike, repeats_matching;

    Outlet outlet;
    const Branch *branch;
    const Timer *timer;
    const Conjunction *result;
    const Accumulate *totals; /* that its matches contribute to */
    const Condition *condition;
    Set *tokens, *inner;
    Network *pulled;
};

/* The stages of a rule or query: a unit, to the runtime. */
struct Network {
    size_t id;
    const char *name;
    const Rule *rule; /* one of these two */
    const Query *query;
    bool is_pulled; /* by `?query`, rather than asked by the host */
    Stages stages;
    Map seeds; /* a Query, to the Set that starts the copy of it that a call would use */
    bool calls_queries, is_dynamic;
    size_t declared, agenda_group, activation_group;
};

typedef struct AgendaGroup {
    const char *name;
    size_t first, first_dynamic, end;
} AgendaGroup;

typedef struct ActivationGroup {
    const char *name;
    Networks rules;
} ActivationGroup;

struct Plan {
    Arena *arena;
    const Program *program;
    bool is_for_size, keeps_constraints_apart;
    Sorters sorters;
    VEC(FactKind) kinds;
    Sets sets; /* the start set is first */
    Indexes indexes;
    Stages stages;
    Networks networks; /* the rules by group and rank, then the queries */
    Networks rules;    /* in the order of declaration */
    VEC(AgendaGroup) agenda_groups;
    VEC(ActivationGroup *) activation_groups;
    Strings properties; /* those that some set lists */
    Map written_tests;  /* a set's test, if it may need a function, to its first pattern's */
    VEC(int64_t) window_lengths;
    VEC(Table *) tables;
    Exprs words;    /* the strings that tables compare with, in the order of a column's */
    bool has_likes; /* some stage matches alike */

    /* The planner's own */
    Map sorter_of_class, kind_of_class, sets_by_shape, pulled, key_kinds, listed_properties;
};

static inline bool position_is_token(const Position *position)
{
    return position->set->sorter == NULL;
}

static inline Span network_span(const Network *network)
{
    return network->rule != NULL ? network->rule->span : network->query->span;
}

/* Parts of plan_print(). */
void print_one_network(const Plan *plan, const Network *network, FILE *out);
void print_fact_sizes(const Plan *plan, FILE *out);
void print_match_sizes(const Plan *plan, const Network *network, FILE *out);
/* Of one match at each stage, on 64 bits. */
size_t network_match_bytes(const Network *network);

bool index_uses_hash_code(const Index *index);
bool plan_uses_hash_codes(const Plan *plan);
/* Whether it has one key, whose hashCode() depends on that of no other fact. */
bool index_has_lone_key(const Plan *plan, const Index *index);
bool network_is_eager(const Network *network);

/* Where a slot is held, seen from a stage. */
typedef struct SlotPlace {
    const Position *position; /* NULL if it is not in scope */
    size_t index;
    size_t stages_back;
} SlotPlace;

SlotPlace stage_find_slot(const Stage *stage, const Variable *slot);

#endif
