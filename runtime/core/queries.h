/* Queries and live queries, for generated code and the script runner. */
#ifndef DRL_CORE_QUERIES_H
#define DRL_CORE_QUERIES_H

#include "actions.h"

typedef struct drl_query {
    const char *name;
    const drl_type *arguments; /* a field for each parameter */
    const drl_type *row;       /* a field for each column */
    /* Scripts only: `arguments` ends with an int64_t that has a bit for each one left open. */
    bool is_open;
    uint32_t unit; /* the network's own */
} drl_query;

/* Every NAME_QUERY_rows has this layout. */
typedef struct drl_rows {
    size_t count;
    const void *at; /* an array of the row's struct; its elements are not objects */
} drl_rows;

/* Any function type: `relay` casts it back. */
typedef void drl_callback(void);
/* `row` is a borrowed object of the query's `row` type. */
typedef void drl_relay(drl_engine *engine, drl_callback *callback, drl_row_change change,
                       const void *row, void *user);

/* The host's queries, and how many there are. */
const drl_query *drl_queries(const drl_ruleset *rules, size_t *count);

/* Both run inside a call of the host, and give a new object that nothing counts yet, or NULL after
 * a fault. `arguments` may be NULL after a fault. */
const void *drl_ask(drl_engine *engine, const drl_query *query, const void *arguments);
drl_watch *drl_open_watch(drl_engine *engine, const drl_query *query, const void *arguments,
                          drl_relay *relay, drl_callback *callback, void *user);

/* The object that row `index` was copied from. */
const void *drl_row_object(const drl_rows *rows, size_t index);

/* The number to give drl_changed() for a property. Only a rule set compiled for a script has the
 * names. */
drl_property drl_property_named(const drl_ruleset *rules, const char *name);

#endif
