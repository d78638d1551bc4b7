/* Writes the engine's values as JSON, as docs/scripts.md defines it. What is added is always one
 * whole value; a part that cannot be written is null, and a problem of the session. These may be
 * called inside a callback. */
#ifndef DRL_RUNNER_WRITE_H
#define DRL_RUNNER_WRITE_H

#include "session.h"

/* `object` may be NULL. */
void drl_write_object(drl_session *session, drl_buffer *out, const void *object);
void drl_write_field(drl_session *session, drl_buffer *out, const drl_field *field,
                     const void *owner);
/* A query's row: only its fields, with the objects in them in full. */
void drl_write_row(drl_session *session, drl_buffer *out, const void *row);

#endif
