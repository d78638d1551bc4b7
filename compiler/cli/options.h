/* The command line. */
#ifndef DRL2C_CLI_OPTIONS_H
#define DRL2C_CLI_OPTIONS_H

#include "base/arena.h"
#include "base/warnings.h"
#include "emit/emit.h"

typedef enum Command {
    COMMAND_COMPILE,
    COMMAND_CHECK,
    COMMAND_RUN,
    COMMAND_EXPLAIN,
    COMMAND_GRAPH,
    COMMAND_REPORT,
    COMMAND_HELP,
    COMMAND_VERSION,
} Command;

/* What was not given is NULL, unless a default is named. */
typedef struct Options {
    Strings arguments; /* as they were given */
    Command command;
    Strings sources, include_folders, exports;
    const char *name;
    bool line_directives, debug_info;
    Goal goal;
    size_t file_count;   /* 0 */
    WarningSet warnings; /* DEFAULT_WARNINGS */
    bool warnings_are_errors, diagnostics_as_json;

    const char *output_folder; /* "." */
    bool with_runtime, with_depfile;
    const char *depfile;

    const char *output_file; /* of `graph` and `report` */

    Strings runner_arguments; /* the options of `run` that the compiled program reads */
} Options;

extern const char help_text[];

/* Gives NULL, or what is wrong with the usage. `arguments` start after the program's name. */
const char *parse_options(Arena *arena, Strings arguments, Options *options);

#endif
