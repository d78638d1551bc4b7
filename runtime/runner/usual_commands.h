/* The commands that long scripts are made of, carried out by the shortcut of scan.h. */
#ifndef DRL_RUNNER_USUAL_COMMANDS_H
#define DRL_RUNNER_USUAL_COMMANDS_H

#include "session.h"

/* Gives false, and has done nothing, unless the line is a usual insert, modify, update, delete or
 * fire. One that fails has recorded a problem. */
bool drl_carry_out_usual(drl_session *session, const drl_buffer *line, size_t number);

#endif
