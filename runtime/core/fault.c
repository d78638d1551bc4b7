/* Raising faults, and turning them into the engine's last error. */
#include "../java/exceptions.h"
#include "../java/string_object.h"

/* The fault to fill in, or NULL if one is pending already. */
static drl_fault *fault_start(drl_engine *engine, const drl_type *exception, const char *message)
{
    if (drl_faulted(engine))
        return NULL;
    engine->fault.status = DRL_FAULT;
    engine->fault.exception = exception;
    engine->fault.message = message;
    return &engine->fault;
}

void drl_fail(drl_engine *engine, drl_status status, const char *message)
{
    if (fault_start(engine, NULL, message) != NULL)
        engine->fault.status = status;
}

void drl_raise_no_memory(drl_engine *engine)
{
    drl_fail(engine, DRL_NO_MEMORY, "out of memory");
}

void drl_raise(drl_engine *engine, const drl_type *exception, const char *message)
{
    fault_start(engine, exception, message);
}

void drl_raise_numbers(drl_engine *engine, const drl_type *exception, const char *message,
                       int32_t first, int32_t second)
{
    drl_fault *fault = fault_start(engine, exception, message);
    if (fault != NULL) {
        fault->has_arguments = true;
        fault->with.numbers[0] = first;
        fault->with.numbers[1] = second;
    }
}

void drl_raise_string(drl_engine *engine, const drl_type *exception, const char *message,
                      const char *string)
{
    drl_fault *fault = fault_start(engine, exception, message);
    if (fault != NULL) {
        fault->has_arguments = true;
        drl_store(engine, &fault->object, string);
    }
}

void drl_raise_types(drl_engine *engine, const drl_type *exception, const char *message,
                     const drl_type *first, const drl_type *second)
{
    drl_fault *fault = fault_start(engine, exception, message);
    if (fault != NULL) {
        fault->has_arguments = true;
        fault->with.types[0] = first;
        fault->with.types[1] = second;
    }
}

void drl_raise_null(drl_engine *engine, const char *message)
{
    drl_raise(engine, &drl_null_pointer_type,
              message != NULL ? message : "null where an object is needed");
}

void drl_raise_division_by_zero(drl_engine *engine)
{
    drl_raise(engine, &drl_arithmetic_type, "/ by zero");
}

void drl_raise_cast(drl_engine *engine, const void *object, const drl_type *wanted)
{
    drl_raise_types(engine, &drl_class_cast_type, "class %t cannot be cast to class %t",
                    drl_type_of(object), wanted);
}

void drl_raise_stack_overflow(drl_engine *engine)
{
    drl_raise(engine, &drl_stack_overflow_type, NULL);
}

void drl_throw(drl_engine *engine, const void *exception)
{
    if (drl_require(engine, exception) && fault_start(engine, drl_type_of(exception), NULL) != NULL)
        drl_store(engine, &engine->fault.object, exception);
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

/* Counts every byte, and keeps those that fit. */
typedef struct fault_writer {
    char *buffer;
    size_t room, size;
} fault_writer;

static void fault_write_byte(fault_writer *writer, int byte)
{
    if (writer->size < writer->room)
        writer->buffer[writer->size] = (char)byte;
    writer->size++;
}

static void fault_write_text(fault_writer *writer, const char *text)
{
    for (text = text != NULL ? text : "null"; *text != '\0'; text++)
        fault_write_byte(writer, *text);
}

static void fault_write_number(fault_writer *writer, int32_t number)
{
    uint32_t magnitude = number < 0 ? 0U - (uint32_t)number : (uint32_t)number;
    uint32_t unit = 1;
    if (number < 0)
        fault_write_byte(writer, '-');
    while (magnitude / unit >= 10)
        unit *= 10;
    for (; unit != 0; unit /= 10)
        fault_write_byte(writer, '0' + (int)(magnitude / unit % 10));
}

static void fault_write_message(fault_writer *writer, const drl_fault *fault)
{
    size_t next = 0;
    for (const char *at = fault->message; at != NULL && *at != '\0'; at++) {
        if (*at != '%' || !fault->has_arguments)
            fault_write_byte(writer, *at);
        else if (*++at == 'd')
            fault_write_number(writer, fault->with.numbers[next++]);
        else if (*at == 't')
            fault_write_text(writer, fault->with.types[next++]->name);
        else
            fault_write_text(writer, fault->object);
    }
}

size_t drl_fault_message(const drl_fault *fault, char *buffer, size_t room)
{
    fault_writer writer = {buffer, room, 0};
    fault_write_message(&writer, fault);
    return writer.size;
}

/* As Java prints an exception. Gives the size with the terminator. */
static size_t fault_describe(const drl_fault *fault, char *buffer, size_t room)
{
    fault_writer writer = {buffer, room, 0};
    const drl_throwable *thrown = fault->message == NULL ? fault->object : NULL;
    const char *thrown_message = thrown != NULL ? thrown->message : NULL;
    if (fault->exception != NULL) {
        fault_write_text(&writer, fault->exception->name);
        if (fault->message != NULL || thrown_message != NULL)
            fault_write_text(&writer, ": ");
    }
    if (thrown_message != NULL)
        fault_write_text(&writer, thrown_message);
    fault_write_message(&writer, fault);
    fault_write_byte(&writer, '\0');
    return writer.size;
}

/* A short text needs no memory. A long one for which there is none is cut, between characters. */
static const char *fault_keep_text(drl_engine *engine, const drl_fault *fault)
{
    char *text = engine->error_text;
    size_t end = sizeof engine->error_text - 1;
    size_t size = fault_describe(fault, text, end + 1);
    if (size <= end + 1)
        return text;
    char *whole = drl_try_allocate(engine, size);
    if (whole != NULL) {
        engine->error_size = fault_describe(fault, whole, size);
        return whole;
    }
    while ((text[end] & 0xc0) == 0x80)
        end--;
    text[end] = '\0';
    return text;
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
    error->text = fault_keep_text(engine, fault);
    drl_drop_fault(engine, fault);
    return error->status;
}
