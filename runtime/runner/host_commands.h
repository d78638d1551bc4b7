/* The commands for what a host would supply: globals, and the results of its functions. */
#ifndef DRL_RUNNER_HOST_COMMANDS_H
#define DRL_RUNNER_HOST_COMMANDS_H

#include "session.h"

bool drl_command_global(drl_session *session, const drl_json *command, const drl_json *name);
bool drl_command_answer(drl_session *session, const drl_json *command, const drl_json *name);

#endif
