/* Checks of a command's member. After false they have recorded a problem that names its key. */
#ifndef DRL_RUNNER_OPERANDS_H
#define DRL_RUNNER_OPERANDS_H

#include "session.h"

bool drl_need_text(drl_session *session, const drl_json *member, const char *wanted);
bool drl_need_true(drl_session *session, const drl_json *member);

#endif
