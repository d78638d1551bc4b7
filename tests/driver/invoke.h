/* Running the drl2c of this build, as a user would. */
#ifndef DRL2C_TESTS_INVOKE_H
#define DRL2C_TESTS_INVOKE_H

#include "base/arena.h"

typedef struct Outcome {
    int status; /* as a shell gives it */
    const char *output, *errors;
} Outcome;

#define STRICT_FLAGS "-std=c99 -Wall -Wextra -Wconversion -Wshadow -pedantic -Werror"

extern const char drl2c_path[];

/* A new folder in the build tree. Also points drl2c at the tests' cache, unless one is chosen. */
const char *make_scratch(Arena *arena);

/* `words` start with the program. What it writes passes through files in `scratch`. */
Outcome invoke(Arena *arena, const char *scratch, Strings words);

#endif
