/* Primitives, from JSON and to it. */
#ifndef DRL_RUNNER_SCALARS_H
#define DRL_RUNNER_SCALARS_H

#include "../core/type.h"
#include "json.h"

/* The number or boolean that a string spells, as spreadsheets and forms give them; else a copy. */
drl_json drl_unquoted(const drl_json *json);

/* Takes those too. Gives NULL, or what the JSON should have been: "an int". */
const char *drl_read_primitive(const drl_json *json, drl_kind kind, void *out);
void drl_write_primitive(drl_buffer *out, drl_kind kind, const void *address);

/* The primitive that JSON is where no type says otherwise; DRL_KIND_REFERENCE if it is none. */
drl_kind drl_natural_kind(const drl_json *json);

#endif
