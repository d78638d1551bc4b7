/* The commands that insert, change, delete and list facts. */
#ifndef DRL_RUNNER_FACT_COMMANDS_H
#define DRL_RUNNER_FACT_COMMANDS_H

#include "read.h"

bool drl_command_insert(drl_session *session, const drl_json *command, const drl_json *value);
bool drl_command_change(drl_session *session, const drl_json *command, const drl_json *id);
bool drl_command_delete(drl_session *session, const drl_json *command, const drl_json *id);
bool drl_command_facts(drl_session *session, const drl_json *command, const drl_json *name);

/* Inside a reader's call. `given` is NULL if it could not be read. */
void drl_change_fact(drl_engine *engine, const void *fact, const drl_assignment *given,
                     bool is_update);

#endif
