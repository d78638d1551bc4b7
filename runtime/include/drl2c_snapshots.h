/* Saving an engine's state, and loading it. Part of drl2c.h: include that. */
#ifndef DRL2C_SNAPSHOTS_H
#define DRL2C_SNAPSHOTS_H

/* The names of a rule set's types, fields and rules: NAME_schema. Nothing else points at it, so a
 * program that neither saves nor loads does not hold it. */
typedef struct drl_schema drl_schema;

/* Takes all `size` bytes, or gives false. */
typedef bool drl_write_function(void *user, const void *bytes, size_t size);
/* Gives how many bytes it has read, at most `size`; 0 at the end, or on failure. It is never asked
 * for a byte past the snapshot's last. */
typedef size_t drl_read_function(void *user, void *bytes, size_t size);

/* Writes the facts, what they reach, and the state of every rule; not the globals. It changes no
 * later result. Inside a checkpoint it writes the present state. */
drl_status drl_save(drl_engine *engine, const drl_schema *schema, drl_write_function *write,
                    void *user);

enum {
    /* Drop the stated facts and the fields for which these rules have no place. */
    DRL_LOAD_LOSSY = 1
};

/* Replaces the state with a snapshot's, or fails and changes nothing. `flags` is 0 or
 * DRL_LOAD_LOSSY. Objects from before are then stale, and each live query hears that its old rows
 * are removed and all its new ones added. DRL_BUSY inside a checkpoint. */
drl_status drl_load(drl_engine *engine, const drl_schema *schema, drl_read_function *read,
                    void *user, unsigned flags);

#endif
