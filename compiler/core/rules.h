/* The typed core's rules and queries, after lowering.
 *
 * A condition's expressions read only slots: the variables of the patterns, froms, accumulates and
 * calls before it, and its own. A binding such as `$n : name` is no slot: its definition stands
 * wherever it was used. A slot holds a pointer to an object, so where a pattern's class is a box or
 * an enum, the slot's type is Object and its uses convert it. */
#ifndef DRL2C_CORE_RULES_H
#define DRL2C_CORE_RULES_H

#include "core/events.h"

typedef struct Condition Condition;
typedef struct Query Query;

/* Conditions that must all hold. */
typedef struct Conjunction {
    VEC(Condition *) conditions;
    Expr *result;       /* a query's row or an accumulate's contribution; otherwise NULL */
    Expr *key;          /* a groupby's key, as an Object; otherwise NULL */
    const Timer *timer; /* holds back a rule's or a query's matches; may be NULL */
} Conjunction;

/* The branches of an `or`. They may share conditions and slots. */
typedef VEC(Conjunction) Alternatives;

/* Every kind of accumulate, collect and groupby is an object of a generated class, the totals,
 * which is told of each match of the source that comes or goes. What a match contributes is an
 * object too (or null), made when the match is found and given back when it goes. */
typedef struct Accumulate {
    Alternatives source;
    Variable *key; /* a groupby's, an Object, for `start` to read; otherwise NULL */
    Expr *start;   /* new, empty totals; may read earlier slots */
    Method *add;   /* void add(contribution), whose parameter has the contribution's own type */
    /* boolean remove(contribution). If it is NULL or gives false, the engine starts new
     * totals and adds what is left. Removing the last contribution also starts new totals. */
    Method *remove;
    /* boolean finish(), called after each batch of changes: works out the results, which bindings
     * read from fields of the totals, and says whether there are any. NULL if there is nothing to
     * work out, and always a result. */
    Method *finish;
    /* The contributions' class, if it has at most 8 bytes of primitives. The engine then keeps
     * just those, and each alternative's result is an EXPR_NEW with an argument for each field. */
    const Class *small_item;
    bool has_inline_code;
} Accumulate;

typedef enum ConditionKind {
    CONDITION_PATTERN,    /* slot, class, tests, watched */
    CONDITION_FROM,       /* slot, class, tests, from */
    CONDITION_EVAL,       /* tests */
    CONDITION_NOT,        /* group */
    CONDITION_EXISTS,     /* group */
    CONDITION_ACCUMULATE, /* slot (the totals), accumulate, tests */
    CONDITION_CALL,       /* slot (a row), call, tests */
} ConditionKind;

struct Condition {
    ConditionKind kind;
    Span span;
    Variable *slot;
    Class *class; /* what is not an instance of it does not match */
    /* Booleans that must all hold, in the order written, with every top-level && split. Their
     * spans are the constraints' own. */
    Exprs tests;
    PropertySet watched; /* a change to any of these reaches the pattern */
    /* `@watch` has left it nothing, so not even a change to every property reaches it. */
    bool ignores_changes;
    Stream stream; /* of a pattern */
    union {
        Alternatives group;
        Accumulate *accumulate;
        struct {
            Expr *source; /* an object */
            /* If so, a collection or array gives each element. Anything else gives itself. */
            bool iterates;
        } from;
        struct {
            Query *query;
            Expr *arguments; /* a new object of the query's `arguments` class */
            bool is_pull;
        } call;
    };
};

/* One way for a rule to fire: a branch of its `or`, or a named consequence. */
typedef struct Branch {
    Conjunction when;
    Method *consequence; /* static and void; its parameters are the variables that it uses */
    Exprs arguments;     /* for those, read from the slots when it starts */
    Expr *salience;      /* an int, if the salience is dynamic; otherwise NULL */
    Expr *enabled;       /* a boolean, read when a match would fire; NULL for true */
} Branch;

typedef struct Rule {
    const char *name;
    Span span;
    Span when_span;       /* the conditions as written; `source` is NULL if there are none */
    uint64_t fingerprint; /* of its name and those conditions, inherited ones too */
    VEC(Branch) branches;
    int32_t salience;
    const char *agenda_group;     /* "MAIN" by default */
    const char *activation_group; /* may be NULL */
    bool no_loop, lock_on_active, auto_focus;
    bool is_input;                  /* only the checker of its consequence sees such a rule */
    const struct QuestStage *stage; /* that it prepares or runs; may be NULL */
} Rule;

/* "rule" or "stage". */
const char *rule_word(const Rule *rule);

typedef enum QueryUse {
    QUERY_CALLED, /* by rules and queries; one copy for each way of leaving arguments open */
    QUERY_HOST,   /* by the host, and by calls, with every argument given */
    /* By a script that leaves some arguments open. The last field of `arguments` is a long with a
     * bit set for each of those, the first parameter lowest. */
    QUERY_HOST_OPEN,
    QUERY_INPUT,    /* its rows are the legal moves; it has no arguments */
    QUERY_TERMINAL, /* its first row is the ending; all terminals share one class of rows */
} QueryUse;

/* The fields of the two classes are named as the query spells its variables. */
struct Query {
    const char *name;
    Span span;
    Span when_span;
    QueryUse use;
    /* The first slot. Its class has a field for each given parameter. */
    Variable *arguments;
    Class *row;
    Alternatives branches;
    /* Of an input or terminal: the fields of the row that its head fills. */
    Fields head;
    Field *actor;  /* may be NULL */
    Method *apply; /* of an input: static, and runs the `then` part for a row */
};

bool has_property(PropertySet properties, const char *name);
/* The conditions inside a group or an accumulate; none for other kinds. */
Alternatives inner_conditions(const Condition *condition);

bool query_is_input_or_terminal(const Query *query);
/* "query", "input" or "terminal"; and that with its name, as in `input "draw"`. */
const char *query_word(const Query *query);
const char *query_title(Arena *arena, const Query *query);

#endif
