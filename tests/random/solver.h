/* What the files that solve conditions share. Conditions nest, so they call one another. */
#ifndef DRL2C_RANDOM_SOLVER_H
#define DRL2C_RANDOM_SOLVER_H

#include "world.h"

/* A call that is being answered. */
typedef struct Call {
    const struct Call *outer;
    const Query *query;
    const int *arguments;
} Call;

typedef struct Solver {
    World *world;
    Memory *memory;
    const Call *call;
} Solver;

/* ---- tuples.c ---- */

void add_rank(World *w, Ranks *ranks, long rank);
/* By branch, then age. */
Tuples sorted(Tuples tuples);
void add_binding(World *w, Tuple *tuple, Binding binding);
/* Gives a variable the value, or says whether it has it already. */
bool unify(World *w, Tuple *tuple, Term variable, double value);
Tuple extend(World *w, const Tuple *left, uint64_t key, uint64_t version, long age);
Tuple take_branch(World *w, const Tuple *left, size_t branch);
void give(World *w, Tuples *out, Tuple tuple);
/* What the last look remembered under the key, or null. */
void *recall(const Solver *s, uint64_t key);
void remember(const Solver *s, uint64_t key, const void *value);
long time_of_appearance(const Solver *s, uint64_t key);

/* ---- solve.c ---- */

/* The tuples that extend `left` by the conditions from `first` on. */
Tuples solve_all(const Solver *s, Conditions conditions, size_t first, const Tuple *left);
/* The tuples that the parts of `c` match. */
Tuples solve_source(const Solver *s, const Condition *c, const Tuple *left);

/* ---- solve_totals.c ---- */

void give_totals(const Solver *s, const Condition *c, Tuple tuple, Tuples source, Tuples *out);
void solve_groupby(const Solver *s, const Condition *c, const Tuple *left, Tuples *out);

/* ---- solve_queries.c ---- */

void solve_call(const Solver *s, const Condition *call, const Tuple *left, Tuples *out);

#endif
