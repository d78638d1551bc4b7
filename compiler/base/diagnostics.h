/* Errors and warnings: collected from every stage, then printed in source order with carets. */
#ifndef DRL2C_BASE_DIAGNOSTICS_H
#define DRL2C_BASE_DIAGNOSTICS_H

#include "base/source.h"

#include <stdio.h>

typedef struct Diagnostics Diagnostics;

Diagnostics *diagnostics_new(Arena *arena);

/* The same text at the same place is reported once. */
void report_error(Diagnostics *diagnostics, Span span, const char *format, ...) PRINTF_LIKE(3, 4);
void report_warning(Diagnostics *diagnostics, Span span, const char *format, ...) PRINTF_LIKE(3, 4);
/* Adds to the last error or warning. */
void report_note(Diagnostics *diagnostics, Span span, const char *format, ...) PRINTF_LIKE(3, 4);

/* For the name of a declaration that an error has left out: nothing more is reported at a place
 * that is spelled just so. */
void diagnostics_excuse(Diagnostics *diagnostics, Span name);

size_t diagnostics_error_count(const Diagnostics *diagnostics);
void diagnostics_print(const Diagnostics *diagnostics, FILE *out);

/* "; did you mean 'x'?" for the candidate nearest to `name`, or "" if none is near. */
const char *did_you_mean(Arena *arena, const char *name, Strings candidates);

#endif
