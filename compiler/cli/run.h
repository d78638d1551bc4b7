/* The `run` command, once the rules are C. */
#ifndef DRL2C_CLI_RUN_H
#define DRL2C_CLI_RUN_H

#include "emit/emit.h"

/* Builds the files with the runner, unless that is cached, and becomes that program. It returns
 * only after complaining. `recipe` is that of recipe.h, or NULL for one not to be remembered. */
void run_rules(Arena *arena, const char *name, OutputFiles files, const char *recipe,
               Strings arguments);

/* Becomes the program that an earlier run made by that recipe. Otherwise it returns quietly. */
void run_if_remembered(Arena *arena, const char *recipe, Strings arguments);

#endif
