/* What the stage is asked for, and the files that it gives. */
#ifndef DRL2C_EMIT_C_OUTPUT_H
#define DRL2C_EMIT_C_OUTPUT_H

#include "base/map.h"
#include "base/source.h"

#include <stdio.h>

/* Of --optimize */
typedef enum Goal {
    GOAL_UNSTATED, /* speed, unless the C would compile too slowly */
    GOAL_SPEED,
    GOAL_SIZE
} Goal;

typedef struct EmitOptions {
    const char *name;     /* prefixes every symbol; a C name */
    bool forgives_name;   /* its clashes are only warnings, since the files will not be used */
    bool line_directives; /* #line, so that a debugger shows the rules */
    bool debug_info;      /* NAME_debug_info, and the lines of changes for a tracer */
    Goal goal;
    size_t file_count; /* NAME.c and its parts; 0 for as many as compile well */
    /* Adds NAME_script.c, which includes NAME.c and is compiled in its place. */
    bool for_script;
    bool defers_text; /* the files get none, and are printed only as they are written */
    Map *set_names;   /* if not NULL, gets the constant for each Set of the plan */
} EmitOptions;

/* The bytes [start, end) of an output file: one function, variable or type, with its comment. */
typedef struct Definition {
    const char *name; /* NULL for an enum without one */
    Span owner;       /* the rule or query that it is part of; without a source if there is none */
    size_t start, end;
} Definition;

typedef VEC(Definition) Definitions;

typedef struct OutputFile {
    const char *name; /* "alarm.h" */
    const char *text;
    size_t length;
    Definitions definitions; /* in their order */
    /* In place of those three, under `defers_text`. Failure shows in ferror(). */
    void (*write)(const void *draft, FILE *out);
    const void *draft;
} OutputFile;

typedef VEC(OutputFile) OutputFiles;

/* What the opening comment of NAME_part1.c, NAME_part2.c, ... starts with. */
#define PART_PURPOSE "Part of the code of"

#endif
