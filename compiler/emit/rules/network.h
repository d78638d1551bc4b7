/* What the parts that emit the network share. */
#ifndef DRL2C_EMIT_RULES_NETWORK_H
#define DRL2C_EMIT_RULES_NETWORK_H

#include "base/text.h"
#include "emit/code/translate.h"
#include "emit/families/families.h"
#include "emit/model/plan_names.h"
#include "emit/rules/rules.h"

typedef struct RuleEmitter {
    Emitter *emitter;
    Arena *arena;   /* lasts to the end of the current step */
    Arena *lasting; /* for what this struct keeps */
    const Plan *plan;
    const PlanNames *names;
    const char **entry_points; /* their constants; NULL until one is named */

    Map tests, totals; /* an Expr to its function; an Accumulate to its plan */
    const char **keys; /* each index's function, once it is emitted */
    Map ordered;       /* an OrderedIndex to its plan's name, likewise */
    VEC(struct ListPool *) pools;
    struct Copies *copies;
    bool has_join_tables;

    const Network *network; /* the one being emitted; NULL for a sorter */
    const Stage *stage;     /* likewise */
    const Set *row;         /* whose tests are being emitted for a row of a table; may be NULL */
    const Set *admitted;    /* whose tests a sorter is running; may be NULL */
    bool is_introduced;     /* some function of it quotes its source */
    bool serves_copies; /* what is being emitted does, unless it comes to name one copy's index */
} RuleEmitter;

/* functions.c */
RuleEmitter *rule_emitter(Emitter *emitter);

/* Whose functions and tables come next; NULL for those that rules share. */
void set_current_network(RuleEmitter *r, const Network *network);
/* A function of the current network. `purpose` ends its name. The second takes the engine. */
Builder *begin_bare_function(RuleEmitter *r, const char *result, const char *purpose);
Builder *begin_network_function(RuleEmitter *r, const char *result, const char *purpose);
/* Ends it, and gives its name. */
CExpr *end_network_function(Builder *b);

/* Declares the slots that the expressions read, from a match of the stage. */
void bind_from_match(Builder *b, const Stage *stage, CExpr *match, Exprs exprs);
/* The same for those that the stage's token leads to. */
void bind_from_token(Builder *b, const Stage *stage, CExpr *token, Exprs exprs);
/* A function of a match that gives the expression's value; NULL if there is no expression. */
CExpr *emit_match_function(RuleEmitter *r, const Stage *stage, const char *result,
                           const char *purpose, Expr *value);

/* A call of a function that runs the test, and gives false if that faults. */
CExpr *call_test(RuleEmitter *r, Builder *b, Expr *test);
/* The test as a condition. One that faults counts as true, as drl_may_hold() explains. */
CExpr *c_test(RuleEmitter *r, Builder *b, Expr *test);

/* copies.c */

typedef enum StagePart {
    STAGE_JOINS,
    STAGE_GUARDS,
    STAGE_ENDING, /* its recheck and outlet */
    STAGE_PART_COUNT
} StagePart;

/* Emits a part's functions, and gives what the stage's row says of them. */
typedef CExprs PartEmitter(RuleEmitter *r, const Stage *stage);

/* Picks one copy of each stage of a query as the model of the others. */
void find_models(RuleEmitter *r);
/* These must be emitted before their copies, with that network current. */
Stages models_named_after(const RuleEmitter *r, const Network *network);
bool is_copy(const RuleEmitter *r, const Stage *stage);
/* What `emit` gives, or gave for the stage's model. That must not be changed. */
CExprs emit_or_share(RuleEmitter *r, const Stage *stage, StagePart part, PartEmitter *emit);
/* The index whose key function it has, once the stages are emitted; often itself. */
const Index *index_with_same_key(const RuleEmitter *r, const Index *index);

/* keys.c */

