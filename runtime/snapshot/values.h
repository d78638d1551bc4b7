/* Primitives and fields, between memory and a snapshot. */
#ifndef DRL_SNAPSHOT_VALUES_H
#define DRL_SNAPSHOT_VALUES_H

#include "format.h"

/* A value of any field, on its way. */
typedef struct drl_loose_value {
    drl_kind kind; /* DRL_KIND_REFERENCE for an object or null; otherwise that of a primitive */
    union {
        const void *object;
        int64_t whole;
        float single;
        double real;
    } as;
} drl_loose_value;

drl_loose_value drl_primitive_at(drl_kind kind, const void *place);
void drl_set_primitive(void *place, drl_loose_value value);
void drl_put_primitive(drl_outstream *out, drl_loose_value value);
drl_loose_value drl_get_primitive(drl_instream *in, drl_kind kind);

/* As DRL_KIND_LETTERS says. An enum is an object. */
char drl_letter_of_field(const drl_saved_field *field);
drl_loose_value drl_value_of_field(const void *object, const drl_saved_field *field);
/* For a field that is still zero. False if it cannot hold every such value unchanged. Making a box
 * may fault. */
bool drl_fill_field(drl_engine *engine, const void *object, const drl_saved_field *field,
                    drl_loose_value value);

#endif
