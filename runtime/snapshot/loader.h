/* A load builds new objects and a new network beside the old ones, and runs no join: the matches
 * are made as they were saved. Whatever the bytes say, each record is valid as soon as it is
 * linked, so a load that fails is undone by ending the new network. */
#ifndef DRL_SNAPSHOT_LOADER_H
#define DRL_SNAPSHOT_LOADER_H

#include "format.h"

/* A field or class as the snapshot describes it. Their names are in the loader's `texts`. */
typedef struct drl_stored_field {
    const char *name;
    const drl_saved_field *target; /* NULL if the class has lost it */
    drl_kind kind;
    bool may_be_null, has_other_arguments;
} drl_stored_field;

typedef struct drl_stored_class {
    const char *name;
    const drl_saved_class *target; /* NULL if the rules have no such class */
    drl_form form;
    drl_kind kind;                   /* of a box, or of an array's primitives */
    size_t first_field, field_count; /* among the loader's `fields` */
    size_t first_new, new_count;     /* among its `new_fields` */
} drl_stored_class;

typedef struct drl_stored_object {
    const void *object; /* counted; NULL if it is dropped */
    uint32_t class_index;
    unsigned length : 31;     /* of an array; for a dropped enum constant, its name's index */
    unsigned is_constant : 1; /* a static final field's own, whose saved contents are ignored */
} drl_stored_object;

/* A field that lost its value, or a static one that held the object. */
typedef struct drl_object_field {
    const void *object;
    const drl_saved_field *field;
} drl_object_field;

typedef struct drl_loaded_label {
    drl_label label;
    bool is_in_state;
} drl_loaded_label;

typedef struct drl_loader {
    drl_instream in;
    drl_engine *engine;
    const drl_schema *schema;
    bool is_lossy, is_whole;
    bool has_withdrawn_support;
    drl_batch texts;      /* counted strings */
    drl_batch classes;    /* drl_stored_class */
    drl_batch fields;     /* drl_stored_field */
    drl_batch new_fields; /* the drl_saved_field * that the snapshot has no values for */
    drl_batch objects;    /* drl_stored_object */
    size_t fact_count, reached_count; /* of those, from the first on */
    drl_batch reset_fields, shared;   /* drl_object_field */
    drl_batch rules;                  /* the drl_unit * of each saved rule; NULL if it is gone */
    drl_batch selections;             /* for each set, the number of its saved facts, or 0 */
    drl_batch labels;                 /* drl_loaded_label */
    uint64_t before_moments;          /* the network's clock */
    size_t moment_count;
} drl_loader;

/* load_classes.c */

/* A text that lasts until the load ends; NULL on a fault. */
const char *drl_get_kept_text(drl_loader *loader);
void drl_load_classes(drl_loader *loader);

/* load_objects.c */

/* Reads a reference. NULL for null, and on a fault. */
const drl_stored_object *drl_get_stored(drl_loader *loader);
/* The same, but NULL for one that is dropped too. */
const void *drl_get_object(drl_loader *loader);
/* Up to their contents. */
void drl_load_objects(drl_loader *loader);

static inline const drl_stored_class *drl_class_of_stored(const drl_loader *loader,
                                                          const drl_stored_object *stored)
{
    return &DRL_ITEMS(drl_stored_class, loader->classes)[stored->class_index];
}

/* load_contents.c */

void drl_load_contents(drl_loader *loader);
/* Refuses the load, unless it is lossy, because this dropped object is needed by `holder`, and
 * there by `field` if that is not NULL. */
void drl_miss_object(drl_loader *loader, const drl_stored_object *dropped, const char *holder,
                     const char *field);

/* load_facts.c */

/* A value for the network's clock, or 0. */
uint64_t drl_get_moment(drl_loader *loader);
/* Reads a reference to a fact. NULL for null, for one that is dropped, and on a fault. */
drl_fact *drl_get_fact(drl_loader *loader);
/* Gives the fact a belief if it has none. NULL on a fault. */
struct drl_belief *drl_belief_of(drl_engine *engine, drl_fact *fact);
void drl_load_facts(drl_loader *loader);

/* load_agenda.c */

void drl_load_agenda(drl_loader *loader);

/* load_rules.c */

/* A ghost, at the head of the fact's entries. NULL on a fault. */
drl_entry *drl_add_ghost(drl_engine *engine, drl_fact *fact, drl_id set);
/* Puts a ghost at the end of its set, and tells no rule. */
void drl_seat_entry(drl_engine *engine, drl_entry *entry, uint64_t stamp);
/* With their patterns and matches. */
void drl_load_rules(drl_loader *loader);

/* load_matches.c */

/* `rule` is NULL to skip them. False if they do not fit its conditions, and it has none. */
bool drl_load_matches(drl_loader *loader, drl_unit *rule);

#endif
