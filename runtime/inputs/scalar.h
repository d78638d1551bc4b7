/* Numbers, booleans, strings and enums as drl_scalar. The text of one that these calls make is a
 * string object, which may be new: so they may fault. */
#ifndef DRL_INPUTS_SCALAR_H
#define DRL_INPUTS_SCALAR_H

#include "../java/text.h"

/* A null one for NULL, and for an object of any other class. */
drl_scalar drl_scalar_of_object(drl_engine *engine, const void *object);
drl_scalar drl_scalar_of_field(drl_engine *engine, const drl_field *field, const void *owner);

/* Whether `given`, which may be the host's, stands for the engine's own `value`. */
bool drl_scalar_fits(const drl_scalar *value, const drl_scalar *given);
uint32_t drl_scalar_hash(const drl_scalar *value);
/* That of the field's scalar. */
uint32_t drl_field_hash(drl_engine *engine, const drl_field *field, const void *owner);

void drl_text_add_scalar(drl_text *text, const drl_scalar *value);
/* As a JSON array would show them; the middle of a long one is left out. */
void drl_text_add_scalars(drl_text *text, const drl_scalar *values, size_t count);
/* Ends the text, and makes it the message of a fault that cannot be caught. */
void drl_fail_with_text(drl_text *text, drl_status status);

#endif
