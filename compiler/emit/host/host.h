/* The C interface of a rule set, apart from queries: what the host calls, and what it defines. */
#ifndef DRL2C_EMIT_HOST_HOST_H
#define DRL2C_EMIT_HOST_HOST_H

#include "emit/model/model.h"
#include "emit/translate.h"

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
/* Leaves unless the object is an instance of the class. */
void accept_host_object(Builder *b, CExpr *object, const Class *class);
/* The text of that failure. */
CExpr *wrong_object_complaint(Builder *b, const Class *class);
/* What an extern function or callback gives, as a value of the method's result type. */
CExpr *accept_host_result(Builder *b, CExpr *call, const Method *method, Span span);
/* "_String_int" */
const char *parameter_suffix(Emitter *emitter, const Method *method);

/* objects.c */
void emit_object_calls(Emitter *emitter, const Class *class);
/* "Sensor_new" */
const char *class_call_hint(Emitter *emitter, const Class *class, const char *member);

/* properties.c */
void emit_property_calls(Emitter *emitter, const Class *class);

/* callbacks.c */
/* Whether its class has another method of its name. */
bool is_overloaded(const Method *method);
/* The function that the host defines for an extern function. */
const char *extern_name(Emitter *emitter, const Method *function);
/* A class of callbacks is a struct of pointers to functions that take the engine, then the
 * method's parameters. These are its methods, inherited ones too, and each one's member. */
Methods callback_methods(Emitter *emitter, const Class *class);
const char *callback_name(Emitter *emitter, const Class *class, const Method *method);
void emit_callbacks_struct(Emitter *emitter, const Class *class, const char *name);
/* `arguments` start with the struct. Gives the result, or NULL for void. */
CExpr *call_back(Builder *b, const Class *class, const Method *method, CExprs arguments);

/* postponed.c: the function that calls a void extern function, or callback of that class, when no
 * checkpoint is open. It takes the engine, any struct of callbacks, and the method's parameters. */
const char *postponer_name(Emitter *emitter, const Class *callbacks, const Method *method);

#endif
