/* Making a BigDecimal or BigInteger from a text or from another kind of number. */
#include "../core/exceptions.h"
#include "../core/string_object.h"
#include "../java/real.h"
#include "number.h"

/* Reads an optional sign and digits, with at most one point if the scale is to count them. */
static bool decimal_read_digits(const char **cursor, const char *end, bool takes_point,
                                drl_number *number)
{
    const char *at = *cursor;
    bool has_digit = false;
    bool has_point = false;
    number->scale = 0;
    number->is_negative = at < end && *at == '-';
    drl_natural_set(&number->digits, 0);
    if (at < end && (*at == '-' || *at == '+'))
        at++;
    for (; at < end; at++) {
        if (*at >= '0' && *at <= '9') {
            drl_natural_scale(&number->digits, 10, (uint32_t)(*at - '0'));
            number->scale += has_point;
            has_digit = true;
        } else if (*at == '.' && takes_point && !has_point) {
            has_point = true;
        } else {
            break;
        }
    }
    *cursor = at;
    return has_digit;
}

static bool decimal_read(const char *at, const char *end, bool is_integer, drl_number *number)
{
    if (!decimal_read_digits(&at, end, !is_integer, number))
        return false;
    if (at < end && !is_integer && (*at == 'e' || *at == 'E')) {
        drl_number exponent;
        at++;
        if (!decimal_read_digits(&at, end, false, &exponent) || exponent.digits.count > 1)
            return false;
        const int64_t tens = (int64_t)drl_natural_low_bits(&exponent.digits);
        number->scale += exponent.is_negative ? tens : -tens;
    }
    return at == end && number->scale >= INT32_MIN && number->scale <= INT32_MAX;
}

static drl_decimal *decimal_parse_as(drl_engine *engine, const drl_type *type, const char *string)
{
    drl_number number;
    if (!drl_require(engine, string))
        return NULL;
    if (decimal_read(string, string + drl_string_size(string), type != &drl_decimal_type, &number))
        return drl_number_store(engine, type, &number);
    drl_raise_string(engine, &drl_number_format_type, "For input string: \"%s\"", string);
    return NULL;
}

drl_decimal *drl_decimal_parse(drl_engine *engine, const char *string)
{
    return decimal_parse_as(engine, &drl_decimal_type, string);
}

drl_decimal *drl_big_integer_parse(drl_engine *engine, const char *string)
{
    return decimal_parse_as(engine, &drl_big_integer_type, string);
}

static drl_decimal *decimal_of(drl_engine *engine, const drl_type *type, int64_t unscaled,
                               int32_t scale)
{
    drl_number number;
    number.scale = scale;
    number.is_negative = unscaled < 0;
    drl_natural_set(&number.digits, unscaled < 0 ? 0U - (uint64_t)unscaled : (uint64_t)unscaled);
    return drl_number_store(engine, type, &number);
}

drl_decimal *drl_decimal_of_scaled(drl_engine *engine, int64_t unscaled, int32_t scale)
{
    return decimal_of(engine, &drl_decimal_type, unscaled, scale);
}

drl_decimal *drl_decimal_of_long(drl_engine *engine, int64_t value)
{
    return decimal_of(engine, &drl_decimal_type, value, 0);
}

drl_decimal *drl_big_integer_of_long(drl_engine *engine, int64_t value)
{
    return decimal_of(engine, &drl_big_integer_type, value, 0);
}

drl_decimal *drl_decimal_of_double(drl_engine *engine, double value)
{
    return drl_decimal_parse(engine, drl_double_to_string(engine, value));
}

drl_decimal *drl_decimal_of_exact_double(drl_engine *engine, double value)
{
    drl_binary binary = drl_binary_of_double(value);
    if (!binary.is_finite) {
        drl_raise(engine, &drl_number_format_type, "Infinite or NaN");
        return NULL;
    }
    for (; binary.exponent < 0 && binary.mantissa % 2 == 0; binary.exponent++)
        binary.mantissa /= 2;
    /* Halving is multiplying by five and moving the point. */
    drl_number number;
    number.is_negative = binary.is_negative;
    number.scale = binary.exponent < 0 ? -binary.exponent : 0;
    drl_natural_set(&number.digits, binary.mantissa);
    if (binary.exponent < 0)
        drl_natural_scale_by_power(&number.digits, 5, (uint64_t)number.scale);
    else
        drl_natural_scale_by_power(&number.digits, 2, (uint64_t)binary.exponent);
    return drl_number_store(engine, &drl_decimal_type, &number);
}

static drl_decimal *decimal_whole_part(drl_engine *engine, const drl_type *type,
                                       const drl_decimal *decimal)
{
    drl_number number;
    if (!drl_require(engine, decimal))
        return NULL;
    drl_number_load(&number, decimal);
    drl_number_rescale(&number, 0, DRL_ROUND_DOWN);
    return drl_number_store(engine, type, &number);
}

drl_decimal *drl_decimal_of_big_integer(drl_engine *engine, const drl_decimal *integer)
{
    return decimal_whole_part(engine, &drl_decimal_type, integer);
}

drl_decimal *drl_decimal_to_big_integer(drl_engine *engine, const drl_decimal *self)
{
    return decimal_whole_part(engine, &drl_big_integer_type, self);
}
