/* Text under construction, and concatenation. */
#include "text.h"

#include <stdarg.h>

#define TEXT_HALF_SIZE 3U /* the bytes of half a surrogate pair */

void drl_text_begin(drl_engine *engine, drl_text *text)
{
    text->engine = engine;
    text->bytes = text->first;
    text->size = 0;
    text->capacity = sizeof text->first;
}

void drl_text_drop(drl_text *text)
{
    if (text->bytes != text->first)
        drl_deallocate(text->engine, text->bytes, text->capacity);
    drl_text_begin(text->engine, text);
}

const char *drl_text_end(drl_text *text)
{
    const char *string =
        drl_faulted(text->engine) ? NULL : drl_string_of(text->engine, text->bytes, text->size);
    drl_text_drop(text);
    return string;
}

static bool text_grow(drl_text *text, size_t more)
{
    size_t size = text->size;
    size_t capacity = size + size / 2 + more;
    char *bytes = drl_faulted(text->engine) ? NULL : drl_allocate(text->engine, capacity);
    if (bytes == NULL)
        return false;
    memcpy(bytes, text->bytes, size);
    drl_text_drop(text);
    text->bytes = bytes;
    text->size = size;
    text->capacity = capacity;
    return true;
}

static void text_append(drl_text *text, const char *bytes, size_t size)
{
    if (size != 0 && (size <= text->capacity - text->size || text_grow(text, size))) {
        memcpy(text->bytes + text->size, bytes, size);
        text->size += size;
    }
}

/* `second` is 0xa0 for a high half and 0xb0 for a low one. */
static bool text_is_half(const char *bytes, unsigned second)
{
    return (unsigned char)bytes[0] == 0xed && ((unsigned char)bytes[1] & 0xf0U) == second;
}

void drl_text_add_code_point(drl_text *text, uint32_t code_point)
{
    if (code_point >> 10 == 0xdc00 >> 10 && text->size >= TEXT_HALF_SIZE) {
        const char *last = text->bytes + text->size - TEXT_HALF_SIZE;
        if (text_is_half(last, 0xa0)) {
            code_point =
                0x10000 + ((drl_next_code_point(&last) & 0x3ff) << 10) + (code_point & 0x3ff);
            text->size -= TEXT_HALF_SIZE;
        }
    }
    char bytes[4];
    size_t size = code_point < 0x80 ? 1 : code_point < 0x800 ? 2 : code_point < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--, code_point >>= 6)
        bytes[i] = (char)(0x80 | (code_point & 0x3f));
    bytes[0] = (char)(size == 1 ? code_point : (0xf00U >> size & 0xff) | code_point);
    text_append(text, bytes, size);
}

void drl_text_add_bytes(drl_text *text, const char *bytes, size_t size)
{
    if (size >= TEXT_HALF_SIZE && text_is_half(bytes, 0xb0)) {
        drl_text_add_code_point(text, drl_next_code_point(&bytes));
        size -= TEXT_HALF_SIZE;
    }
    text_append(text, bytes, size);
}

void drl_text_add_c(drl_text *text, const char *c_text)
{
    if (c_text == NULL)
        c_text = "null";
    drl_text_add_bytes(text, c_text, strlen(c_text));
}

void drl_text_repeat(drl_text *text, const char *filler, int64_t count)
{
    for (; count > 0 && !drl_faulted(text->engine); count--)
        drl_text_add_c(text, filler);
}

void drl_text_add_string(drl_text *text, const char *string)
{
    if (string != NULL)
        drl_text_add_bytes(text, string, drl_string_size(string));
    else
        drl_text_add_c(text, NULL);
}

void drl_text_add_unsigned(drl_text *text, uint64_t value, unsigned radix)
{
    char digits[64];
    size_t start = sizeof digits;
    do {
        uint64_t rest = radix == 10 ? value / 10 : value / radix; /* by a constant is far quicker */
        unsigned digit = (unsigned)(value - rest * radix);
        digits[--start] = (char)(digit < 10 ? '0' + digit : 'a' + digit - 10);
        value = rest;
    } while (value != 0);
    text_append(text, digits + start, sizeof digits - start);
}

void drl_text_add_signed(drl_text *text, int64_t value, unsigned radix)
{
    if (value < 0)
        text_append(text, "-", 1);
    drl_text_add_unsigned(text, value < 0 ? 0U - (uint64_t)value : (uint64_t)value, radix);
}

void drl_text_add_long(drl_text *text, int64_t value)
{
    drl_text_add_signed(text, value, 10);
}

void drl_text_add_object(drl_text *text, const void *object)
{
    drl_text_add_string(text, drl_to_string(text->engine, object));
}

/* The list is passed by address because the caller goes on using it. */
static void text_add_argument(drl_text *text, char letter, va_list *arguments)
{
    if (letter == 's')
        drl_text_add_string(text, va_arg(*arguments, const char *));
    else if (letter == 'o')
        drl_text_add_object(text, va_arg(*arguments, const void *));
    else if (letter == 't')
        drl_text_add_c(text, va_arg(*arguments, const char *));
    else if (letter == 'd')
        drl_text_add_long(text, va_arg(*arguments, int32_t));
    else if (letter == 'l')
        drl_text_add_signed(text, va_arg(*arguments, int64_t), 10);
    else if (letter == 'c')
        drl_text_add_code_point(text, (uint16_t)va_arg(*arguments, int));
    else if (letter == 'b')
        drl_text_add_c(text, va_arg(*arguments, int) ? "true" : "false");
    else
        text_append(text, &letter, 1);
}

static void text_add_pattern(drl_text *text, const char *pattern, va_list *arguments)
{
    for (;;) {
        size_t plain = 0;
        while (pattern[plain] != '\0' && pattern[plain] != '%')
            plain++;
        drl_text_add_bytes(text, pattern, plain);
        if (pattern[plain] == '\0')
            return;
        text_add_argument(text, pattern[plain + 1], arguments);
        pattern += plain + 2;
    }
}

const char *drl_concat(drl_engine *engine, const char *pattern, ...)
{
    drl_text text;
    va_list arguments;
    drl_text_begin(engine, &text);
    va_start(arguments, pattern);
    text_add_pattern(&text, pattern, &arguments);
    va_end(arguments);
    return drl_text_end(&text);
}

void drl_print_concat(drl_engine *engine, const char *pattern, ...)
{
    drl_text text;
    va_list arguments;
    drl_text_begin(engine, &text);
    va_start(arguments, pattern);
    text_add_pattern(&text, pattern, &arguments);
    va_end(arguments);
    if (!drl_faulted(engine))
        drl_print_bytes(engine, text.bytes, text.size);
    drl_text_drop(&text);
}

/* Half a pair cannot be encoded, so Java prints a question mark for it. */
void drl_print_bytes(drl_engine *engine, const char *bytes, size_t size)
{
    if (drl_is_logging(engine) && engine->print != NULL) {
        engine->trail->print(engine, bytes, size);
        return;
    }
    while (size != 0 && engine->print != NULL) {
        size_t plain = 0;
        while (plain < size && !text_is_half(bytes + plain, 0xa0) &&
               !text_is_half(bytes + plain, 0xb0))
            plain++;
        engine->print(engine->print_user, plain != 0 ? bytes : "?", plain != 0 ? plain : 1);
        bytes += plain != 0 ? plain : TEXT_HALF_SIZE;
        size -= plain != 0 ? plain : TEXT_HALF_SIZE;
    }
}
