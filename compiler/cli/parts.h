/* Which of the runtime's parts a program needs. A part is a folder, compiled as one file. */
#ifndef DRL2C_CLI_PARTS_H
#define DRL2C_CLI_PARTS_H

#include "base/arena.h"
#include "embedded/embedded.h"

/* The folders whose symbols the C texts `code` lead to, and those that the runner needs. */
Strings needed_parts(Arena *arena, const EmbeddedFiles *runtime, Strings code);
/* The bytes of its .c files. */
size_t part_size(const EmbeddedFiles *runtime, const char *part);

/* A C file, to stand beside the folders, that includes all of the part. */
const char *part_source(Arena *arena, const EmbeddedFiles *runtime, const char *part);

#endif
