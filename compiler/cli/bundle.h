/* The whole runtime as one header and one source file, for --with-runtime. */
#ifndef DRL2C_CLI_BUNDLE_H
#define DRL2C_CLI_BUNDLE_H

#include "base/arena.h"
#include "embedded/embedded.h"

typedef struct Bundle {
    const char *header, *source; /* drl2c.h and drl2c.c */
} Bundle;

Bundle bundle_runtime(Arena *arena, const EmbeddedFiles *runtime, Strings features);

#endif
