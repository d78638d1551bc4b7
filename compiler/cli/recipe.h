/* All that decides which C a run's translation gives, so that a later run can do without it. */
#ifndef DRL2C_CLI_RECIPE_H
#define DRL2C_CLI_RECIPE_H

#include "check/check.h"
#include "cli/options.h"

/* NULL if more than the options, the sources and this executable may decide it. */
const char *recipe_of_run(Arena *arena, const Options *options, Sources sources);

#endif
