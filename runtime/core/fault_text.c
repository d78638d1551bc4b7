/* Puts together the text of an exception, as Java prints it. */
#include "fault_text.h"

#include "exceptions.h"

/* Counts every byte, and keeps those that fit. */
typedef struct drl_fault_writer {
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

static void fault_write_plain(fault_writer *writer, const drl_fault *fault)
{
    if (fault->message != NULL)
        fault_write_text(writer, fault->message);
}

static void fault_write_formatted(fault_writer *writer, const drl_fault *fault)
{
    size_t next = 0;
    for (const char *at = fault->message; at != NULL && *at != '\0'; at++) {
        if (*at != '%')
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
    fault->style->write_message(&writer, fault);
    return writer.size;
}

size_t drl_describe_fault(const drl_fault *fault, char *buffer, size_t room)
{
    fault_writer writer = {buffer, room, 0};
    const drl_throwable *thrown = fault->message == NULL ? fault->object : NULL;
    const char *thrown_message = thrown != NULL ? thrown->message : NULL;
    bool is_javas = drl_is_exception(fault);
    if (is_javas)
        fault_write_text(&writer,
                         fault->exception != NULL ? fault->exception->name : fault->with.name);
    if (is_javas && (fault->message != NULL || thrown_message != NULL))
        fault_write_text(&writer, ": ");
    if (thrown_message != NULL)
        fault_write_text(&writer, thrown_message);
    fault->style->write_message(&writer, fault);
    fault_write_byte(&writer, '\0');
    return writer.size;
}

/* A short text needs no memory. A long one for which there is none is cut, between characters. */
static const char *fault_keep_text(drl_engine *engine, const drl_fault *fault)
{
    char *text = engine->error_text;
    size_t end = sizeof engine->error_text - 1;
    size_t size = drl_describe_fault(fault, text, end + 1);
    if (size <= end + 1)
        return text;
    char *whole = drl_try_allocate(engine, size);
    if (whole != NULL) {
        engine->error_size = drl_describe_fault(fault, whole, size);
        return whole;
    }
    while ((text[end] & 0xc0) == 0x80)
        end--;
    text[end] = '\0';
    return text;
}

const drl_fault_style drl_plain_fault = {fault_keep_text, fault_write_plain};
const drl_fault_style drl_formatted_fault = {fault_keep_text, fault_write_formatted};
