/* What the parts of this stage share. */
#ifndef DRL2C_EMIT_BUILDER_EMITTER_H
#define DRL2C_EMIT_BUILDER_EMITTER_H

#include "core/program.h"
#include "emit/c/names.h"
#include "emit/files/unit.h"

typedef struct Emitter {
    Arena *arena;
    Diagnostics *diagnostics;
    const EmitOptions *options;
    const Program *program;
    const struct Plan *plan;
    Names *names;
    Unit *unit;
    const char *rules_name;    /* "alarm_rules" */
    const char *schema_name;   /* "alarm_schema" */
    const char *heading;       /* quotes a rule, above the first of its functions to be finished */
    struct RuleEmitter *rules; /* emit/rules' own */
    struct Families *families; /* emit/families' own */
    struct Symbols *symbols;   /* what has been named so far */
    struct PlanNames *plan_names; /* see plan_names() */
} Emitter;

#endif
