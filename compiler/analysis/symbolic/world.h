/* A working memory of a few unknown facts, in which rules are matched and fired. It starts empty,
 * gets the facts that the first matches need, and holds no others. */
#ifndef DRL2C_ANALYSIS_SYMBOLIC_WORLD_H
#define DRL2C_ANALYSIS_SYMBOLIC_WORLD_H

#include "analysis/symbolic/machine.h"

typedef struct KnownFact {
    Term *object;
    const Class *class;
    size_t entry_point;
    Truth is_present;
    bool is_logical;
    size_t last_match; /* that used it */
} KnownFact;

/* How a match treats a condition that may or may not hold. */
typedef enum Burden {
    ASSUME_ALL,
    ASSUME_UNCHANGED, /* unless it reads what a firing has stored */
    PROVE_ALL,
} Burden;

typedef struct World {
    Machine machine;
    Burden burden;
    bool ignores_merging; /* a logical insert adds a fact even if there is an equal one */
    VEC(KnownFact) facts;
    size_t match_count;
} World;

/* The fact that a pattern has to match. All zeroes for none. */
typedef struct Trigger {
    const Condition *pattern;
    Term *fact;
} Trigger;

World new_world(Arena *arena, const Program *program, Burden burden, size_t size);
/* Valid until the next fact is added. */
KnownFact *add_unknown_fact(World *world, const Class *class, size_t entry_point);

/* Whether the branch has a match, whose facts are then in its slots. After a failure the world is
 * of no more use. */
bool match_branch(World *world, const Branch *branch, Trigger trigger);
/* Never fails, as it only assumes the outer tests, of facts that are not in the world. */
void assume_match(Machine *machine, const Conjunction *when);
/* Fires that match, and leaves what it did in the machine's `actions`. False if that is unknown. */
bool fire_branch(World *world, const Branch *branch);

/* All the pattern's tests, with this in its slot. */
Term *pattern_holds(Machine *machine, const Condition *pattern, Term *fact);
/* The same, knowing nothing of the other slots. */
Truth may_match(Machine *machine, const Condition *pattern, Term *fact);
/* The pattern of `not Pattern()`, if it has no window; NULL for any other condition. */
const Condition *sole_negated_pattern(const Condition *condition);
/* Whether the pattern sees facts of exactly this class and entry point. */
bool pattern_sees(const Condition *pattern, const Class *class, size_t entry_point);
bool classes_overlap(const Class *a, const Class *b);

#endif
