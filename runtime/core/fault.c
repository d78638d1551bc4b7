/* Raising faults, and turning them into the engine's last error. */
#include "exceptions.h"
#include "fault_text.h"

const char drl_null_pointer_name[] = "java.lang.NullPointerException";
const char drl_arithmetic_name[] = "java.lang.ArithmeticException";
const char drl_stack_overflow_name[] = "java.lang.StackOverflowError";
const char drl_runtime_exception_name[] = "java.lang.RuntimeException";

/* The fault to fill in, or NULL if one is pending already. */
static drl_fault *fault_start(drl_engine *engine, const drl_fault_style *style,
                              const drl_type *exception, const char *message)
{
    if (drl_faulted(engine))
        return NULL;
    engine->fault.status = DRL_FAULT;
    engine->fault.style = style;
    engine->fault.exception = exception;
    engine->fault.message = message;
    return &engine->fault;
}

void drl_fail(drl_engine *engine, drl_status status, const char *message)
{
    if (fault_start(engine, NULL, NULL, message) != NULL)
        engine->fault.status = status;
}

void drl_raise_no_memory(drl_engine *engine)
{
    drl_fail(engine, DRL_NO_MEMORY, "out of memory");
}

void drl_raise(drl_engine *engine, const drl_type *exception, const char *message)
{
    fault_start(engine, &drl_plain_fault, exception, message);
}

void drl_raise_named(drl_engine *engine, const char *name, const char *message)
{
    if (fault_start(engine, &drl_plain_fault, NULL, message) != NULL)
        engine->fault.with.name = name;
}

void drl_raise_numbers(drl_engine *engine, const drl_type *exception, const char *message,
                       int32_t first, int32_t second)
{
    drl_fault *fault = fault_start(engine, &drl_formatted_fault, exception, message);
    if (fault != NULL) {
        fault->with.numbers[0] = first;
        fault->with.numbers[1] = second;
    }
}

void drl_raise_string(drl_engine *engine, const drl_type *exception, const char *message,
                      const char *string)
{
    drl_fault *fault = fault_start(engine, &drl_formatted_fault, exception, message);
    if (fault != NULL)
        drl_replace_reference(engine, &fault->object, string);
}

void drl_raise_types(drl_engine *engine, const drl_type *exception, const char *message,
                     const drl_type *first, const drl_type *second)
{
    drl_fault *fault = fault_start(engine, &drl_formatted_fault, exception, message);
    if (fault != NULL) {
        fault->with.types[0] = first;
        fault->with.types[1] = second;
    }
}

void drl_raise_null(drl_engine *engine, const char *message)
{
    drl_raise_named(engine, drl_null_pointer_name,
                    message != NULL ? message : "null where an object is needed");
}

void drl_raise_division_by_zero(drl_engine *engine)
{
    drl_raise_named(engine, drl_arithmetic_name, "/ by zero");
}

void drl_raise_cast(drl_engine *engine, const void *object, const drl_type *wanted)
{
    drl_raise_types(engine, &drl_class_cast_type, "class %t cannot be cast to class %t",
                    drl_type_of(object), wanted);
}

void drl_raise_stack_overflow(drl_engine *engine)
{
    drl_raise_named(engine, drl_stack_overflow_name, NULL);
}

void drl_throw(drl_engine *engine, const void *exception)
{
    if (drl_require(engine, exception) &&
        fault_start(engine, &drl_plain_fault, drl_type_of(exception), NULL) != NULL)
        drl_replace_reference(engine, &engine->fault.object, exception);
}

void drl_locate_fault(drl_engine *engine, const char *file, int line)
{
    if (drl_faulted(engine) && engine->fault.file == NULL) {
        engine->fault.file = file;
        engine->fault.line = line;
    }
}

void drl_blame_rule(drl_engine *engine, const char *rule)
{
    if (drl_faulted(engine) && engine->fault.rule == NULL)
        engine->fault.rule = rule;
}

void drl_set_fault_aside(drl_engine *engine, drl_fault *aside)
{
    *aside = engine->fault;
    memset(&engine->fault, 0, sizeof engine->fault);
}

void drl_put_fault_back(drl_engine *engine, drl_fault *aside)
{
    if (!drl_faulted(engine)) {
        engine->fault = *aside;
        aside->object = NULL;
    }
    drl_drop_fault(engine, aside);
}

void drl_drop_fault(drl_engine *engine, drl_fault *fault)
{
    drl_count_down(engine, fault->object);
    memset(fault, 0, sizeof *fault);
}

drl_status drl_report_fault(drl_engine *engine)
{
    drl_fault *fault = &engine->fault;
    drl_error *error = &engine->error;
    if (!drl_faulted(engine))
        return DRL_OK;
    if (engine->error_size != 0)
        drl_deallocate(engine, (void *)error->text, engine->error_size);
    engine->error_size = 0;

    error->status = fault->status;
    error->rule = fault->rule;
    error->file = fault->file;
    error->line = fault->line;
    error->text = fault->style != NULL ? fault->style->keep_text(engine, fault) : fault->message;
    drl_drop_fault(engine, fault);
    return error->status;
}
