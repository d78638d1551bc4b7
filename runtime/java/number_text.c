/* Whole numbers, booleans and chars as strings. */
#include "numbers.h"
#include "text.h"

const char *drl_boolean_to_string(drl_engine *engine, bool value)
{
    static DRL_LITERAL(yes, "true", 3569038);
    static DRL_LITERAL(no, "false", 97196323);
    (void)engine;
    return value ? yes.text : no.text;
}

const char *drl_char_to_string(drl_engine *engine, uint16_t value)
{
    return drl_concat(engine, "%c", value);
}

const char *drl_long_to_radix(drl_engine *engine, int64_t value, int32_t radix)
{
    drl_text text;
    drl_text_begin(engine, &text);
    drl_text_add_signed(&text, value, radix >= 2 && radix <= 36 ? (unsigned)radix : 10);
    return drl_text_end(&text);
}

const char *drl_long_to_string(drl_engine *engine, int64_t value)
{
    return drl_long_to_radix(engine, value, 10);
}

static const char *number_unsigned_string(drl_engine *engine, uint64_t value, unsigned radix)
{
    drl_text text;
    drl_text_begin(engine, &text);
    drl_text_add_unsigned(&text, value, radix);
    return drl_text_end(&text);
}

const char *drl_int_to_hex(drl_engine *engine, int32_t value)
{
    return number_unsigned_string(engine, (uint32_t)value, 16);
}

const char *drl_int_to_octal(drl_engine *engine, int32_t value)
{
    return number_unsigned_string(engine, (uint32_t)value, 8);
}

const char *drl_int_to_binary(drl_engine *engine, int32_t value)
{
    return number_unsigned_string(engine, (uint32_t)value, 2);
}

const char *drl_long_to_hex(drl_engine *engine, int64_t value)
{
    return number_unsigned_string(engine, (uint64_t)value, 16);
}

const char *drl_long_to_octal(drl_engine *engine, int64_t value)
{
    return number_unsigned_string(engine, (uint64_t)value, 8);
}

const char *drl_long_to_binary(drl_engine *engine, int64_t value)
{
    return number_unsigned_string(engine, (uint64_t)value, 2);
}
