/* "why" and "why-not". */
#ifndef DRL_RUNNER_WHY_H
#define DRL_RUNNER_WHY_H

#include "session.h"

bool drl_command_why(drl_session *session, const drl_json *command, const drl_json *subject);
bool drl_command_why_not(drl_session *session, const drl_json *command, const drl_json *name);

/* For the audit: asks, and drops the answers. False if the engine refuses. */
bool drl_ask_every_question(drl_session *session);

#endif
