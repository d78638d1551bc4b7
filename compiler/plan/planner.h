/* What the parts of the planner ask of each other. */
#ifndef DRL2C_PLAN_PLANNER_H
#define DRL2C_PLAN_PLANNER_H

#include "base/text.h"
#include "plan/network.h"

/* shape.c: equal for expressions that are expr_same(), and the same on every run. */
uint64_t expr_shape(Expr *expr);
/* The same without the constants' values. */
uint64_t expr_form(Expr *expr);
uint64_t stmt_form(Stmt *stmt);

/* A shape or form as the key of a map. */
typedef struct ShapeKey {
    char text[17];
} ShapeKey;

ShapeKey key_of_shape(uint64_t shape);

/* Whether running it does anything that could be seen. */
bool expr_acts(const Expr *expr);

/* sets.c */

/* Whether it reads no slot but the pattern's. */
bool is_own_test(Arena *arena, const Condition *pattern, Expr *test);
/* The set of facts that pass the pattern's own tests; shared where that changes nothing. */
Set *plan_fact_set(Plan *plan, Network *reader, const Condition *pattern);
Set *plan_token_set(Plan *plan, Network *network, const char *contents);
void set_add_reader(Plan *plan, Set *set, Network *reader);
/* An expression of a pattern's slot, as one of its set's subject. */
Expr *of_subject(Plan *plan, Arena *arena, const Set *set, const Variable *slot, Expr *expr);

/* fact_kinds.c */
void plan_fact_kinds(Plan *plan);

/* dispatch.c */
void plan_dispatch(Plan *plan, Sorter *sorter);

/* rows.c */

/* How many patterns or rules must be alike to be made rows. */
size_t plan_fewest_rows(const Plan *plan);
/* Makes rows of the sets of which there are many alike, and gives the others. */
Sets plan_tables(Plan *plan, Sorter *sorter);
/* columns.c: once every table is planned. */
void plan_words(Plan *plan);
/* likes.c */
void plan_likes(Plan *plan);

/* stages.c: fills in the network's stages. */
void plan_rule(Plan *plan, Network *network);
void plan_query(Plan *plan, Network *network);
/* plan.c: the network, planned later, that `?query` asks. */
Network *plan_pulled_query(Plan *plan, const Query *query);

/* streams.c */

/* Adds to what must be equal for a set to be shared. */
void describe_stream(Text *shape, const Set *set);
/* Numbers the window of a new set, if it is of a length and the set's own tests fill it. */
void plan_own_window(Plan *plan, Set *set);
const char *stream_text(const Plan *plan, const Set *set);
void print_lifetimes(const Plan *plan, FILE *out);

/* print_memory.c */
void print_memory(const Plan *plan, FILE *out);

/* joins.c */
unsigned positions_needed(Plan *plan, const Stage *stage, Expr *expr);
void plan_joins(Plan *plan, Stage *stage);
void plan_guard_indexes(Plan *plan, Stage *stage, Guard *guard);

/* keys.c */

/* Two values that are equal whenever a test holds. */
typedef struct Equality {
    KeyKind kind;
    Expr *sides[2];
} Equality;

typedef VEC(Equality) Equalities;

/* Whether it can be evaluated without the tests before it. */
bool can_run_alone(Expr *expr);
/* Whether it is the start or the end of an event, which stay the same while that is a fact. */
bool is_event_time(const Expr *expr);
void find_equalities(Plan *plan, Expr *test, Equalities *found);
/* Whether a hash of it stays right while changes are announced. A fact's own entry is hashed again
 * after any change, so all of `own`'s fields count; `own` may be NULL. */
bool is_storable_key(const Stage *stage, const Variable *own, Expr *key);
/* Fills in the keys of a declared type that has several, all plain values. */
void plan_declared_keys(Plan *plan, FactKind *kind);
/* Whether its hashCode() is its own, and safe to call at any time. */
bool class_has_safe_hash_code(const Class *class);

#endif
