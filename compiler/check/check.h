/* From sources to a whole rule set in the typed core: parsing, checking and lowering. */
#ifndef DRL2C_CHECK_CHECK_H
#define DRL2C_CHECK_CHECK_H

#include "base/diagnostics.h"
#include "core/program.h"

typedef VEC(const Source *) Sources;

typedef struct CheckOptions {
    Sources sources;         /* in order; those whose path ends in .java are Java, the rest DRL */
    Strings include_folders; /* -I */
    Strings exports;         /* --export Type.method */
    bool is_for_script;      /* so that a script can make any object and leave arguments open */
} CheckOptions;

/* NULL after reporting errors. The paths of the files that were read through `include_folders` are
 * added to `included`. */
Program *check_program(Arena *arena, Diagnostics *diagnostics, const CheckOptions *options,
                       Strings *included);

#endif
