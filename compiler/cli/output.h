/* The files that `compile` writes. */
#ifndef DRL2C_CLI_OUTPUT_H
#define DRL2C_CLI_OUTPUT_H

#include "emit/emit.h"

typedef struct Output {
    const char *path, *text;
    const OutputFile *deferred; /* if there is no text */
} Output;

typedef VEC(Output) Outputs;

/* Makes missing folders. No file is replaced until all have been written beside their places, so a
 * failure, which is complained of, leaves the earlier ones as they were. */
bool write_outputs(Arena *arena, Outputs outputs);

#endif
