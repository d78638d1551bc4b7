/* Firing the rules, and the commands for that. */
#ifndef DRL_RUNNER_FIRING_H
#define DRL_RUNNER_FIRING_H

#include "session.h"

bool drl_command_focus(drl_session *session, const drl_json *command, const drl_json *group);
bool drl_command_fire(drl_session *session, const drl_json *command, const drl_json *amount);

/* Fires until the reply counts `limit` firings. DRL_NO_LIMIT fails past the session's cap. */
bool drl_fire_rules(drl_session *session, size_t limit);
/* Ends the text of a problem with the rules that were firing when the cap was reached. */
void drl_name_endless_rules(drl_session *session, size_t fired);

#endif
