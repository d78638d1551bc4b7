/* The commands on the clock, and the entry point of an insertion. */
#ifndef DRL_RUNNER_TIME_COMMANDS_H
#define DRL_RUNNER_TIME_COMMANDS_H

#include "session.h"

bool drl_command_advance(drl_session *session, const drl_json *command, const drl_json *amount);
bool drl_command_deadline(drl_session *session, const drl_json *command, const drl_json *value);
/* Refuses a name that the rule set does not have. */
bool drl_check_entry_point(drl_session *session, const drl_json *name);

#endif
