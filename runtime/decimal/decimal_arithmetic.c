/* The arithmetic of BigDecimal and BigInteger, with the scales that Java gives its results. */
#include "../core/exceptions.h"
#include "number.h"

static bool decimal_load_both(drl_engine *engine, drl_number *left, const drl_decimal *self,
                              drl_number *right, const drl_decimal *other)
{
    if (!drl_require(engine, other))
        return false;
    drl_number_load(left, self);
    drl_number_load(right, other);
    return true;
}

/* Stores the result of rounding, unless the mode does not allow what happened. */
static drl_decimal *decimal_store_rounded(drl_engine *engine, const drl_decimal *self,
                                          const drl_number *number, bool is_exact, unsigned mode)
{
    if (mode == 0)
        drl_raise_null(engine, "the rounding mode is null");
    else if (mode == DRL_ROUND_UNNECESSARY && !is_exact && !number->digits.overflowed)
        drl_raise(engine, &drl_arithmetic_type, "Rounding necessary");
    else
        return drl_number_store(engine, drl_type_of(self), number);
    return NULL;
}

drl_decimal *drl_decimal_negate(drl_engine *engine, const drl_decimal *self)
{
    drl_number number;
    drl_number_load(&number, self);
    number.is_negative = !number.is_negative;
    return drl_number_store(engine, drl_type_of(self), &number);
}

static drl_decimal *decimal_sum(drl_engine *engine, const drl_decimal *self,
                                const drl_decimal *other, bool subtracts)
{
    drl_number left;
    drl_number right;
    if (!decimal_load_both(engine, &left, self, &right, other))
        return NULL;
    right.is_negative = right.is_negative != subtracts;
    drl_number_extend(&left, right.scale);
    drl_number_extend(&right, left.scale);
    const bool left_leads = drl_natural_compare(&left.digits, &right.digits) >= 0;
    drl_number *sum = left_leads ? &left : &right;
    const drl_natural *smaller = left_leads ? &right.digits : &left.digits;
    if (left.is_negative == right.is_negative)
        drl_natural_add(&sum->digits, smaller);
    else
        drl_natural_subtract(&sum->digits, smaller);
    return drl_number_store(engine, drl_type_of(self), sum);
}

drl_decimal *drl_decimal_add(drl_engine *engine, const drl_decimal *self, const drl_decimal *other)
{
    return decimal_sum(engine, self, other, false);
}

drl_decimal *drl_decimal_subtract(drl_engine *engine, const drl_decimal *self,
                                  const drl_decimal *other)
{
    return decimal_sum(engine, self, other, true);
}

static void decimal_multiply_by(drl_number *product, const drl_number *factor)
{
    drl_natural_multiply(&product->digits, &factor->digits);
    product->scale += factor->scale;
    product->is_negative = product->is_negative != factor->is_negative;
}

drl_decimal *drl_decimal_multiply(drl_engine *engine, const drl_decimal *self,
                                  const drl_decimal *other)
{
    drl_number product;
    drl_number factor;
    if (!decimal_load_both(engine, &product, self, &factor, other))
        return NULL;
    decimal_multiply_by(&product, &factor);
    return drl_number_store(engine, drl_type_of(self), &product);
}

drl_decimal *drl_decimal_pow(drl_engine *engine, const drl_decimal *self, int32_t exponent)
{
    if (exponent < 0 || exponent > 999999999) {
        const bool is_integer = drl_type_of(self) == &drl_big_integer_type;
        drl_raise(engine, &drl_arithmetic_type,
                  is_integer && exponent < 0 ? "Negative exponent" : "Invalid operation");
        return NULL;
    }
    drl_number square;
    drl_number power = {.scale = 0};
    drl_number_load(&square, self);
    drl_natural_set(&power.digits, 1);
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 != 0)
            decimal_multiply_by(&power, &square);
        decimal_multiply_by(&square, &square);
    }
    return drl_number_store(engine, drl_type_of(self), &power);
}

drl_decimal *drl_decimal_shift(drl_engine *engine, const drl_decimal *self, int64_t tens)
{
    drl_number number;
    drl_number_load(&number, self);
    number.scale -= tens;
    return drl_number_store(engine, drl_type_of(self), &number);
}

drl_decimal *drl_decimal_strip_zeros(drl_engine *engine, const drl_decimal *self)
{
    drl_number number;
    drl_number_load(&number, self);
    if (self->sign == 0)
        number.scale = 0;
    else
        drl_number_strip(&number, INT64_MIN);
    return drl_number_store(engine, drl_type_of(self), &number);
}

drl_decimal *drl_decimal_set_scale(drl_engine *engine, const drl_decimal *self, int32_t scale,
                                   unsigned mode)
{
    drl_number number;
    drl_number_load(&number, self);
    const bool is_exact = drl_number_rescale(&number, scale, mode);
    return decimal_store_rounded(engine, self, &number, is_exact, mode);
}

/* Says whether nothing was lost. Rounding 999 up gives a digit too many, hence the loop. */
static bool decimal_round_to(drl_number *number, int32_t precision, unsigned mode)
{
    bool is_exact = true;
    for (int32_t excess; (excess = drl_number_precision(number) - precision) > 0;)
        is_exact = drl_number_rescale(number, number->scale - excess, mode) && is_exact;
    return is_exact;
}

