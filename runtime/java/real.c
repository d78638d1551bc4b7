/* Prints floats and doubles: digits are produced by exact long division until they tell the value
 * from its neighbours (Steele and White). Java 17 sometimes gives a digit more than the shortest
 * form, and so does this. */
#include "real.h"

drl_binary drl_binary_of_bits(uint64_t bits, int fraction_bits, int exponent_bits)
{
    const uint64_t hidden_bit = (uint64_t)1 << fraction_bits;
    const int all_ones = (1 << exponent_bits) - 1;
    int biased = (int)(bits >> fraction_bits) & all_ones;
    drl_binary value;
    value.is_negative = (bits >> (fraction_bits + exponent_bits)) != 0;
    value.is_finite = biased != all_ones;
    value.mantissa = bits & (hidden_bit - 1);
    if (biased != 0 && value.is_finite)
        value.mantissa |= hidden_bit;
    value.exponent = (biased != 0 ? biased : 1) - all_ones / 2 - fraction_bits;
    return value;
}

drl_binary drl_binary_of_double(double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return drl_binary_of_bits(bits, DRL_DOUBLE_FRACTION_BITS, DRL_DOUBLE_EXPONENT_BITS);
}

static int real_bit_length(uint64_t value)
{
    int length = 0;
    for (; value != 0; value >>= 1)
        length++;
    return length;
}

/* The numerator of factor * 2^twos * 10^tens; negating both powers gives the denominator. */
static void real_numerator(drl_natural *n, uint64_t factor, int twos, int tens)
{
    drl_natural_set(n, factor);
    if (twos > 0)
        drl_natural_scale_by_power(n, 2, (uint64_t)twos);
    if (tens > 0)
        drl_natural_scale_by_power(n, 10, (uint64_t)tens);
}

void drl_expansion_start(drl_expansion *expansion, uint64_t mantissa, int exponent)
{
    /* 30103 / 100000 is log10(2). The guess is never too high. */
    int32_t top_bit = real_bit_length(mantissa) - 1 + exponent;
    expansion->point = (int)(top_bit * 30103 / 100000) - (top_bit < 0 ? 1 : 0);
    for (;; expansion->point++) {
        real_numerator(&expansion->rest, mantissa, exponent, -expansion->point);
        real_numerator(&expansion->unit, 1, -exponent, expansion->point);
        if (drl_natural_compare(&expansion->rest, &expansion->unit) < 0)
            return;
    }
}

int drl_expansion_next(drl_expansion *expansion)
{
    int digit = 0;
    drl_natural_scale(&expansion->rest, 10, 0);
    for (; drl_natural_compare(&expansion->rest, &expansion->unit) >= 0; digit++)
        drl_natural_subtract(&expansion->rest, &expansion->unit);
    return digit;
}

/* Cuts to `count` digits, adds one to the last if asked, and drops trailing zeros. */
static void real_cut(drl_digits *digits, int count, bool rounds_up)
{
    while (count > 0 && digits->at[count - 1] == (rounds_up ? '9' : '0'))
        count--;
    if (rounds_up && count == 0) {
        digits->at[count++] = '1';
        digits->point++;
    } else if (rounds_up) {
        digits->at[count - 1]++;
    }
    digits->count = count;
}

void drl_digits_round(drl_digits *digits, int count)
{
    if (count < digits->count)
        real_cut(digits, count > 0 ? count : 0, drl_digit_at(digits, count) >= '5');
}

/* Java prints an integer that fits a long in full, but for the digits below a quarter of the gap
 * to the next value. */
static void real_integer_digits(uint64_t integer, int exponent, drl_digits *digits)
{
    int count = 0;
    for (uint64_t rest = integer; rest != 0; rest /= 10)
        count++;
    digits->count = digits->point = count;
    for (int i = count; i-- > 0; integer /= 10)
        digits->at[i] = (char)('0' + integer % 10);
    int kept = count - (exponent > 2 ? (exponent - 2) * 3 / 10 : 0);
    real_cut(digits, kept, drl_digit_at(digits, kept) >= '5');
}

