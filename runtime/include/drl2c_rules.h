/* Facts, firing, the clock, checkpoints and live queries. Part of drl2c.h: include that. */
#ifndef DRL2C_RULES_H
#define DRL2C_RULES_H

/* Facts. These run no rules, so all the changes between two fires count as one. */

/* Makes the object a fact; the engine keeps its own reference. A fact stays as it is. */
drl_status drl_insert(drl_engine *engine, const void *object);
/* drl_insert(), for the patterns `from entry-point "name"`. */
drl_status drl_insert_into(drl_engine *engine, const char *entry_point, const void *object);
/* Counts every field of a fact as changed. It is an error if the object is not a fact. */
drl_status drl_update(drl_engine *engine, const void *object);
/* Does nothing if the object is not a fact. Needs no memory, and your reference stays valid. */
drl_status drl_delete(drl_engine *engine, const void *object);

bool drl_is_fact(drl_engine *engine, const void *object);

typedef struct drl_facts {
    size_t count;
    const void *const *at;
} drl_facts;

/* The facts that are instances of `type`, or all if that is NULL, oldest first. Yours to release;
 * NULL on failure. */
const drl_facts *drl_facts_of(drl_engine *engine, const drl_type *type);

/* Firing */

#define DRL_NO_LIMIT ((size_t)-1)

/* Puts an agenda group on top. A name that no rule has stands for an empty group. */
drl_status drl_focus(drl_engine *engine, const char *group);

/* Fires rules until none is left, one halts, or `limit` have fired, which gives DRL_LIMIT if more
 * are waiting. `fired` may be NULL; it is set on failure too. After any failure the engine goes on
 * working, and another call carries on where this one stopped. */
drl_status drl_fire(drl_engine *engine, size_t limit, size_t *fired);

/* Called before each consequence runs, with the rule's name. It may not change the engine. */
typedef void drl_firing_function(drl_engine *engine, const char *rule, void *user);
void drl_set_firing_listener(drl_engine *engine, drl_firing_function *listener, void *user);

/* Deletes every fact and forgets what has fired and the focus. Globals, the clock, live queries and
 * the objects that you hold stay. */
drl_status drl_reset(drl_engine *engine);

/* Time */

/* The clock counts milliseconds from 0, and only drl_advance() moves it. That fires nothing:
 * what has come due takes effect at the next drl_fire(). */
drl_status drl_advance(drl_engine *engine, int64_t milliseconds);
int64_t drl_now(const drl_engine *engine);

#define DRL_NO_DEADLINE INT64_MAX

/* The time on the clock when something is next due: a timer, a negation that waits, an event that
 * leaves a window or expires. Until then only your own changes give drl_fire() work. It is now if
 * there are changes that no fire has seen, and DRL_NO_DEADLINE if nothing will come due. */
int64_t drl_next_deadline(const drl_engine *engine);

/* Checkpoints nest, and cost what changes under them. Printing, live queries and void host
 * functions wait for the outermost commit. Ending one needs no memory. */
drl_status drl_checkpoint(drl_engine *engine);
drl_status drl_rollback(drl_engine *engine);
drl_status drl_commit(drl_engine *engine);

/* A live query, from NAME_watch_QUERY(). Releasing it ends it. */
typedef struct drl_watch drl_watch;

typedef enum drl_row_change {
    DRL_ROW_ADDED,
    DRL_ROW_CHANGED,
    DRL_ROW_REMOVED
} drl_row_change;

#endif
