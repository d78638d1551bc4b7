/* The user's C compiler: $CC and $CFLAGS. */
#ifndef DRL2C_CLI_TOOLCHAIN_H
#define DRL2C_CLI_TOOLCHAIN_H

#include "base/arena.h"

typedef struct Toolchain {
    Strings command;      /* the compiler and its flags */
    const char *identity; /* changes with those, and when the compiler is replaced */
    bool takes_prebuilt;  /* they are those that compiled the objects in this executable */
} Toolchain;

typedef struct Job {
    Strings arguments; /* what follows the toolchain's command */
    const char *log;   /* a file that it may write its messages to */
} Job;

typedef VEC(Job) Jobs;

/* False after setting `problem`, if there is no compiler. */
bool find_toolchain(Arena *arena, Toolchain *toolchain, const char **problem);

/* Runs as many at once as there are processors, and passes their messages on to standard error.
 * False after complaining that one failed, or if the run was interrupted. */
bool run_jobs(Arena *arena, const Toolchain *toolchain, Jobs jobs);

#endif