/* Among the indexes of its set, from 0. */
size_t place_in_set(const Index *index);
/* The hash of the keys, whose slots are bound. */
CExpr *c_hash(Builder *b, Keys keys);
/* The call that starts the walk over a step's candidates. */
CExpr *c_find(RuleEmitter *r, Builder *b, CExpr *join, const JoinStep *step);
/* Emits the drl_key_function of a set's index. */
void emit_index_key(RuleEmitter *r, const Index *index);
/* The same of a kind's keys; NULL if it has none. */
CExpr *emit_kind_key(RuleEmitter *r, const FactKind *kind);
/* The same of a match. */
const char *emit_match_key(RuleEmitter *r, const Stage *stage, const char *purpose, Keys keys);

/* ranges.c */

Exprs range_values(Arena *arena, Range range);
/* c_find(), for a step that has an ordered index. */
CExpr *c_find_in_range(RuleEmitter *r, Builder *b, CExpr *join, const JoinStep *step);
/* A guard's `ranges`; NULL if it has none. */
CExpr *emit_guard_ranges(RuleEmitter *r, const Stage *stage, const Guard *guard);

/* sorters.c: gives the function's name. */
CExpr *emit_sorter(RuleEmitter *r, const Sorter *sorter);

/* joins.c: these set their members in the stage's row. */
void emit_positions(RuleEmitter *r, const Stage *stage, CExpr *row);
void emit_guards(RuleEmitter *r, const Stage *stage, CExpr *row);
void emit_recheck(RuleEmitter *r, const Stage *stage, CExpr *row);

/* join_tables.c */

bool prefers_join_tables(const RuleEmitter *r);
/* Declares the slots that the expressions read, from an array of what is at each position. */
void bind_positions(Builder *b, const Stage *stage, CExpr *at, Exprs exprs);
/* Gives the function that serves every position of the stage. */
CExpr *emit_join_table(RuleEmitter *r, const Stage *stage);

/* sharing.c */

/* Each of these is end_network_function(), but may give a function that serves other rules too. */

/* Only one that is the same will do. */
CExpr *end_shared_function(RuleEmitter *r, Builder *b);
/* For a function of the engine and a match of the current stage, and for one of its join. */
CExpr *end_match_function(RuleEmitter *r, Builder *b);
CExpr *end_join_function(RuleEmitter *r, Builder *b);
/* For one that holds the consequence. */
CExpr *end_firing_function(RuleEmitter *r, Builder *b);
/* For one whose last parameter takes the row that is given back. */
SharedFunction end_numbered_function(RuleEmitter *r, Builder *b, Span span);

/* Whether the current stage or row shares its functions with those that differ in constants. */
bool shares_with_likes(const RuleEmitter *r);
/* The name of the first table that is the same as this one. */
const char *shared_table_name(RuleEmitter *r, Item *table);

/* outlets.c */
void emit_outlet(RuleEmitter *r, const Stage *stage, CExpr *row);

/* queries.c: emits the host's calls, and gives the rows of the table of queries. */
CExprs emit_queries(RuleEmitter *r);

/* time.c */
CExpr *c_entry_point(RuleEmitter *r, size_t number);
CExpr *emit_wait_plan(RuleEmitter *r, const Stage *stage);
/* NULL for a rule set without time. */
CExpr *emit_time_plan(RuleEmitter *r);

/* tables.c */
void add_members(Arena *arena, CExpr *row, CExprs members);
/* [constant] = row */
CExpr *row_for(Arena *arena, const char *constant, CExpr *row);
/* Adds the table, unless it is empty, and makes it that member of the network. */
void add_plan_table(RuleEmitter *r, CExpr *network, const char *member, const char *row_type,
                    CExprs rows);

/* lists.c */

/* DRL_LIST(type, items); NULL if there are none. */
CExpr *c_drl_list(Arena *arena, const char *type, CExprs items);
/* Sets that member, in a table that grows with the rules. */
void set_list(RuleEmitter *r, CExpr *row, const char *member, const char *type, CExprs items);
/* Called when every such list has been set. */
void emit_list_pools(RuleEmitter *r);

#endif
