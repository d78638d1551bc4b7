/* parseInt(), valueOf(String) and the like, with Java's messages. */
#include "../core/exceptions.h"
#include "box.h"
#include "character.h"
#include "numbers.h"
#include "real.h"
#include "text.h"

static void parse_refuse(drl_engine *engine, const char *message)
{
    drl_raise_string(engine, &drl_number_format_type, "%s", message);
}

/* False unless all that is left is digits, at least one, whose value is at most `limit`. */
static bool parse_magnitude(drl_units *units, int32_t radix, uint64_t limit, uint64_t *magnitude)
{
    int32_t unit = drl_next_unit(units);
    do {
        int32_t digit = drl_char_digit(unit, radix);
        if (digit < 0 || *magnitude > (limit - (uint64_t)digit) / (uint64_t)radix)
            return false;
        *magnitude = *magnitude * (uint64_t)radix + (uint64_t)digit;
    } while ((unit = drl_next_unit(units)) >= 0);
    return true;
}

static int64_t parse_whole(drl_engine *engine, const char *text, int32_t radix, uint64_t max)
{
    if (text == NULL) {
        drl_raise(engine, &drl_number_format_type, "Cannot parse null string");
        return 0;
    }
    if (radix < 2 || radix > 36) {
        drl_raise_numbers(engine, &drl_number_format_type,
                          radix < 2 ? "radix %d less than Character.MIN_RADIX"
                                    : "radix %d greater than Character.MAX_RADIX",
                          radix, 0);
        return 0;
    }
    bool is_negative = text[0] == '-';
    drl_units units = drl_units_of(text);
    uint64_t magnitude = 0;
    if (is_negative || text[0] == '+')
        units.at++;
    if (parse_magnitude(&units, radix, max + is_negative, &magnitude))
        return (int64_t)(is_negative ? 0U - magnitude : magnitude);
    parse_refuse(engine, drl_concat(engine,
                                    radix == 10 ? "For input string: \"%s\""
                                                : "For input string: \"%s\" under radix %d",
                                    text, radix));
    return 0;
}

static int32_t parse_narrow(drl_engine *engine, const char *text, int32_t radix, int32_t max)
{
    int32_t value = drl_parse_int_radix(engine, text, radix);
    if (value >= -max - 1 && value <= max)
        return value;
    parse_refuse(engine,
                 drl_concat(engine, "Value out of range. Value:\"%s\" Radix:%d", text, radix));
    return 0;
}

int64_t drl_parse_long_radix(drl_engine *engine, const char *text, int32_t radix)
{
    return parse_whole(engine, text, radix, INT64_MAX);
}

int32_t drl_parse_int_radix(drl_engine *engine, const char *text, int32_t radix)
{
    return (int32_t)parse_whole(engine, text, radix, INT32_MAX);
}

int16_t drl_parse_short_radix(drl_engine *engine, const char *text, int32_t radix)
{
    return (int16_t)parse_narrow(engine, text, radix, INT16_MAX);
}

int8_t drl_parse_byte_radix(drl_engine *engine, const char *text, int32_t radix)
{
    return (int8_t)parse_narrow(engine, text, radix, INT8_MAX);
}

bool drl_parse_boolean(const char *text)
{
    static const char lower[] = "true";
    if (text == NULL || drl_string_size(text) != sizeof lower - 1)
        return false;
    for (size_t i = 0; i < sizeof lower - 1; i++) {
        if ((text[i] | 0x20) != lower[i])
            return false;
    }
    return true;
}

drl_boolean drl_boolean_parsed(const char *text)
{
    return drl_boolean_of(drl_parse_boolean(text));
}

drl_float drl_float_of_double(double value)
{
    return drl_float_of((float)value);
}

int8_t drl_parse_byte(drl_engine *engine, const char *text)
{
    return drl_parse_byte_radix(engine, text, 10);
}

int16_t drl_parse_short(drl_engine *engine, const char *text)
{
    return drl_parse_short_radix(engine, text, 10);
}

int32_t drl_parse_int(drl_engine *engine, const char *text)
{
    return drl_parse_int_radix(engine, text, 10);
}

int64_t drl_parse_long(drl_engine *engine, const char *text)
{
    return drl_parse_long_radix(engine, text, 10);
}

drl_byte drl_byte_parsed(drl_engine *engine, const char *text)
{
    return drl_byte_of(drl_parse_byte(engine, text));
}

drl_short drl_short_parsed(drl_engine *engine, const char *text)
{
    return drl_short_of(drl_parse_short(engine, text));
}

drl_integer drl_integer_parsed(drl_engine *engine, const char *text)
{
    return drl_integer_of(drl_parse_int(engine, text));
}

drl_long drl_long_parsed(drl_engine *engine, const char *text)
{
    return drl_long_of(drl_parse_long(engine, text));
}

drl_float drl_float_parsed(drl_engine *engine, const char *text)
{
    return drl_float_of(drl_parse_float(engine, text));
}

drl_double drl_double_parsed(drl_engine *engine, const char *text)
{
    return drl_double_of(drl_parse_double(engine, text));
}
