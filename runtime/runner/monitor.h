/* What `run` shows of a session on standard error: --trace, --profile and progress. */
#ifndef DRL_RUNNER_MONITOR_H
#define DRL_RUNNER_MONITOR_H

#include "session.h"

/* NULL if the settings ask for none of them. Only drl_monitor_firing() needs one. */
struct drl_monitor *drl_new_monitor(const drl_session *session);
/* The session has a new engine, or a loaded one. False after recording a problem. */
bool drl_monitor_engine(drl_session *session);
void drl_monitor_firing(drl_session *session, const char *rule);
/* Something else is about to be printed. */
void drl_monitor_pause(drl_session *session);
/* The same, and a command has ended. */
void drl_monitor_rest(drl_session *session);
/* The engine is about to go. */
void drl_monitor_leave(drl_session *session);
/* Prints the profile. */
void drl_end_monitor(drl_session *session);

#endif
