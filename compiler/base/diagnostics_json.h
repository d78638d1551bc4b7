/* Diagnostics for editors: one JSON object a line, as docs/warnings.md defines it. */
#ifndef DRL2C_BASE_DIAGNOSTICS_JSON_H
#define DRL2C_BASE_DIAGNOSTICS_JSON_H

#include "base/diagnostics.h"

void diagnostics_print_json(const Diagnostics *diagnostics, FILE *out);

#endif
