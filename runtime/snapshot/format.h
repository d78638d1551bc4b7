/* What saving and loading must agree on beyond the stream. docs/snapshot-format.md defines each
 * number.
 */
#ifndef DRL_SNAPSHOT_FORMAT_H
#define DRL_SNAPSHOT_FORMAT_H

#include "../scratch/numbering.h"
#include "schema.h"
#include "stream.h"

/* The letter for each drl_kind up to DRL_KIND_DOUBLE. That of a primitive that may be null is the
 * small one. */
#define DRL_KIND_LETTERS "LZBSCIJFD"

enum {
    DRL_SAVED_LOGICAL = 1,
    DRL_SAVED_NEW = 2,
    DRL_SAVED_KEY_CHANGED = 4,
    DRL_SAVED_FACT_FLAGS = 7
};

enum {
    DRL_SAVED_UPDATE = 1,
    DRL_SAVED_OTHER_PROPERTY = 2,
    DRL_SAVED_CHANGE_FLAGS = 3
};

enum {
    DRL_SAVED_WANTS_FOCUS = 1,
    DRL_SAVED_JUST_FIRED = 2,
    DRL_SAVED_DEFEATED = 4,
    DRL_SAVED_RULE_FLAGS = 7
};

enum {
    DRL_SAVED_HOLDS = 1,
    DRL_SAVED_UNFINISHED = 2,
    DRL_SAVED_FAULTY = 4,
    DRL_SAVED_REPORTED = 8,
    DRL_SAVED_FIRING = 16,
    DRL_SAVED_CANCELLED = 32,
    DRL_SAVED_PARKED = 64,
    DRL_SAVED_DISABLED = 128,
    DRL_SAVED_MATCH_FLAGS = 255
};

/* What a match knows of the facts that its `not` or `exists` is about. */
enum {
    DRL_WITNESS_UNKNOWN,
    DRL_WITNESS_NONE,
    DRL_WITNESS_SOME,
    DRL_WITNESS_NAMED
};

enum {
    DRL_SAVED_DORMANT,
    DRL_SAVED_FOUND,
    DRL_SAVED_WAITING /* and more, by its place in the queue */
};

/* What a match hands on to the conditions after it. */
enum {
    DRL_SAVED_STEP_NONE,
    DRL_SAVED_STEP_SEEN,
    DRL_SAVED_STEP_CHANGED
};

/* A name that the script runner has for an object. */
typedef struct drl_label {
    const char *name;
    const void *object;
} drl_label;

/* drl_save(), and the labels with it. */
drl_status drl_save_labelled(drl_engine *engine, const drl_schema *schema,
                             drl_write_function *write, void *user, const drl_label *labels,
                             size_t label_count);

/* Called once a load can no longer fail, before live queries hear of their new rows: first with
 * NULL, and then with each label. `is_in_state` is false if only the label reached its object. */
typedef void drl_relabel(void *user, const drl_label *label, bool is_in_state);

enum {
    DRL_LOAD_WHOLE = 2 /* refuse a snapshot that other bytes follow */
};

drl_status drl_load_labelled(drl_engine *engine, const drl_schema *schema, drl_read_function *read,
                             void *user, unsigned flags, drl_relabel *relabel);

/* Drops a fault of the rules' own code, as in a hashCode(); not a lack of memory. */
static inline void drl_forgive_fault(drl_engine *engine)
{
    if (engine->fault.status == DRL_FAULT)
        drl_drop_fault(engine, &engine->fault);
}

/* A PriorityQueue's one field; NULL for any other sequence. */
static inline const drl_slot *drl_comparator_slot(const void *sequence)
{
    const drl_type *type = drl_type_of(sequence);
    const void *place =
        type->field_count > 0 ? (const char *)sequence + type->fields->offset : NULL;
    return place;
}

/* lookup.c */

/* False, and a fault, unless the schema is the engine's and there is a callback. */
bool drl_accept_schema(drl_engine *engine, const drl_schema *schema, bool has_callback);

/* These give NULL if there is none. */
const drl_saved_class *drl_class_by_type(const drl_schema *schema, const drl_type *type);
const drl_saved_class *drl_class_by_name(const drl_schema *schema, const char *name);
/* The literal with the text of this string object. */
const char *drl_literal_like(const drl_schema *schema, const char *string);

static inline const char *drl_saved_name(const drl_saved_class *class_row)
{
    return class_row->name != NULL ? class_row->name : class_row->type->name;
}

/* A walk over the sets of a unit's patterns, in the order written. Start it as {unit}. */
typedef struct drl_pattern_walk {
    const drl_unit_plan *unit;
    drl_id stage, pattern;
    drl_id set;
} drl_pattern_walk;

bool drl_next_pattern(const drl_schema *schema, drl_pattern_walk *walk);
size_t drl_count_patterns(const drl_schema *schema, const drl_unit_plan *unit);

/* Whether the stage goes on from the token or, if that is NULL, starts a branch of its rule. */
bool drl_stage_follows(const drl_schema *schema, drl_id stage, const drl_token *token);

static inline bool drl_is_pattern_set(const drl_schema *schema, drl_id set)
{
    return schema->set_types[set] != NULL;
}

#endif
