/* Throwable's methods, and catching. */
#include "throwable.h"

#include "text.h"

void drl_throwable_init(drl_engine *engine, const void *self)
{
    drl_throwable_init_both(engine, self, NULL, NULL);
}

void drl_throwable_init_message(drl_engine *engine, const void *self, const char *message)
{
    drl_throwable_init_both(engine, self, message, NULL);
}

void drl_throwable_init_cause(drl_engine *engine, const void *self, const void *cause)
{
    drl_throwable_init_both(engine, self, cause != NULL ? drl_to_string(engine, cause) : NULL,
                            cause);
}

void drl_throwable_init_both(drl_engine *engine, const void *self, const char *message,
                             const void *cause)
{
    drl_store_reference(engine, self, &((const drl_throwable *)self)->message, message);
    drl_throwable_set_cause(engine, self, cause);
}

const char *drl_throwable_message(const void *self)
{
    return ((const drl_throwable *)self)->message;
}

drl_throwable *drl_throwable_cause(const void *self)
{
    return (drl_throwable *)((const drl_throwable *)self)->cause;
}

drl_throwable *drl_throwable_set_cause(drl_engine *engine, const void *self, const void *cause)
{
    drl_store_reference(engine, self, &((const drl_throwable *)self)->cause, cause);
    return (drl_throwable *)self;
}

static const char *throwable_message_of(drl_engine *engine, const drl_fault *fault)
{
    size_t size = drl_fault_message(fault, NULL, 0);
    char *message = drl_string_start(engine, size);
    if (message != NULL)
        drl_fault_message(fault, message, size);
    return drl_string_finish(message);
}

void *drl_catch(drl_engine *engine)
{
    drl_fault fault;
    drl_set_fault_aside(engine, &fault);
    const void *exception = fault.message == NULL ? fault.object : NULL;
    if (exception == NULL) {
        exception = drl_new_object(engine, fault.exception);
        if (exception != NULL && fault.message != NULL)
            drl_throwable_init_message(engine, exception, throwable_message_of(engine, &fault));
    }
    drl_drop_fault(engine, &fault);
    return drl_faulted(engine) ? NULL : (void *)exception;
}
