/* Floats and doubles to and from string objects. */
#include "../core/exceptions.h"
#include "../core/string_object.h"
#include "real.h"

const char *drl_double_to_string(drl_engine *engine, double value)
{
    char text[DRL_REAL_TEXT_SIZE];
    return drl_string_of(engine, text, drl_double_text(value, text));
}

const char *drl_float_to_string(drl_engine *engine, float value)
{
    char text[DRL_REAL_TEXT_SIZE];
    return drl_string_of(engine, text, drl_float_text(value, text));
}

static void real_refuse(drl_engine *engine, const char *string)
{
    if (drl_string_size(string) == 0)
        drl_raise(engine, &drl_number_format_type, "empty String");
    else
        drl_raise_string(engine, &drl_number_format_type, "For input string: \"%s\"", string);
}

double drl_parse_double(drl_engine *engine, const char *string)
{
    double value = 0;
    if (drl_require(engine, string) && !drl_scan_double(string, drl_string_size(string), &value))
        real_refuse(engine, string);
    return value;
}

float drl_parse_float(drl_engine *engine, const char *string)
{
    float value = 0;
    if (drl_require(engine, string) && !drl_scan_float(string, drl_string_size(string), &value))
        real_refuse(engine, string);
    return value;
}
