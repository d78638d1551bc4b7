/* A fact often leads to most other facts, so explanations and traces cut short what it refers to:
 * to its id, its size, or its own plain fields. */
#ifndef DRL_RUNNER_OUTLINE_H
#define DRL_RUNNER_OUTLINE_H

#include "session.h"

void drl_write_outline(drl_session *session, drl_buffer *out, const void *object);

#endif
