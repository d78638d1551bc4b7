/* The commands of drl2c. */
#ifndef DRL2C_CLI_COMMANDS_H
#define DRL2C_CLI_COMMANDS_H

#include "cli/status.h"

/* `arguments` start after the program's name. A `run` that compiles does not return. */
Status run_command_line(Arena *arena, Strings arguments);

#endif
