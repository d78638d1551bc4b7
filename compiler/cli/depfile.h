/* The file that tells a build what `compile` read. */
#ifndef DRL2C_CLI_DEPFILE_H
#define DRL2C_CLI_DEPFILE_H

#include "cli/output.h"

/* A rule for make or ninja, with an empty one for each input so that it may be deleted. NULL, after
 * a complaint, if they would misread a path. */
const char *make_rule(Arena *arena, Outputs targets, Strings inputs);

#endif
