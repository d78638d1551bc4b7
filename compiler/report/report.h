/* What `drl2c graph` and `drl2c report` write. */
#ifndef DRL2C_REPORT_REPORT_H
#define DRL2C_REPORT_REPORT_H

#include "emit/emit.h"
#include "plan/network.h"

/* A rule set that has compiled. */
typedef struct Compiled {
    const char *name;
    const Plan *plan;
    OutputFiles files;
    Map set_names; /* from EmitOptions */
    const Diagnostics *diagnostics;
} Compiled;

const char *graph_as_dot(Arena *arena, const Compiled *compiled);
const char *report_as_html(Arena *arena, const Compiled *compiled);

#endif
