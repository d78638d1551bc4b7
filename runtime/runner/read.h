/* Makes the engine's values from JSON, as docs/scripts.md defines it.
 *
 *     drl_reader reader;
 *     if (!drl_reader_begin(&reader, session, command, DRL_CHANGING))
 *         return false;
 *     if (drl_read(...))
 *         ...use the values...
 *     return drl_reader_end(&reader);
 *
 * Between the two the engine is inside a call of the host, so what was read needs no counting. A
 * function that gives false or NULL has recorded a problem or left a fault pending. */
#ifndef DRL_RUNNER_READ_H
#define DRL_RUNNER_READ_H

#include "keys.h"

typedef struct drl_reader {
    drl_session *session;
    drl_engine *engine;
    drl_call call;
    drl_table declarations; /* the "@id"s of this input, which count only if all of it is good */
    struct drl_declaration *newest; /* of those */
    drl_scratch *declared_in;       /* their memory */
    size_t unread;                  /* how many of them still need their JSON */
    const drl_json *current;        /* to blame for a fault */
    unsigned depth;
} drl_reader;

/* What a value is for, in a message: "field 'age' of Person". All but `role` may be NULL. */
typedef struct drl_purpose {
    const char *role, *name, *owner;
    const struct drl_purpose *whole; /* in place of an owner */
} drl_purpose;

/* `input` holds all the JSON that will be read. After false, do not end. */
bool drl_reader_begin(drl_reader *reader, drl_session *session, const drl_json *input,
                      drl_access access);
/* Adds more JSON that will be read. */
bool drl_reader_add(drl_reader *reader, const drl_json *input);
/* Whether it has an "@ref" to an id that nothing so far gives. */
bool drl_refers_ahead(const drl_reader *reader, const drl_json *json);
/* Whether nothing has failed since the beginning. */
bool drl_reader_end(drl_reader *reader);

bool drl_read(drl_reader *reader, const drl_json *json, const drl_field *place, drl_purpose purpose,
              drl_value *value);
/* A value that is not null, as an object. */
const void *drl_read_fact(drl_reader *reader, const drl_json *json);
/* The object that the JSON string is the id of. */
const void *drl_read_named(drl_reader *reader, const drl_json *id);

typedef struct drl_assignment {
    const drl_key *key;
    drl_value value;
} drl_assignment;

/* One for each member of the JSON object whose key does not start with "@", then one without a
 * key. */
const drl_assignment *drl_read_assignments(drl_reader *reader, const drl_json *members,
                                           const drl_type *type);

/* Stores a value to a field of `owner`. */
void drl_assign(drl_engine *engine, const void *owner, const drl_field *field,
                const drl_value *value);

static inline void drl_assign_all(drl_engine *engine, const void *owner,
                                  const drl_assignment *given)
{
    for (; given->key != NULL && !drl_faulted(engine); given++)
        drl_assign(engine, owner, given->key->field, &given->value);
}

/* Gives an id, which this input has not given, to an object that is complete. */
void drl_reader_name(drl_reader *reader, const char *id, const void *object, size_t line);

/* Between the reader's own files. */

bool drl_refuse_for(drl_reader *reader, const drl_json *json, drl_purpose purpose,
                    const char *wanted);
/* A JSON object that stands for an instance, in a place of class `place`. */
const void *drl_read_instance(drl_reader *reader, const drl_json *json, const drl_type *place,
                              drl_purpose purpose);
/* The class of the object that JSON with "@ref" or "@type" stands for; NULL if it is not known. */
const drl_type *drl_peek_type(drl_reader *reader, const drl_json *json);
/* Reads the value for the assignment's key, which is one of `keys`. */
bool drl_read_assignment(drl_reader *reader, const drl_json *json, const drl_keys *keys,
                         drl_assignment *assignment);
/* That of a record; NULL for any other class. */
const drl_model_constructor *drl_canonical_constructor(const drl_model_class *class);
/* A record is made from its fields by that constructor, which may check or adjust them. */
const void *drl_construct_record(drl_reader *reader, const drl_type *type,
                                 const drl_model_constructor *constructor,
                                 const drl_assignment *given);
/* For the JSON object at that position, which has no "@args". */
const void *drl_construct_default(drl_reader *reader, const drl_model_class *class,
                                  drl_json_position position);
/* Runs the constructor that fits the JSON array best. */
const void *drl_construct(drl_reader *reader, const drl_model_class *class,
                          const drl_json *arguments);

#endif
