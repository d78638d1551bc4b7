/* A script's lines and its replies. */
#ifndef DRL_RUNNER_SCRIPT_H
#define DRL_RUNNER_SCRIPT_H

#include "session.h"
#include "text_file.h"

#define DRL_LONGEST_LINE ((size_t)64 << 20)

/* The command on a line. NULL for a blank line, and after recording a problem. */
const drl_json *drl_parse_command(drl_session *session, const drl_buffer *line, size_t number);

/* Replaces `out` with the reply to the command just carried out, without an end of line, and makes
 * the session ready for the next. */
void drl_finish_reply(drl_session *session, drl_buffer *out);

/* Replies to each line on standard output. Gives whether every command succeeded. */
bool drl_run_script(drl_session *session, FILE *script);

#endif
