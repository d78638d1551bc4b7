/* The text that stands between the values in the JSON of a type's objects, made once. */
#ifndef DRL_RUNNER_CAPTIONS_H
#define DRL_RUNNER_CAPTIONS_H

#include "session.h"

typedef struct drl_caption {
    const char *text;
    size_t size;
} drl_caption;

typedef struct drl_captioned_field {
    const drl_field *field;
    drl_caption caption; /* "name": and a space */
} drl_captioned_field;

typedef struct drl_captions {
    const drl_type *type;
    drl_caption opening; /* {"@type": "Name" */
    /* It is of the rules' own, is written as its fields, and those hold no object but strings. */
    bool is_flat;
    size_t field_count;
    drl_captioned_field fields[];
} drl_captions;

/* They last as long as the session. */
const drl_captions *drl_captions_of(drl_session *session, const drl_type *type);

#endif