/* Compares rest + addend with the unit. */
static int real_compare_sum(const drl_expansion *expansion, const drl_natural *addend)
{
    drl_natural sum = expansion->rest;
    drl_natural_add(&sum, addend);
    return drl_natural_compare(&sum, &expansion->unit);
}

static void real_fraction_digits(drl_binary value, drl_digits *digits)
{
    /* The margin is half the gap to a neighbour; below a power of two the gap is narrower. */
    const int shift = (value.mantissa & (value.mantissa - 1)) == 0 ? 2 : 1;
    drl_expansion expansion;
    drl_natural margin;
    drl_expansion_start(&expansion, value.mantissa << shift, value.exponent - shift);
    real_numerator(&margin, 1, value.exponent - shift, -expansion.point);
    digits->point = expansion.point;

    int count = 0;
    bool low_is_near = false;
    bool high_is_near = false;
    while (count < 2 || (!low_is_near && !high_is_near)) {
        digits->at[count++] = (char)('0' + drl_expansion_next(&expansion));
        drl_natural_scale(&margin, 10, 0);
        low_is_near = drl_natural_compare(&expansion.rest, &margin) < 0;
        high_is_near = real_compare_sum(&expansion, &margin) > 0;
    }
    if (low_is_near && high_is_near) {
        int side = real_compare_sum(&expansion, &expansion.rest);
        high_is_near = side > 0 || (side == 0 && digits->at[count - 1] % 2 != 0);
    }
    real_cut(digits, count, high_is_near);
}

void drl_digits_of(drl_binary value, drl_digits *digits)
{
    const int top = real_bit_length(value.mantissa) + value.exponent;
    if (value.mantissa == 0) {
        digits->count = 0;
        digits->point = 1;
    } else if (value.exponent >= 0 && top < 64) {
        real_integer_digits(value.mantissa << value.exponent, value.exponent, digits);
    } else if (value.exponent < 0 && top > 0 && value.mantissa << (64 + value.exponent) == 0) {
        real_integer_digits(value.mantissa >> -value.exponent, value.exponent, digits);
    } else {
        real_fraction_digits(value, digits);
    }
}

/* Writes the digits with `point` of them before the point, and at least one on each side. */
static char *real_put_digits(char *out, const drl_digits *digits, int point)
{
    for (int i = point > 0 ? 0 : point - 1; i < digits->count || i <= point; i++) {
        if (i == point)
            *out++ = '.';
        *out++ = drl_digit_at(digits, i);
    }
    return out;
}

static char *real_put_exponent(char *out, int exponent)
{
    *out++ = 'E';
    if (exponent < 0) {
        *out++ = '-';
        exponent = -exponent;
    }
    for (int place = 100; place > 0; place /= 10)
        if (exponent >= place)
            *out++ = (char)('0' + exponent / place % 10);
    return out;
}

static size_t real_text(drl_binary value, char *start)
{
    const bool is_nan = !value.is_finite && value.mantissa != 0;
    char *out = start;
    if (value.is_negative && !is_nan)
        *out++ = '-';
    if (value.is_finite) {
        drl_digits digits;
        drl_digits_of(value, &digits);
        if (digits.point >= -2 && digits.point <= 7)
            out = real_put_digits(out, &digits, digits.point);
        else
            out = real_put_exponent(real_put_digits(out, &digits, 1), digits.point - 1);
    } else {
        for (const char *word = is_nan ? "NaN" : "Infinity"; *word != '\0'; word++)
            *out++ = *word;
    }
    *out = '\0';
    return (size_t)(out - start);
}

size_t drl_double_text(double value, char out[DRL_REAL_TEXT_SIZE])
{
    return real_text(drl_binary_of_double(value), out);
}

size_t drl_float_text(float value, char out[DRL_REAL_TEXT_SIZE])
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return real_text(drl_binary_of_bits(bits, DRL_FLOAT_FRACTION_BITS, DRL_FLOAT_EXPONENT_BITS),
                     out);
}
