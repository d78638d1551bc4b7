/* A random program: rules, queries and a script. The generator makes one, the writer turns it into
 * DRL, and the evaluator runs it. It is no part of the compiler and knows nothing of it. */
#ifndef DRL2C_RANDOM_MODEL_H
#define DRL2C_RANDOM_MODEL_H

#include "base/arena.h"
#include "model_time.h"

#include <stdint.h>

enum {
    DOMAIN = 3,    /* fields hold 0 to DOMAIN - 1, so that joins often succeed */
    GROUPS = 3,    /* agenda groups; 0 is MAIN */
    MAX_SLOTS = 64 /* variables of a rule, numbered from 1 */
};

/* Every type has all the fields. */
typedef enum Type {
    TYPE_A,
    TYPE_B,
    TYPE_C,
    TYPE_SUB,     /* extends A */
    TYPE_KEYED,   /* `a` is its @key; inserted logically, and stated too */
    TYPE_DERIVED, /* inserted only logically, and without a key */
    TYPE_COUNT
} Type;

typedef enum Field {
    FIELD_A,
    FIELD_B,
    FIELD_TAG,   /* of the program's TagType */
    FIELD_ID,    /* to tell facts apart in what is printed */
    FIELD_ITEMS, /* a list of integers, or null */
    FIELD_COUNT,
    FIELD_NONE = FIELD_COUNT, /* the variable itself */
} Field;

#define BIT(n) (1U << (unsigned)(n))

/* An update that names no field reaches even the patterns that watch none. */
#define EVERYTHING (~0U)

typedef enum TagType {
    TAG_STRING,
    TAG_ENUM,
    TAG_BOOLEAN,
    TAG_BOXED,
    TAG_LONG,
    TAG_DOUBLE,
    TAG_TYPE_COUNT
} TagType;

typedef VEC(int) Numbers;

/* ---- Expressions ---- */

typedef enum TermKind {
    TERM_CONSTANT,
    TERM_FIELD,   /* of the fact in `slot`: `a` in its own pattern, else `$p1.a` */
    TERM_BOUND,   /* the same through a binding: `$a1` */
    TERM_FACT,    /* `$p1`, or `this` */
    TERM_INTEGER, /* a variable that holds an int */
    TERM_TOTAL,   /* one that holds an Integer or a Long */
    TERM_AVERAGE,
    TERM_LIST,
    TERM_SET,
    TERM_FACTS, /* the result of a `collect` */
} TermKind;

typedef struct Term {
    TermKind kind;
    int slot;
    Field field; /* also of a constant, where FIELD_TAG says how to write it */
    int number;  /* the constant, or what is added to a variable */
} Term;

typedef enum Operator {
    OP_EQUAL,
    OP_NOT_EQUAL,
    OP_LESS,
    OP_LESS_EQUAL,
    OP_GREATER,
    OP_GREATER_EQUAL,
    OP_MEMBER_OF,
    OP_CONTAINS,
    OP_UNIFY,    /* `$v := field`, with the field on the left */
    OP_TEMPORAL, /* between `this` and an earlier event */
} Operator;

typedef struct Test {
    Term left, right;
    Operator op;
    struct Test *otherwise; /* after `||`; may be NULL */
    Temporal temporal;
} Test;

typedef VEC(Test *) Tests;

/* ---- Conditions ---- */

typedef enum Function {
    FUNCTION_COUNT,
    FUNCTION_SUM,
    FUNCTION_COLLECT_LIST,
    FUNCTION_COLLECT_SET,
    /* These have no result for an empty source. */
    FUNCTION_MIN,
    FUNCTION_MAX,
    FUNCTION_AVERAGE,
} Function;

typedef struct Total {
    Function function;
    Term argument, result;
} Total;

/* Ways to write the same accumulate. All but the first have one total. */
typedef enum Spelling {
    SPELLING_FUNCTIONS,
    SPELLING_FROM,
    SPELLING_INLINE,
    SPELLING_REVERSIBLE,
    SPELLING_COLLECT,
} Spelling;

typedef enum ConditionKind {
    CONDITION_PATTERN,    /* type, slot, tests and the masks */
    CONDITION_AND,        /* parts */
    CONDITION_OR,         /* parts, each an AND */
    CONDITION_NOT,        /* parts */
    CONDITION_EXISTS,     /* parts */
    CONDITION_FORALL,     /* parts: patterns */
    CONDITION_EVAL,       /* tests */
    CONDITION_FROM,       /* an element of `source` in `slot`, and tests */
    CONDITION_ACCUMULATE, /* parts, totals and tests */
    CONDITION_GROUPBY,    /* the same, with the key `source` in `slot` */
    CONDITION_CALL,       /* query and arguments */
    CONDITION_DO,         /* the named consequence, if the tests pass */
} ConditionKind;

