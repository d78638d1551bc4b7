/* The evaluator's state. Nothing here is incremental: to look at a rule is to work out all its
 * matches again, and to compare them with those of the last look.
 *
 * For that a match has two fingerprints. Its `key` says which match it is. Its `version` covers
 * everything whose change reaches it, so that it was reached exactly if that is different. */
#ifndef DRL2C_RANDOM_WORLD_H
#define DRL2C_RANDOM_WORLD_H

#include "base/map.h"
#include "base/text.h"
#include "evaluate.h"

/* What one pattern knows of one fact, as of the last change that reached it. */
typedef struct Sight {
    bool passes;      /* the pattern's own constraints */
    bool meets_tests; /* those as written, which are not the same if the pattern is negated */
    long reached_at;
} Sight;

typedef struct Fact {
    Type type;
    int fields[FIELD_ITEMS];
    int fields_before[FIELD_ITEMS]; /* as the running consequence found them */
    const Numbers *items;
    int name; /* the script's, or 0 */
    long age;
    bool is_logical, has_taken_effect, is_deleted;
    unsigned noted_fields;

    Sight *sights; /* by the id of a pattern */
} Fact;

typedef VEC(Fact *) Facts;

/* A variable's value, and the variables before it. */
typedef struct Binding {
    const struct Binding *earlier;
    int slot;
    const Condition *pattern;
    Fact *fact;
    double number;
    Numbers list;
} Binding;

enum {
    MAX_RANKS = 12
};

/* Compared from left to right. */
typedef struct Ranks {
    int count;
    int at[MAX_RANKS];
} Ranks;

/* One way to satisfy some conditions. */
typedef struct Tuple {
    const Binding *bindings;
    uint64_t key, version;
    Ranks branch, ages;
    int wave;      /* how many new rows of recursive calls it builds on */
    bool is_named; /* it stopped at a `do` */
} Tuple;

typedef VEC(Tuple *) Tuples;

/* What a look has to remember for the next: the order in which groups and rows appeared, and the
 * rows of each `?query`. What a look does not see again is forgotten. */
typedef struct Memory {
    Map earlier, latest;
} Memory;

typedef struct Match {
    const Tuple *tuple;
    bool is_waiting;
    int salience;
    long born, found;
    Facts supported;
} Match;

typedef struct RuleState {
    const Rule *rule;
    Conditions conditions; /* with those of its parent */
    bool *has_pattern;     /* by id, with those of the queries that it follows */
    VEC(Match *) matches;
    Memory memory;
    long reached_at; /* by the last change */
    long lateness;   /* the latest time that counts for lock-on-active, since the last look */
    bool is_lazy;    /* see evaluate() */
} RuleState;

typedef struct PatternState {
    const Condition *pattern;
    unsigned watched;
    bool ignores_updates; /* @watch has left it nothing, so not even EVERYTHING reaches it */
    bool is_negated;      /* it is all of a forall, and so looks for the facts that fail it */
} PatternState;

typedef struct World {
    Arena *arena;
    const Program *program;
    int number;
    uint64_t disorder;
    long clock; /* gives every event a time of its own */
    long work;
    Transcript transcript;

    Facts facts, noted_facts;

    VEC(PatternState) patterns;
    VEC(RuleState *) rules;

    Numbers focus, noted_focus;
    long active_since; /* of the group on top; 0 if it is not active */
                       /* In the settling after a consequence. */
    const RuleState *firing;
    const Match *fired_match;
    bool was_just_focused, is_in_consequence, is_halted;
    Text printed;
} World;

/* ---- values.c ---- */

/* The first gives NULL for a variable without a value; the second abandons the program. */
const Binding *lookup(const Binding *bindings, int slot);
const Binding *find_binding(World *w, const Binding *bindings, int slot);
double value_of(World *w, const Binding *bindings, Term term);
Numbers list_of(World *w, const Binding *bindings, Term term);
/* Among the first `before` items. */
int occurrences(Numbers list, size_t before, double number);
bool contains(Numbers list, double number);

bool test_passes(World *w, const Binding *bindings, const Test *test);
bool tests_pass(World *w, const Binding *bindings, Tests tests);
/* It reads no variable but the fact in `slot`. */
bool is_own_test(const Test *test, int slot);
bool has_only_own_tests(const Condition *pattern);
bool own_tests_pass(World *w, const Condition *pattern, Fact *fact);
bool is_of_type(const Fact *fact, Type type);

/* ---- solve.c ---- */

int compare_ranks(Ranks a, Ranks b);

/* These give their tuples by branch, then age. */
Tuples solve(World *w, Conditions conditions, Memory *memory);
Tuples solve_query(World *w, const Query *query, const int *arguments);
Tuples follow_query(World *w, const Query *query, const int *arguments, Memory *memory);

/* ---- watch.c ---- */

void study_rules(World *w);

/* ---- facts.c ---- */

Fact *new_fact(World *w, Type type);
void insert_fact(World *w, Fact *fact);
void note_change(World *w, Fact *fact, unsigned fields);
void delete_fact(World *w, Fact *fact);
void insert_logically(World *w, Fact *fact, Match *support);
void apply_noted_changes(World *w);
/* Gives false if every logical fact has support. */
bool delete_unsupported(World *w);

/* ---- agenda.c ---- */

void settle_facts(World *w);
/* Gives the names of the rules that fired. */
Strings fire(World *w, int limit);

/* ---- actions.c ---- */

void run_consequence(World *w, const RuleState *state, Match *match);

#endif
