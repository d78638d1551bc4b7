/* The commands of a script. */
#ifndef DRL_RUNNER_COMMANDS_H
#define DRL_RUNNER_COMMANDS_H

#include "session.h"

/* Adds what the command does to the session's reply, or records a problem. */
bool drl_carry_out(drl_session *session, const drl_json *command);
/* The names end with NULL. */
bool drl_is_command_among(const drl_json *command, const char *const *names);

#endif
