/* The commands "save" and "load". */
#ifndef DRL_RUNNER_SAVED_H
#define DRL_RUNNER_SAVED_H

#include "session.h"

bool drl_command_save(drl_session *session, const drl_json *command, const drl_json *path);
bool drl_command_load(drl_session *session, const drl_json *command, const drl_json *path);

#endif
