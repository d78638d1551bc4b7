/* The commands for inputs: "inputs", "outcomes", "apply", "terminal" and "walk". */
#ifndef DRL_RUNNER_INPUTS_H
#define DRL_RUNNER_INPUTS_H

#include "session.h"

bool drl_command_inputs(drl_session *session, const drl_json *command, const drl_json *value);
bool drl_command_outcomes(drl_session *session, const drl_json *command, const drl_json *name);
bool drl_command_apply(drl_session *session, const drl_json *command, const drl_json *name);
bool drl_command_terminal(drl_session *session, const drl_json *command, const drl_json *value);
bool drl_command_walk(drl_session *session, const drl_json *command, const drl_json *depth);

#endif
