/* Questions about a rule set's classes and fields, by descriptor and by name. */
#ifndef DRL_RUNNER_REFLECT_H
#define DRL_RUNNER_REFLECT_H

#include "session.h"

/* NULL for a class that the rules do not name. */
const drl_model_class *drl_model_class_of(const drl_session *session, const drl_type *type);
/* By its simple or qualified name. NULL after refusing the name. */
const drl_model_class *drl_find_class(drl_session *session, const drl_json *name);

/* The field at `index`, counting inherited ones first; NULL past the last. */
const drl_field *drl_field_at(const drl_type *type, size_t index);
/* The field behind a property. NULL after refusing the name. */
const drl_field *drl_find_field(drl_session *session, const drl_type *type, const drl_json *name);

/* A place for any object of the type, which is Object if NULL. */
drl_field drl_reference_place(const drl_type *type, const drl_arguments *arguments);
/* The place of an array's elements, a collection's, or a map's keys (0) or values (1). */
drl_field drl_element_place(const drl_field *place, size_t index);

/* The primitive that a place holds, bare or in any kind of box; otherwise DRL_KIND_REFERENCE. */
drl_kind drl_primitive_of(const drl_field *place);
size_t drl_primitive_size(drl_kind kind);
/* The descriptor of the primitive's box. */
const drl_type *drl_box_type(drl_kind kind);
bool drl_is_box_type(const drl_type *type);

/* An integer of 1, 2, 4 or 8 bytes. */
int64_t drl_load_integer(const void *address, size_t size);
void drl_save_integer(void *address, size_t size, int64_t value);

#endif
