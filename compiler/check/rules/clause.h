/* The state of checking one rule's or query's conditions, and the names that they bind. */
#ifndef DRL2C_CHECK_RULES_CLAUSE_H
#define DRL2C_CHECK_RULES_CLAUSE_H

#include "check/drl/rule_set.h"

/* Bindings form a list from the latest back, so a pointer to one stands for all that is bound at
 * that place. */
typedef struct Binding {
    const struct Binding *previous;
    AstName name;
    const Type *type;
    Expr *value;          /* reads only slots; NULL for a query's parameter that is still open */
    const char *property; /* what `$n : name` was bound to; otherwise NULL */
    bool is_parameter;
} Binding;

/* `value instanceof type` is known to hold. */
typedef struct Narrowing {
    Expr *value;
    const Type *type;
} Narrowing;

/* What `this` and bare properties belong to in a constraint. */
typedef struct Subject {
    Expr *self;
    /* The properties behind the bindings that the current constraint uses. */
    Strings mentioned;
    const struct Subject *previous; /* the step before, in an OOPath; otherwise NULL */
} Subject;

typedef struct Clause {
    RuleSet *set;
    Arena *arena;
    RuleFile *file;
    const char *name;           /* the rule's or query's, as generated classes start */
    Dialect dialect;            /* of its consequence and of inline accumulate code */
    Scope *scope;               /* for constraints */
    struct QueryVariant *query; /* NULL in a rule */
    size_t branch_count;        /* that `or` has added so far */
    unsigned depth;             /* of groups such as `not` */

    Map slots; /* every Variable that is one */
    const Binding *bindings;
    const Binding *outer_bindings; /* those from before the innermost group */
    Map ever_bound;                /* a name to one Binding of it, visible or not */
    Map uses;                      /* a name to whether anything reads it */

    Subject *subject; /* NULL outside a pattern */
    Expr *guard;      /* what `!.`, `#` and `:=` add to the current test; may be NULL */
    VEC(Narrowing) narrowings;
    const AstExpr *member_target; /* the `a` of the `a.b` that is being checked */
    Map written_static_calls;
    size_t parameter_uses; /* how often a parameter was unified or read */

    Map watch_of_pattern, watch_of_slot;
    VEC(struct Watch *) watches;
} Clause;

/* One way for some conditions to hold, and what it binds. */
typedef struct Alternative {
    Conjunction conjunction;
    const Binding *bindings;
    Expr *first_self;    /* what its first pattern matches; may be NULL */
    AstName consequence; /* for the conditions before a `do[name]`; otherwise left out */
} Alternative;

typedef VEC(Alternative) CheckedAlternatives;

Clause *new_clause(RuleFile *file, const char *name, Dialect dialect);

/* A generated class named "<owner>_<role>", after a rule or query. */
Class *new_role_class(RuleFile *file, Span span, const char *owner, const char *role);
Condition *add_condition(Clause *clause, Conjunction *to, ConditionKind kind, Span span);
/* Gives the condition its slot, and the caller a use of it. */
Expr *new_slot(Clause *clause, Condition *condition, const char *name, const Type *type);

const Binding *find_binding(const Binding *bindings, const char *name);
/* Those after `outer`, oldest first, without any that a later one hides. */
typedef VEC(const Binding *) Bindings;
Bindings list_bindings(Arena *arena, const Binding *bindings, const Binding *outer);

/* Binds a name, whatever is bound already. */
Binding *push_binding(Clause *clause, AstName name, const Type *type, Expr *value);
/* `name : value`, or with `unifies`, `name := value`. Gives the test that this asks for, or NULL.
 */
Expr *bind_name(Clause *clause, AstName name, bool unifies, Expr *value);
/* Whether a simple name has no value yet, so that a positional argument would bind it. */
bool is_open_name(const Clause *clause, const AstExpr *syntax);

/* The value of a binding where `name` uses it. */
Expr *use_binding(Clause *clause, const Binding *binding, AstName name);
/* For a name that is not visible: an error if the rule binds it somewhere, otherwise NULL. */
Expr *report_hidden_binding(Clause *clause, AstName name);
void list_binding_names(Arena *arena, const Binding *bindings, Strings *names);

/* A type that holds values of both. */
const Type *common_type(Clause *clause, const Type *a, const Type *b);

#endif
