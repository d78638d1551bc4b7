/* A string's length, characters and parts. */
#include "string_methods.h"
#include "../core/exceptions.h"
#include "character.h"
#include "text.h"

const char *drl_string_empty(void)
{
    static DRL_LITERAL(empty, "", 0);
    return empty.text;
}

const char *drl_string_copy(drl_engine *engine, const char *string)
{
    return drl_require(engine, string) ? drl_string_of(engine, string, drl_string_size(string))
                                       : NULL;
}

int32_t drl_string_length(const char *string)
{
    size_t size = drl_string_size(string);
    if (drl_string_is_ascii(string))
        return (int32_t)size;
    int32_t length = 0;
    for (size_t i = 0; i < size; i++) {
        unsigned byte = (unsigned char)string[i];
        length += ((byte & 0xc0) != 0x80) + (byte >= 0xf0);
    }
    return length;
}

bool drl_string_is_empty(const char *string)
{
    return drl_string_size(string) == 0;
}

drl_units drl_units_at(const char *string, int32_t index)
{
    drl_units units = drl_units_of(string);
    if (drl_string_is_ascii(string)) {
        units.at += index;
        return units;
    }
    while (index-- > 0)
        drl_next_unit(&units);
    return units;
}

static bool string_has_index(drl_engine *engine, const char *string, int32_t index,
                             const char *message)
{
    int32_t length = drl_string_length(string);
    if (index >= 0 && index < length)
        return true;
    drl_raise_numbers(engine, &drl_string_index_type, message, index, length);
    return false;
}

uint16_t drl_string_char_at(drl_engine *engine, const char *string, int32_t index)
{
    if (!string_has_index(engine, string, index, "String index out of range: %d"))
        return 0;
    drl_units units = drl_units_at(string, index);
    return (uint16_t)drl_next_unit(&units);
}

int32_t drl_string_code_point_at(drl_engine *engine, const char *string, int32_t index)
{
    if (!string_has_index(engine, string, index, "index %d, length %d"))
        return 0;
    drl_units units = drl_units_at(string, index);
    return units.low_half != 0 ? units.low_half : (int32_t)drl_next_code_point(&units.at);
}

int32_t drl_string_compare(drl_engine *engine, const char *string, const char *other)
{
    return drl_require(engine, other) ? drl_string_order(string, other) : 0;
}

static const char *string_slice(drl_engine *engine, const char *string, const char *start,
                                const char *end)
{
    size_t size = (size_t)(end - start);
    if (size == drl_string_size(string))
        return string;
    return size != 0 ? drl_string_of(engine, start, size) : drl_string_empty();
}

const char *drl_string_between(drl_engine *engine, const char *string, int32_t start, int32_t end)
{
    int32_t length = drl_string_length(string);
    if (start < 0 || start > end || end > length) {
        drl_raise_string(engine, &drl_string_index_type, "%s",
                         drl_concat(engine, "begin %d, end %d, length %d", start, end, length));
        return NULL;
    }
    drl_units first = drl_units_at(string, start);
    drl_units last = drl_units_at(string, end);
    if (first.low_half == 0 && last.low_half == 0)
        return string_slice(engine, string, first.at, last.at);
    drl_text text;
    drl_text_begin(engine, &text);
    for (; start < end; start++)
        drl_text_add_code_point(&text, (uint32_t)drl_next_unit(&first));
    return drl_text_end(&text);
}

const char *drl_string_from(drl_engine *engine, const char *string, int32_t start)
{
    return drl_string_between(engine, string, start, drl_string_length(string));
}

const char *drl_string_concat(drl_engine *engine, const char *string, const char *other)
{
    return drl_require(engine, other) ? drl_concat(engine, "%s%s", string, other) : NULL;
}

const char *drl_string_repeat(drl_engine *engine, const char *string, int32_t count)
{
    size_t size = drl_string_size(string);
    if (count < 0)
        drl_raise_numbers(engine, &drl_illegal_argument_type, "count is negative: %d", count, 0);
    else if (size != 0 && (size_t)count > INT32_MAX / size)
        drl_raise_no_memory(engine);
    drl_text text;
    drl_text_begin(engine, &text);
    for (; count > 0 && size != 0 && !drl_faulted(engine); count--)
        drl_text_add_string(&text, string);
    return drl_text_end(&text);
}

const char *drl_string_trim(drl_engine *engine, const char *string)
{
    const char *start = string;
    const char *end = string + drl_string_size(string);
    while (start != end && (unsigned char)*start <= ' ')
        start++;
    while (start != end && (unsigned char)end[-1] <= ' ')
        end--;
    return string_slice(engine, string, start, end);
}

/* From the first character that is not white space to the last; both are the end if there is none.
 */
static drl_units string_content(const char *string)
{
    drl_units all = drl_units_of(string);
    drl_units content = {all.end, all.end, 0};
    while (all.at != all.end) {
        const char *character = all.at;
        if (drl_is_whitespace_char((int32_t)drl_next_code_point(&all.at)))
            continue;
        if (content.at == all.end)
            content.at = character;
        content.end = all.at;
    }
    return content;
}

bool drl_string_is_blank(const char *string)
{
    drl_units content = string_content(string);
    return content.at == content.end;
}

const char *drl_string_strip(drl_engine *engine, const char *string)
{
    drl_units content = string_content(string);
    return string_slice(engine, string, content.at, content.end);
}

const char *drl_string_strip_leading(drl_engine *engine, const char *string)
{
    return string_slice(engine, string, string_content(string).at,
                        string + drl_string_size(string));
}

const char *drl_string_strip_trailing(drl_engine *engine, const char *string)
{
    drl_units content = string_content(string);
    return string_slice(engine, string, string, content.at != content.end ? content.end : string);
}
