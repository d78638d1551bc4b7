/* `run --facts`, and `run` alone. */
#ifndef DRL_RUNNER_FACTS_H
#define DRL_RUNNER_FACTS_H

#include "session.h"

#include <stdio.h>

/* Inserts every object of the file, or none if one is wrong. */
bool drl_insert_facts(drl_session *session, FILE *stream, size_t *count);

/* Gives each global list, set and map an empty one, since there is no script to do so. */
bool drl_fill_globals(drl_session *session);

/* Fires, and prints what happened and what there is now. */
bool drl_fire_and_summarize(drl_session *session, size_t inserted);

#endif
