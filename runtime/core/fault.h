/* Faults. One is sticky state in the engine: a function raises it and returns a harmless value (0,
 * false or NULL), and its callers check and return in turn. While one is pending, raising another
 * does nothing. Raising never allocates: the text is put together only when somebody reads it. */
#ifndef DRL_CORE_FAULT_H
#define DRL_CORE_FAULT_H

#include "type.h"

typedef struct drl_fault {
    drl_status status; /* DRL_OK if there is none */
    int line;
    const char *file, *rule;
    /* How its text is put together; NULL if it is not Java's, and so cannot be caught. */
    const struct drl_fault_style *style;
    const drl_type *exception; /* NULL, until a catch asks, if it was raised by name */
    /* A constant, or NULL for none. With arguments, %d is the next of `numbers`, %t the name of the
     * next of `types`, and %s is `object`. */
    const char *message;
    const void *object; /* counted: the exception thrown, or a string for the message */
    union {
        int32_t numbers[2];
        const drl_type *types[2];
        const char *name;
    } with;
} drl_fault;

/* A failure that is not Java's, and cannot be caught. `message` is a constant. */
DRL_COLD void drl_fail(drl_engine *engine, drl_status status, const char *message);
DRL_COLD void drl_raise_no_memory(drl_engine *engine);

/* `exception` is one of java/exceptions.h; `message` is a constant, or NULL. */
void drl_raise(drl_engine *engine, const drl_type *exception, const char *message);
/* The same by one of these names, which links no descriptors unless the rules have a catch. */
extern const char drl_null_pointer_name[], drl_arithmetic_name[], drl_stack_overflow_name[],
    drl_runtime_exception_name[];
void drl_raise_named(drl_engine *engine, const char *name, const char *message);
void drl_raise_numbers(drl_engine *engine, const drl_type *exception, const char *message,
                       int32_t first, int32_t second);
void drl_raise_string(drl_engine *engine, const drl_type *exception, const char *message,
                      const char *string);
void drl_raise_types(drl_engine *engine, const drl_type *exception, const char *message,
                     const drl_type *first, const drl_type *second);

/* `message` says what was null: "$order.customer is null". It may be NULL. */
void drl_raise_null(drl_engine *engine, const char *message);
void drl_raise_division_by_zero(drl_engine *engine);
void drl_raise_cast(drl_engine *engine, const void *object, const drl_type *wanted);
void drl_raise_stack_overflow(drl_engine *engine);

/* Gives the pending fault a place, unless it has one. */
void drl_locate_fault(drl_engine *engine, const char *file, int line);
/* The same for its rule. */
void drl_blame_rule(drl_engine *engine, const char *rule);

/* Moves the pending fault, if any, to `aside`; it must then be put back or dropped. */
void drl_set_fault_aside(drl_engine *engine, drl_fault *aside);
/* Makes it pending again, unless another is: then it is dropped. `aside` is left empty. */
void drl_put_fault_back(drl_engine *engine, drl_fault *aside);
/* Also clears the pending one, given &engine->fault. */
void drl_drop_fault(drl_engine *engine, drl_fault *fault);

/* Writes at most `room` bytes of the fault's message, unterminated, and gives its whole size. */
size_t drl_fault_message(const drl_fault *fault, char *buffer, size_t room);
/* The same as Java prints an exception. The size includes the terminator. */
size_t drl_describe_fault(const drl_fault *fault, char *buffer, size_t room);
/* Makes the pending fault the engine's last error, clears it, and gives its status. */
drl_status drl_report_fault(drl_engine *engine);

#endif
