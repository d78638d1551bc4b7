/* The keys of JSON objects that have named a type's fields so far, so that each is looked up once.
 */
#ifndef DRL_RUNNER_KEYS_H
#define DRL_RUNNER_KEYS_H

#include "../core/actions.h"
#include "session.h"

typedef struct drl_key {
    struct drl_key *next; /* in the order of first use */
    const char *text;
    const drl_field *field;
    size_t field_number; /* from 0, among the fields that have keys */
    /* What a modify announces: the property of this name, and that of the field's. */
    drl_property property, field_property;
    bool is_ascii;
} drl_key;

typedef struct drl_keys {
    const drl_type *type;
    const char *type_name; /* the simple one */
    drl_key *first;
    size_t field_count;
} drl_keys;

/* They last as long as the session. */
drl_keys *drl_keys_of(drl_session *session, const drl_type *type);
/* NULL after refusing the name. */
const drl_key *drl_find_key(drl_session *session, drl_keys *keys, const drl_json *name);

#endif