enum {
    ARITY = 2 /* of every query; its parameters are the slots 1 and 2 */
};

typedef enum ConditionFlag {
    IS_PULL = 1,       /* `?query` */
    IS_BREAK = 2,      /* `break[name]` */
    IS_POSITIONAL = 4, /* unifications of `a` and `b` are written before a `;` */
    IS_UNNAMED = 8,    /* a pattern without `$p1 :` */
} ConditionFlag;

typedef struct Condition Condition;
typedef struct Query Query;
typedef VEC(Condition *) Conditions;

struct Condition {
    ConditionKind kind;
    int id; /* unique in the program */
    unsigned flags;
    int slot;
    Tests tests;
    Conditions parts;

    Type type;
    unsigned bound;              /* fields that get a binding */
    unsigned watched, unwatched; /* @watch(a, !b) */
    Stream stream;

    Term source;
    VEC(Total *) totals;
    Spelling spelling;

    const Query *query;
    Term arguments[ARITY]; /* a variable without a value receives one */
};

struct Query {
    int number;
    bool is_open; /* its arguments may be left unbound */
    Conditions conditions;
};

/* ---- Rules ---- */

typedef enum ActionKind {
    ACTION_PRINT,
    ACTION_INSERT,
    ACTION_INSERT_LOGICAL,
    ACTION_MODIFY,
    ACTION_UPDATE, /* setters and then update(); without setters it changes everything */
    ACTION_DELETE,
    ACTION_FOCUS,
    ACTION_HALT,
} ActionKind;

typedef struct Action {
    ActionKind kind;
    Tests guard; /* an `if` around it */
    Type type;
    int slot, group;
    unsigned fields;
    Term values[FIELD_ITEMS];
    VEC(Term *) printed;
} Action;

typedef VEC(Action *) Actions;

typedef enum RuleFlag {
    NO_LOOP = 1,
    LOCK_ON_ACTIVE = 2,
    AUTO_FOCUS = 4,
    IN_ACTIVATION_GROUP = 8,
    IN_AGENDA_GROUP = 16,
    HAS_SALIENCE = 32,
} RuleFlag;

typedef struct Rule {
    int number;
    const struct Rule *parent;
    unsigned flags;
    int group;
    Term salience; /* dynamic unless it is a constant */
    Tests enabled;
    Timer timer;
    Conditions conditions;
    Actions actions, named_actions;
} Rule;

/* ---- Scripts ---- */

typedef enum CommandKind {
    COMMAND_INSERT,
    COMMAND_MODIFY,
    COMMAND_UPDATE,
    COMMAND_DELETE,
    COMMAND_FOCUS,
    COMMAND_FIRE,
    COMMAND_QUERY,
    COMMAND_WATCH,
    COMMAND_FACTS,
    COMMAND_ADVANCE,
    COMMAND_DEADLINE,
} CommandKind;

enum {
    UNBOUND = -1
};

typedef struct Command {
    CommandKind kind;
    Type type;
    int number; /* a fact's id, a group, a limit, or milliseconds */
    bool is_on_the_side;
    unsigned fields;
    int values[FIELD_ID]; /* of fields, or a query's arguments */
    Numbers items;
    const Query *query;
} Command;

/* ---- Programs ---- */

/* What the shrinker may take out: any item of a list of pointers, and any bit of a mask. */
typedef struct Removable {
    void *list; /* a VEC of pointers, or NULL */
    size_t minimum;
    unsigned *mask;
} Removable;

typedef struct Program {
    uint64_t seed;
    TagType tag_type;
    Role roles[TYPE_COUNT];
    bool has_side; /* the second entry point */
    int condition_count;
    VEC(Query *) queries;
    VEC(Rule *) rules;
    VEC(Command *) script;
    VEC(Removable) removables;
} Program;

static inline Role role_of(const Program *program, Type type)
{
    return program->roles[type == TYPE_SUB ? TYPE_A : type];
}

static inline Term timer_term(Timer timer, Field field)
{
    return (Term){TERM_BOUND, timer.slot, field, 0};
}

typedef struct Recipe {
    bool is_for_drools; /* without the forms that Drools cannot compile or is known to get wrong */
    bool has_time;
    bool has_families; /* of many rules that differ in their constants, as from a decision table */
    bool ends_matches; /* most rules have a dynamic salience, and change or delete their first fact
                        */
} Recipe;

/* The same arguments always give the same program. */
Program *generate_program(Arena *arena, uint64_t seed, Recipe recipe);

#endif
