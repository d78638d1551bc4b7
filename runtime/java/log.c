/* Loggers. */
#include "../core/exceptions.h"
#include "array.h"
#include "print.h"

const drl_type drl_logger_type = {.header = DRL_CLASS_HEADER, .name = DRL_NAME("drl2c.Logger")};

void *drl_logger_for(const void *name)
{
    static const struct {
        drl_header header;
        char body;
    } logger = {DRL_STATIC_HEADER(&drl_logger_type), 0};
    (void)name;
    return (void *)&logger.body;
}

static void log_add_argument(drl_text *text, const void *argument)
{
    if (argument != NULL && (drl_type_of(argument)->flags & DRL_TYPE_ARRAY))
        argument = drl_array_deep_string(text->engine, argument);
    drl_text_add_object(text, argument);
}

static void log_add_message(drl_text *text, const char *format, const void **arguments,
                            int32_t count)
{
    const char *end = format + drl_string_size(format);
    int32_t next = 0;
    while (format != end) {
        if (next < count && format[0] == '\\' && format[1] == '{' && format[2] == '}') {
            drl_text_add_c(text, "{}");
            format += 3;
        } else if (next < count && format[0] == '{' && format[1] == '}') {
            log_add_argument(text, arguments[next++]);
            format += 2;
        } else {
            drl_text_add_code_point(text, drl_next_code_point(&format));
        }
    }
}

void drl_log(drl_engine *engine, const char *format, const drl_array *arguments)
{
    const void **elements = arguments != NULL ? DRL_ELEMENTS(const void *, arguments) : NULL;
    int32_t count = arguments != NULL ? arguments->length : 0;
    const void *thrown = NULL;
    if (count > 0 && drl_is_instance(elements[count - 1], &drl_throwable_type))
        thrown = elements[--count];
    drl_text text;
    drl_text_begin(engine, &text);
    log_add_message(&text, drl_to_string(engine, format), elements, count);
    drl_log_thrown(engine, drl_text_end(&text), thrown);
}

void drl_log_thrown(drl_engine *engine, const void *message, const void *thrown)
{
    drl_print_concat(engine, thrown != NULL ? "%o\n%o\n" : "%o\n", message, thrown);
}
