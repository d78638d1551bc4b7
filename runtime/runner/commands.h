/* The commands of a script. */
#ifndef DRL_RUNNER_COMMANDS_H
#define DRL_RUNNER_COMMANDS_H

#include "session.h"

/* Adds what the command does to the session's reply, or records a problem. */
bool drl_carry_out(drl_session *session, const drl_json *command);

/* Fires until the reply counts `limit` firings. DRL_NO_LIMIT fails past the session's cap. */
bool drl_fire_rules(drl_session *session, size_t limit);
/* Ends the text of a problem with the rules that were firing when the cap was reached. */
void drl_name_endless_rules(drl_session *session, size_t fired);

#endif
