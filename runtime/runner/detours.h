/* `run --audit rollbacks`: before each command of a script, a detour that must leave no trace. */
#ifndef DRL_RUNNER_DETOURS_H
#define DRL_RUNNER_DETOURS_H

#include "session.h"

/* Carries out the first few of these lines inside checkpoints, and rolls back: once as they are,
 * and once for each of their allocations, failing it. The session's heap is an audited one. */
void drl_take_detours(drl_session *session, const drl_buffer *lines, size_t count);

#endif