drl_decimal *drl_decimal_round(drl_engine *engine, const drl_decimal *self, int32_t precision,
                               unsigned mode)
{
    drl_number number;
    drl_number_load(&number, self);
    const bool is_exact = precision == 0 || decimal_round_to(&number, precision, mode);
    return decimal_store_rounded(engine, self, &number, is_exact, mode);
}

/* A division under way. The quotient starts as the dividend, with the result's sign and with the
 * scale that Java prefers for it. */
typedef struct decimal_division {
    drl_number quotient, divisor;
    int64_t preferred_scale;
} decimal_division;

/* `by_zero` is the message for a zero divisor; NULL for the usual one. */
static bool decimal_start_division(drl_engine *engine, decimal_division *division,
                                   const drl_decimal *self, const drl_decimal *divisor,
                                   const char *by_zero)
{
    if (!decimal_load_both(engine, &division->quotient, self, &division->divisor, divisor))
        return false;
    if (divisor->sign == 0) {
        if (drl_type_of(self) == &drl_big_integer_type)
            by_zero = "BigInteger divide by zero";
        if (by_zero == NULL)
            by_zero = self->sign == 0 ? "Division undefined" : "Division by zero";
        drl_raise(engine, &drl_arithmetic_type, by_zero);
        return false;
    }
    division->quotient.is_negative = self->sign * divisor->sign < 0;
    division->quotient.scale -= divisor->scale;
    division->preferred_scale = division->quotient.scale;
    return true;
}

/* Says whether nothing was lost. */
static bool decimal_divide_at(decimal_division *division, int64_t scale, unsigned mode)
{
    drl_number *quotient = &division->quotient;
    drl_natural *divisor = &division->divisor.digits;
    if (scale < quotient->scale) {
        const int64_t most = drl_number_precision(quotient) + 1;
        const int64_t cut = quotient->scale - scale;
        drl_natural_scale_by_power(divisor, 10, (uint64_t)(cut < most ? cut : most));
        quotient->scale = scale;
    }
    drl_number_extend(quotient, scale);
    return drl_number_divide(quotient, divisor, mode);
}

static int64_t decimal_multiplicity(drl_natural n, uint32_t prime)
{
    int64_t count = 0;
    while (drl_natural_divide_out(&n, prime))
        count++;
    return count;
}

drl_decimal *drl_decimal_divide(drl_engine *engine, const drl_decimal *self,
                                const drl_decimal *divisor)
{
    decimal_division division;
    if (!decimal_start_division(engine, &division, self, divisor, NULL))
        return NULL;
    /* A quotient that ends does so within one place for each 2, or each 5, of the divisor. */
    const int64_t twos = decimal_multiplicity(division.divisor.digits, 2);
    const int64_t fives = decimal_multiplicity(division.divisor.digits, 5);
    const int64_t scale = division.preferred_scale + (twos > fives ? twos : fives);
    if (!decimal_divide_at(&division, scale, DRL_ROUND_DOWN) &&
        !division.quotient.digits.overflowed) {
        drl_raise(engine, &drl_arithmetic_type,
                  "Non-terminating decimal expansion; no exact representable decimal result.");
        return NULL;
    }
    drl_number_strip(&division.quotient, division.preferred_scale);
    return drl_number_store(engine, drl_type_of(self), &division.quotient);
}

drl_decimal *drl_decimal_divide_to_scale(drl_engine *engine, const drl_decimal *self,
                                         const drl_decimal *divisor, int32_t scale, unsigned mode)
{
    decimal_division division;
    if (!decimal_start_division(engine, &division, self, divisor, "/ by zero"))
        return NULL;
    const bool is_exact = decimal_divide_at(&division, scale, mode);
    return decimal_store_rounded(engine, self, &division.quotient, is_exact, mode);
}

drl_decimal *drl_decimal_divide_to_precision(drl_engine *engine, const drl_decimal *self,
                                             const drl_decimal *divisor, int32_t precision,
                                             unsigned mode)
{
    decimal_division division;
    drl_number *quotient = &division.quotient;
    if (precision == 0)
        return drl_decimal_divide(engine, self, divisor);
    if (!decimal_start_division(engine, &division, self, divisor, NULL))
        return NULL;
    /* Takes at least one digit too many, and then a last one that stands for any remainder. */
    const int64_t places = (int64_t)precision + 1 + drl_number_precision(&division.divisor) -
                           drl_number_precision(quotient);
    const bool divides = decimal_divide_at(
        &division, division.preferred_scale + (places > 0 ? places : 0), DRL_ROUND_DOWN);
    drl_natural_scale(&quotient->digits, 10, divides ? 0 : 1);
    quotient->scale++;
    const bool is_exact = decimal_round_to(quotient, precision, mode);
    if (is_exact)
        drl_number_strip(quotient, division.preferred_scale);
    return decimal_store_rounded(engine, self, quotient, is_exact, mode);
}

drl_decimal *drl_decimal_divide_to_integer(drl_engine *engine, const drl_decimal *self,
                                           const drl_decimal *divisor)
{
    decimal_division division;
    if (!decimal_start_division(engine, &division, self, divisor, NULL))
        return NULL;
    decimal_divide_at(&division, 0, DRL_ROUND_DOWN);
    drl_number_extend(&division.quotient, division.preferred_scale);
    drl_number_strip(&division.quotient, division.preferred_scale);
    return drl_number_store(engine, drl_type_of(self), &division.quotient);
}
