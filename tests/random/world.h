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

    bool is_on_the_side, came_too_late;
    int start, end, expiry;
    long expired_at; /* or 0 */
    int *places;     /* in the window of each pattern, from 1 */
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
    int wave;          /* how many new rows of recursive calls it builds on */
    bool is_named;     /* it stopped at a `do` */
    bool is_held_back; /* by a `not`, until `not_before` */
    int not_before;
} Tuple;

typedef VEC(Tuple *) Tuples;

/* What a look has to remember for the next: the order in which groups and rows appeared, and the
 * rows of each `?query`. What a look does not see again is forgotten. */
typedef struct Memory {
    Map earlier, latest;
} Memory;

/* Of a match that is held back. A time that is not set is FOR_EVER. */
typedef struct Schedule {
    long found;
    int start, period, ticks, last, next;
    int due; /* the first tick that has not released it yet */
    bool is_spent, is_muted;
} Schedule;

typedef struct Match {
    const Tuple *tuple;
    bool is_waiting;
    bool was_reached; /* as settling saw, even if that change is undone by the next look */
    int salience;
    long born, found;
    Facts supported;
    Schedule *schedule; /* may be NULL */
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
    bool is_whole_source; /* of an accumulate */
    int places_taken;
} PatternState;

typedef struct World {
    Arena *arena;
    const Program *program;
    int number;
    uint64_t disorder;
    long clock; /* numbers everything that happens */
    int now;    /* the engine's clock */
    int lifetimes[TYPE_COUNT][ENTRY_POINTS];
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
    bool is_at_rest; /* the last command was a fire that left nothing to do */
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

/* ---- tuples.c ---- */

int compare_ranks(Ranks a, Ranks b);

/* ---- solve.c, solve_queries.c ---- */

/* These give their tuples by branch, then age. */
Tuples solve(World *w, Conditions conditions, Memory *memory);
Tuples solve_query(World *w, const Query *query, const int *arguments);
Tuples follow_query(World *w, const Query *query, const int *arguments, Memory *memory);

/* ---- watch.c ---- */

void study_rules(World *w);

/* ---- facts.c ---- */

void reach_rules(World *w, const Condition *pattern, long lateness);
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

/* ---- temporal.c ---- */

typedef struct Range {
    int least, most;
} Range;

bool temporal_holds(World *w, const Binding *bindings, const Test *test);
/* How far a tie is taken to put its own event after the other. */
Range offset_of(const Temporal *temporal);
/* Gives the tuple the waits that a condition has for its events. */
void hold_back(const Condition *c, bool is_negative, Tuple *tuple);

/* ---- lifetimes.c ---- */

void infer_lifetimes(World *w);

/* ---- events.c ---- */

void stamp_event(World *w, Fact *fact);
/* By its type and entry point. */
bool can_see(const Condition *pattern, const Fact *fact);
/* The pattern's window, or the accumulate that it is the source of. */
bool has_left(const World *w, const PatternState *state, const Fact *fact);
void take_places(World *w, Fact *fact);
void advance(World *w, int milliseconds);
/* By that moment of `clock`. */
bool has_expired_event(const Tuple *tuple, long moment);
/* One of its facts changed after one of its events had expired. */
bool joins_too_late(const Tuple *tuple);
/* Gives false if there is none. */
bool delete_expired(World *w);
/* When an event next expires or leaves a time window, or FOR_EVER. */
int next_departure(const World *w);

/* ---- timers.c ---- */

bool is_held_back(const Rule *rule, const Tuple *tuple);
/* When such a match is found or reached. */
void schedule_match(World *w, const Rule *rule, Match *match, bool is_muted);
/* NULL once every match whose time has come has been given. */
Match *next_released(const World *w, const RuleState *state);
/* When a match is next due, or FOR_EVER. */
int next_release(const World *w);

#endif
