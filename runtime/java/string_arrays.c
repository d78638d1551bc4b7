/* Strings to and from arrays and collections. */
#include "../core/exceptions.h"
#include "array.h"
#include "collection.h"
#include "string_methods.h"
#include "text.h"

const char *drl_string_of_units(drl_engine *engine, const uint16_t *units, int32_t count)
{
    drl_text text;
    drl_text_begin(engine, &text);
    for (int32_t i = 0; i < count; i++)
        drl_text_add_code_point(&text, units[i]);
    return drl_text_end(&text);
}

const char *drl_string_of_char_range(drl_engine *engine, const drl_array *chars, int32_t offset,
                                     int32_t count)
{
    if (!drl_require(engine, chars))
        return NULL;
    if (offset >= 0 && count >= 0 && count <= chars->length - offset)
        return drl_string_of_units(engine, DRL_ELEMENTS(uint16_t, chars) + offset, count);
    drl_raise_string(
        engine, &drl_string_index_type, "%s",
        drl_concat(engine, "offset %d, count %d, length %d", offset, count, chars->length));
    return NULL;
}

const char *drl_string_of_chars(drl_engine *engine, const drl_array *chars)
{
    return drl_string_of_char_range(engine, chars, 0, chars != NULL ? chars->length : 0);
}

const char *drl_string_of_byte_array(drl_engine *engine, const drl_array *bytes)
{
    return drl_require(engine, bytes)
               ? drl_string_from_bytes(engine, DRL_ELEMENTS(char, bytes), (size_t)bytes->length)
               : NULL;
}

drl_array *drl_string_to_chars(drl_engine *engine, const char *string)
{
    drl_array *chars = drl_new_array(engine, &drl_char_array_type, drl_string_length(string));
    drl_units units = drl_units_of(string);
    for (int32_t i = 0; chars != NULL && i < chars->length; i++)
        DRL_ELEMENTS(uint16_t, chars)[i] = (uint16_t)drl_next_unit(&units);
    return chars;
}

drl_array *drl_string_to_bytes(drl_engine *engine, const char *string)
{
    drl_text text;
    drl_text_begin(engine, &text);
    for (drl_units units = drl_units_of(string); units.at != units.end;) {
        uint32_t character = drl_next_code_point(&units.at);
        drl_text_add_code_point(&text,
                                character >= 0xd800 && character <= 0xdfff ? '?' : character);
    }
    drl_array *bytes = drl_array_of(engine, &drl_byte_array_type, (int32_t)text.size, text.bytes);
    drl_text_drop(&text);
    return drl_faulted(engine) ? NULL : bytes;
}

const char *drl_string_join(drl_engine *engine, const void *separator, const void *parts)
{
    drl_text text;
    drl_text_begin(engine, &text);
    drl_require(engine, separator);
    bool is_first = true;
    for (drl_cursor each = drl_each(parts); drl_next(engine, &each); is_first = false) {
        if (!is_first)
            drl_text_add_object(&text, separator);
        drl_text_add_object(&text, drl_cast(engine, each.value, &drl_char_sequence_type));
    }
    return drl_text_end(&text);
}
