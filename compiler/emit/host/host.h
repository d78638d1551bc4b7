/* The C interface of a rule set: what the host calls. */
#ifndef DRL2C_EMIT_HOST_HOST_H
#define DRL2C_EMIT_HOST_HOST_H

#include "core/quests.h"
#include "emit/code/translate.h"

/* interface.c */
void emit_host_interface(Emitter *emitter);

/* frame.c */

typedef enum HostResult {
    RETURNS_STATUS,
    RETURNS_OBJECT, /* which becomes the host's */
} HostResult;

/* Starts PREFIX_hint(), with no parameters yet. `owner` and `span` are for name_public(). */
Builder *begin_public_function(Emitter *emitter, Section section, const char *result,
                               const char *hint, const char *owner, Span span);
/* Enters the engine as the runtime's `access` says, and makes faults leave it. */
void enter_engine(Builder *b, const char *access, HostResult result);
/* `object` is NULL for a status. */
void leave_engine(Builder *b, CExpr *object);
/* Adds a parameter of c_public_type() for each variable, and later accepts them all. */
CExprs add_host_parameters(Builder *b, Variables parameters);
CExprs accept_host_values(Builder *b, CExprs arguments, Variables parameters);
/* A parameter for each field. */
Variables parameters_for(Arena *arena, Fields fields);

/* objects.c */
void emit_object_calls(Emitter *emitter, const Class *class);
/* "Sensor_new" */
const char *class_call_hint(Emitter *emitter, const Class *class, const char *member);

/* properties.c */
void emit_property_calls(Emitter *emitter, const Class *class);

/* queries.c and inputs.c. `description` points at the runtime's row for it. */
void emit_query_calls(Emitter *emitter, const Query *query, CExpr *description);
void emit_input_calls(Emitter *emitter, const Query *query, CExpr *description);
void emit_terminal_call(Emitter *emitter, const Query *first);

/* quests.c */
void emit_quest_tables(Emitter *emitter, const Quest *quest);

#endif
