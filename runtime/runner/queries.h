/* The commands "query" and "watch". */
#ifndef DRL_RUNNER_QUERIES_H
#define DRL_RUNNER_QUERIES_H

#include "session.h"

/* Adds "rows" to the reply. The command has the query's arguments under `key`. */
bool drl_add_rows(drl_session *session, const drl_json *command, const drl_json *name,
                  const char *key);
bool drl_command_query(drl_session *session, const drl_json *command, const drl_json *name);
bool drl_command_watch(drl_session *session, const drl_json *command, const drl_json *name);

/* Adds an item to the list for each watch whose rows changed since the last call. */
void drl_take_changes(drl_session *session, drl_buffer *list);
void drl_close_watches(drl_session *session);

#endif
