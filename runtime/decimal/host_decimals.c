/* The host's calls for BigDecimal and BigInteger. */
#include "../core/call.h"
#include "../core/string_object.h"
#include "../java/box.h"
#include "number.h"

typedef drl_decimal *decimal_parser(drl_engine *engine, const char *string);

static const drl_decimal *decimal_new_as(drl_engine *engine, decimal_parser *parse,
                                         const char *text)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_READING))
        return NULL;
    if (text == NULL)
        drl_fail(engine, DRL_INVALID, "the text is NULL");
    return drl_leave_with(engine, &call, parse(engine, drl_string_from_c(engine, text)));
}

const drl_decimal *drl_decimal_new(drl_engine *engine, const char *text)
{
    return decimal_new_as(engine, drl_decimal_parse, text);
}

const drl_decimal *drl_big_integer_new(drl_engine *engine, const char *text)
{
    return decimal_new_as(engine, drl_big_integer_parse, text);
}

const drl_decimal *drl_decimal_new_scaled(drl_engine *engine, int64_t unscaled, int32_t scale)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_READING))
        return NULL;
    return drl_leave_with(engine, &call, drl_decimal_of_scaled(engine, unscaled, scale));
}

drl_long drl_decimal_scaled(const drl_decimal *number, int32_t scale)
{
    const drl_long absent = {false, 0};
    drl_number scaled;
    if (number == NULL)
        return absent;
    drl_number_load(&scaled, number);
    const bool is_exact = drl_number_rescale(&scaled, scale, DRL_ROUND_DOWN);
    const uint64_t bits = drl_natural_low_bits(&scaled.digits);
    if (!is_exact || scaled.digits.overflowed || scaled.digits.count > 2 ||
        bits > (uint64_t)INT64_MAX + scaled.is_negative)
        return absent;
    return drl_long_of((int64_t)(scaled.is_negative ? 0U - bits : bits));
}
