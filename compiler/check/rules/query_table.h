/* The queries of a rule set, and the copies of them that calls ask for. */
#ifndef DRL2C_CHECK_RULES_QUERY_TABLE_H
#define DRL2C_CHECK_RULES_QUERY_TABLE_H

#include "check/rules/clause.h"

/* A bit for each parameter, the first lowest. */
typedef uint64_t ParameterSet;

enum {
    MAX_QUERY_PARAMETERS = 63,
    MAX_QUERY_CHAIN = 100 /* each query has its own copy of all that it calls */
};

typedef struct QueryDefinition {
    RuleFile *file;
    const AstQuery *syntax;
    Types parameter_types;
    VEC(struct QueryVariant *) called; /* its copies for calls */
} QueryDefinition;

typedef struct QueryCall {
    struct QueryVariant *caller; /* NULL for a rule */
    struct QueryVariant *callee;
    const Condition *condition;
    bool forwards; /* its arguments are all the caller's own, unchanged */
} QueryCall;

typedef VEC(QueryCall *) QueryCalls;

/* Why a query cannot run with certain parameters open. */
typedef struct QueryProblem {
    Span span;
    const char *text;
} QueryProblem;

/* A query's conditions, checked with some parameters open. */
typedef struct QueryVariant {
    QueryDefinition *definition;
    ParameterSet open;
    Query *query;
    Method *new_arguments, *new_row;
    QueryCalls calls, callers;
    const QueryProblem *problem; /* its own or a callee's; may be NULL */
    bool is_used;                /* it is in the program */
    size_t chain;                /* how many queries lead on from it, with itself; 0 until known */
    size_t visit;                /* marks it during a search */
} QueryVariant;

typedef VEC(QueryVariant *) QueryVariants;

typedef struct QueryTable {
    Map by_name;
    VEC(QueryDefinition *) definitions;
    QueryVariants called;
    size_t checked_count; /* of `called` */
    QueryCalls from_rules;
    size_t visit_count;
} QueryTable;

bool parameter_is_in(ParameterSet set, size_t index);

/* With classes for its arguments and rows. A call's row has a field for each open parameter. The
 * host's starts with every parameter, and gets the rest when the conditions are checked. */
QueryVariant *new_query_variant(QueryDefinition *definition, QueryUse use, ParameterSet open);
/* The one copy for calls that leave these open; with none open, that is the host's. Its conditions
 * are checked later. */
QueryVariant *find_called_variant(QueryDefinition *definition, ParameterSet open);

/* Whether the value is one of the arguments that the variant was given. */
bool is_own_argument(const QueryVariant *variant, Expr *value);
/* Adds a call with these values for the given parameters, and gives its row. */
Expr *add_query_call(Clause *clause, QueryVariant *callee, Exprs arguments, Span span,
                     Conjunction *into);

/* `what` follows the name: "is read here". */
void blame_open_parameter(QueryVariant *variant, AstName name, const char *what);
/* Blames the variant if it calls itself with its own arguments and builds on the rows. */
void check_left_recursion(QueryVariant *variant);
/* Reports the first chain of calls that is too long. */
void check_query_chains(RuleSet *set);
/* Adds the copies that these calls reach to the program. */
void use_callees(RuleSet *set, QueryCalls calls);

#endif
