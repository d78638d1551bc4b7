/* Throwable and its everyday subclasses, throw and catch. */
#ifndef DRL_JAVA_EXCEPTIONS_H
#define DRL_JAVA_EXCEPTIONS_H

#include "../core/fault_text.h"
#include "../core/object.h"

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

/* Throwable's own toString(). drl_to_string() uses it for a Throwable that has no hook. */
const char *drl_throwable_to_string(drl_engine *engine, const void *self);

void drl_throwable_init(drl_engine *engine, const void *self);
void drl_throwable_init_message(drl_engine *engine, const void *self, const char *message);
void drl_throwable_init_cause(drl_engine *engine, const void *self, const void *cause);
void drl_throwable_init_both(drl_engine *engine, const void *self, const char *message,
                             const void *cause);
const char *drl_throwable_message(const void *self);
drl_throwable *drl_throwable_cause(const void *self);
drl_throwable *drl_throwable_set_cause(drl_engine *engine, const void *self, const void *cause);

void drl_throw(drl_engine *engine, const void *exception);

/* Whether the pending fault is an exception of this class. Running out of memory is not. */
bool drl_catches(drl_engine *engine, const drl_type *type);

/* False for running out of memory, which no `finally` may hide by throwing or returning. */
static inline bool drl_runs_finally(const drl_engine *engine)
{
    return drl_is_exception(&engine->fault);
}

/* Clears the fault that drl_catches() and gives its exception. One that the runtime raised becomes
 * an object only now, so this may run out of memory and give NULL. A catch that ignores its
 * variable can use drl_drop_fault(engine, &engine->fault) instead; `finally` sets the fault aside.
 */
void *drl_catch(drl_engine *engine);

#endif
