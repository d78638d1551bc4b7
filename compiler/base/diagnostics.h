/* Errors and warnings: collected from every stage, then printed in source order with carets. */
#ifndef DRL2C_BASE_DIAGNOSTICS_H
#define DRL2C_BASE_DIAGNOSTICS_H

#include "base/source.h"
#include "base/warnings.h"

#include <stdio.h>

typedef struct Diagnostics Diagnostics;

typedef struct Note {
    Span span;
    const char *text;
} Note;

typedef struct Fix {
    const char *text; /* NULL if there is none */
    Span replaced;
    const char *replacement; /* NULL unless an editor can make the change */
} Fix;

typedef struct Diagnostic {
    bool is_error;
    Warning warning; /* an error has one only if warnings count as errors */
    Span span;
    const char *text;
    VEC(Note) notes;
    Fix fix;
    size_t file_order, arrival;
} Diagnostic;

typedef VEC(Diagnostic) DiagnosticList;

Diagnostics *diagnostics_new(Arena *arena);

/* Others are dropped. At first they are DEFAULT_WARNINGS. */
void diagnostics_choose(Diagnostics *diagnostics, WarningSet wanted);
bool diagnostics_wants(const Diagnostics *diagnostics, WarningSet any_of);
/* Drops those warnings inside the region. Regions must not overlap. */
void diagnostics_silence(Diagnostics *diagnostics, Span region, WarningSet warnings);
bool is_warning_silenced(Diagnostics *diagnostics, Warning warning, Span span);
/* Makes errors of the warnings so far. */
void diagnostics_promote_warnings(Diagnostics *diagnostics);

/* The same text at the same place is reported once. */
void report_error(Diagnostics *diagnostics, Span span, const char *format, ...) PRINTF_LIKE(3, 4);
/* NOT_A_WARNING makes it an error. */
void report_warning(Diagnostics *diagnostics, Warning warning, Span span, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* These three add to the last error or warning. */
void report_note(Diagnostics *diagnostics, Span span, const char *format, ...) PRINTF_LIKE(3, 4);
void suggest_fix(Diagnostics *diagnostics, const char *format, ...) PRINTF_LIKE(2, 3);
/* Lets an editor carry out the fix. */
void suggest_edit(Diagnostics *diagnostics, Span replaced, const char *replacement);

/* For the name of a declaration that an error has left out: nothing more is reported at a place
 * that is spelled just so. */
void diagnostics_excuse(Diagnostics *diagnostics, Span name);

size_t diagnostics_error_count(const Diagnostics *diagnostics);
/* In the order of their places. */
DiagnosticList diagnostics_list(Arena *arena, const Diagnostics *diagnostics);
void diagnostics_print(const Diagnostics *diagnostics, FILE *out);

/* "; did you mean 'x'?" for the candidate nearest to `name`, or "" if none is near. */
const char *did_you_mean(Arena *arena, const char *name, Strings candidates);

#endif
