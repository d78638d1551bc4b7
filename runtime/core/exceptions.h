/* Throwable and its everyday subclasses: throwing one, and which a catch takes. */
#ifndef DRL_CORE_EXCEPTIONS_H
#define DRL_CORE_EXCEPTIONS_H

#include "fault_text.h"
#include "object.h"

/* The struct of them all. A class of the rules that extends one embeds it as `base`. */
typedef struct drl_throwable {
    const char *message;
    const struct drl_throwable *cause;
} drl_throwable;

extern const drl_type drl_throwable_type, drl_exception_type, drl_runtime_exception_type,
    drl_java_error_type, drl_null_pointer_type, drl_arithmetic_type, drl_class_cast_type,
    drl_stack_overflow_type, drl_illegal_argument_type, drl_illegal_state_type,
    drl_number_format_type, drl_index_type, drl_array_index_type, drl_string_index_type,
    drl_negative_size_type, drl_array_store_type, drl_unsupported_type, drl_no_such_element_type,
    drl_concurrent_change_type, drl_assertion_type;

/* Describes an exception class that adds nothing to its parent. */
#define DRL_EXCEPTION_TYPE(type_name, parent_type)                                                 \
    DRL_EXCEPTION_NAMED(DRL_NAME(type_name), parent_type)
#define DRL_EXCEPTION_NAMED(text, parent_type)                                                     \
    {                                                                                              \
        .header = DRL_CLASS_HEADER, .name = (text), .parent = (parent_type),                       \
        .size = sizeof(drl_throwable), .flags = DRL_TYPE_CYCLIC                                    \
    }

void drl_throw(drl_engine *engine, const void *exception);

/* Whether the pending fault is an exception of this class. Running out of memory is not. */
bool drl_catches(drl_engine *engine, const drl_type *type);

/* False for running out of memory, which no `finally` may hide by throwing or returning. */
static inline bool drl_runs_finally(const drl_engine *engine)
{
    return drl_is_exception(&engine->fault);
}

#endif
