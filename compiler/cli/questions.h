/* Whether `run` must compile the rules with debug info, which takes longer. */
#ifndef DRL2C_CLI_QUESTIONS_H
#define DRL2C_CLI_QUESTIONS_H

#include <stdbool.h>

/* Whether the script may have "why" or "why-not". One that comes through a pipe may. */
bool script_may_ask_why(const char *path);

#endif
