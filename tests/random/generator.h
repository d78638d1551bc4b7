/* What the parts of the generator share. */
#ifndef DRL2C_RANDOM_GENERATOR_H
#define DRL2C_RANDOM_GENERATOR_H

#include "model.h"

enum {
    FIRE_LIMIT = 40 /* so that rules that go round for ever can be tested too */
};

/* Each program uses only a few of these, so that those few meet each other often. */
typedef enum Feature {
    FEATURE_QUANTIFIERS,
    FEATURE_NESTING,
    FEATURE_OR,
    FEATURE_FORALL,
    FEATURE_EVAL,
    FEATURE_FROM,
    FEATURE_ACCUMULATE,
    FEATURE_GROUPBY,
    FEATURE_QUERIES,
    FEATURE_WATCH,
    FEATURE_EXTENDS,
    FEATURE_NAMED,
    FEATURE_SALIENCE,
    FEATURE_DYNAMIC_SALIENCE,
    FEATURE_NO_LOOP,
    FEATURE_LOCK_ON_ACTIVE,
    FEATURE_AGENDA_GROUPS,
    FEATURE_ACTIVATION_GROUP,
    FEATURE_ENABLED,
    FEATURE_LOGICAL,
    FEATURE_CHANGES,
    FEATURE_HALT,
    FEATURE_COUNT
} Feature;

typedef struct Variable {
    Term term;
    Condition *pattern; /* of a fact */
    bool is_fixed;      /* its pattern cannot gain bindings or be read by conditions */
} Variable;

typedef VEC(Variable) Scope;

typedef struct Generator {
    Arena *arena;
    Program *program;
    uint64_t random;
    /* In a family, each rule makes the same choices from `random`, and its own from this. */
    uint64_t own_random;
    bool is_for_drools, is_in_family, ends_matches;
    unsigned features;
    VEC(Type) types;
    Scope scope;
    int last_slot;
    bool needs_bindings; /* `$p.a` is not to be used */
    bool is_in_query, may_pull, has_pulled;
} Generator;

#define REMOVABLE_LIST(g, vec, at_least)                                                           \
    PUSH((g)->arena, (g)->program->removables, (Removable){.list = &(vec), .minimum = (at_least)})
#define REMOVABLE_BITS(g, bits)                                                                    \
    PUSH((g)->arena, (g)->program->removables, (Removable){.mask = &(bits)})

/* generate_terms.c */
int below(Generator *g, size_t limit);
bool percent(Generator *g, int chance);
/* With that chance, if the program has the feature. */
bool uses(Generator *g, Feature feature, int chance);
Type any_type(Generator *g);
Field any_field(Generator *g);
Type any_stated_type(Generator *g);
/* Some that may be changed. */
unsigned any_fields(Generator *g, Type type);
Term constant(Generator *g, Field field);
Term declare_variable(Generator *g, TermKind kind);
/* NULL if none is in scope. */
const Variable *any_variable(Generator *g, unsigned kinds);

typedef enum Place {
    IN_PATTERN,
    IN_EXPRESSION, /* of a condition, where only bindings are read */
    IN_CONSEQUENCE,
} Place;

/* Something to compare with the field or to put in it: a variable if there is one. */
Term any_value(Generator *g, Field field, Place place);
Test *new_test(Generator *g, Term left, Operator op, Term right);
Test *any_comparison(Generator *g, Place place);
Test *any_constraint(Generator *g, const Condition *pattern);
/* What a row of a decision table adds to a pattern. */
void add_cells(Generator *g, Condition *pattern);

/* generate_conditions.c */
void generate_conditions(Generator *g, Conditions *conditions, int count);
Condition *generate_do(Generator *g, Condition *pattern);
Query *generate_query(Generator *g);

/* generate_script.c */
void generate_script(Generator *g);

/* generate_time.c */
void add_time(Generator *g);

#endif
