/* The `run` command, once the rules are C. */
#ifndef DRL2C_CLI_RUN_H
#define DRL2C_CLI_RUN_H

#include "emit/emit.h"

/* Builds the files with the runner, unless that is cached, and becomes that program. It returns
 * only after complaining. */
void run_rules(Arena *arena, const char *name, OutputFiles files, Strings arguments);

#endif
