/* Multiplying, dividing and rounding the digits of decimals. */
#include "number.h"

#include "../core/exceptions.h"

uint64_t drl_natural_low_bits(const drl_natural *n)
{
    return (n->count > 0 ? n->limbs[0] : 0) | (n->count > 1 ? (uint64_t)n->limbs[1] << 32 : 0);
}

void drl_natural_multiply(drl_natural *n, const drl_natural *factor)
{
    drl_natural product;
    product.count = n->count + factor->count;
    product.overflowed = n->overflowed || factor->overflowed || product.count > DRL_NATURAL_LIMBS;
    if (product.overflowed) {
        n->overflowed = true;
        return;
    }
    memset(product.limbs, 0, sizeof product.limbs);
    for (size_t i = 0; i < n->count; i++) {
        uint64_t carry = 0;
        for (size_t j = 0; j < factor->count; j++) {
            carry += (uint64_t)n->limbs[i] * factor->limbs[j] + product.limbs[i + j];
            product.limbs[i + j] = (uint32_t)carry;
            carry >>= 32;
        }
        product.limbs[i + factor->count] = (uint32_t)carry;
    }
    drl_natural_trim(&product);
    *n = product;
}

uint32_t drl_natural_divide_small(drl_natural *n, uint32_t divisor)
{
    uint64_t rest = 0;
    for (size_t i = n->count; i-- > 0;) {
        rest = rest << 32 | n->limbs[i];
        n->limbs[i] = (uint32_t)(rest / divisor);
        rest %= divisor;
    }
    drl_natural_trim(n);
    return (uint32_t)rest;
}

bool drl_natural_divide_out(drl_natural *n, uint32_t divisor)
{
    drl_natural quotient = *n;
    if (drl_natural_divide_small(&quotient, divisor) != 0)
        return false;
    *n = quotient;
    return true;
}

/* Long division, a bit at a time: each bit of the dividend is replaced by the quotient's. */
static void number_long_divide(drl_natural *n, const drl_natural *divisor, drl_natural *rest)
{
    if (divisor->count == 1) {
        drl_natural_set(rest, drl_natural_divide_small(n, divisor->limbs[0]));
        return;
    }
    drl_natural_set(rest, 0);
    for (size_t at = n->count * 32; at-- > 0;) {
        const uint32_t bit = (uint32_t)1 << at % 32;
        drl_natural_scale(rest, 2, (n->limbs[at / 32] & bit) != 0);
        n->limbs[at / 32] &= ~bit;
        if (drl_natural_compare(rest, divisor) >= 0) {
            drl_natural_subtract(rest, divisor);
            n->limbs[at / 32] |= bit;
        }
    }
    drl_natural_trim(n);
}

/* `half` compares what was cut off, which is not nothing, with half of the last place. */
static bool number_rounds_away(const drl_number *number, int half, unsigned mode)
{
    switch (mode) {
    case DRL_ROUND_UP:
        return true;
    case DRL_ROUND_CEILING:
        return !number->is_negative;
    case DRL_ROUND_FLOOR:
        return number->is_negative;
    case DRL_ROUND_HALF_UP:
        return half >= 0;
    case DRL_ROUND_HALF_DOWN:
        return half > 0;
    case DRL_ROUND_HALF_EVEN:
        return half > 0 || (half == 0 && drl_natural_low_bits(&number->digits) % 2 != 0);
    default:
        return false;
    }
}

bool drl_number_divide(drl_number *number, const drl_natural *divisor, unsigned mode)
{
    drl_natural rest;
    number_long_divide(&number->digits, divisor, &rest);
    const bool is_exact = rest.count == 0;
    drl_natural_scale(&rest, 2, 0);
    if (!is_exact && number_rounds_away(number, drl_natural_compare(&rest, divisor), mode))
        drl_natural_scale(&number->digits, 1, 1);
    if (divisor->overflowed || rest.overflowed)
        number->digits.overflowed = true;
    return is_exact;
}

int32_t drl_number_precision(const drl_number *number)
{
    drl_natural rest = number->digits;
    int32_t precision = 1;
    for (; rest.count > 2; precision += 9)
        drl_natural_divide_small(&rest, 1000000000);
    for (uint64_t low = drl_natural_low_bits(&rest); low >= 10; low /= 10)
        precision++;
    return precision;
}

void drl_number_extend(drl_number *number, int64_t scale)
{
    if (scale > number->scale) {
        drl_natural_scale_by_power(&number->digits, 10, (uint64_t)(scale - number->scale));
        number->scale = scale;
    }
}

void drl_number_strip(drl_number *number, int64_t lowest_scale)
{
    if (number->digits.count == 0 && number->scale > lowest_scale)
        number->scale = lowest_scale;
    while (number->scale > lowest_scale && drl_natural_divide_out(&number->digits, 10))
        number->scale--;
}

bool drl_number_rescale(drl_number *number, int64_t scale, unsigned mode)
{
    if (scale >= number->scale) {
        drl_number_extend(number, scale);
        return true;
    }
    /* Cutting more than all the digits rounds the same way, however many more. */
    const int64_t most = drl_number_precision(number) + 1;
    const int64_t cut = number->scale - scale;
    drl_natural divisor;
    drl_natural_set(&divisor, 1);
    drl_natural_scale_by_power(&divisor, 10, (uint64_t)(cut < most ? cut : most));
    number->scale = scale;
    return drl_number_divide(number, &divisor, mode);
}

void drl_number_load(drl_number *number, const drl_decimal *decimal)
{
    number->scale = decimal->scale;
    number->is_negative = decimal->sign < 0;
    number->digits.overflowed = false;
    number->digits.count = decimal->count;
    memcpy(number->digits.limbs, decimal + 1, decimal->count * sizeof(uint32_t));
}

drl_decimal *drl_number_store(drl_engine *engine, const drl_type *type, const drl_number *number)
{
    const size_t count = number->digits.count;
    if (number->digits.overflowed ||
        (count > DRL_DECIMAL_DIGITS / 10 && drl_number_precision(number) > DRL_DECIMAL_DIGITS)) {
        drl_raise_numbers(engine, &drl_arithmetic_type,
                          "the number needs more than %d digits, which is drl2c's limit",
                          DRL_DECIMAL_DIGITS, 0);
        return NULL;
    }
    if (number->scale > INT32_MAX || number->scale < INT32_MIN) {
        drl_raise(engine, &drl_arithmetic_type, number->scale > 0 ? "Underflow" : "Overflow");
        return NULL;
    }
    drl_decimal *decimal = drl_new_sized_object(engine, type, count * sizeof(uint32_t));
    if (decimal != NULL) {
        decimal->scale = (int32_t)number->scale;
        decimal->sign = (int16_t)(count == 0 ? 0 : number->is_negative ? -1 : 1);
        decimal->count = (uint16_t)count;
        memcpy(decimal + 1, number->digits.limbs, count * sizeof(uint32_t));
    }
    return decimal;
}
