/* Reads floats and doubles. A guess in floating point is corrected by comparing the text with the
 * exact digits of the points halfway to its neighbours, so any number of digits rounds right. */
#include "real.h"

/* 0.DIGITS * 10^point, where the digits start with one that is not zero and may hold a '.'. */
typedef struct numeral {
    const char *digits, *end;
    int64_t point;
} numeral;

static bool numeral_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Skips a sign, and says whether it was a minus. */
static bool numeral_take_sign(const char **at, const char *end)
{
    return *at < end && (**at == '-' || **at == '+') && *(*at)++ == '-';
}

static bool numeral_read_exponent(const char *at, const char *end, numeral *number)
{
    const bool is_negative = numeral_take_sign(&at, end);
    int64_t exponent = 0;
    if (at == end)
        return false;
    for (; at < end && numeral_is_digit(*at); at++)
        if (exponent < INT32_MAX)
            exponent = exponent * 10 + (*at - '0');
    number->point += is_negative ? -exponent : exponent;
    return at == end;
}

static bool numeral_read(const char *at, const char *end, numeral *number)
{
    bool has_point = false;
    bool has_digit = false;
    number->digits = NULL;
    number->point = 0;
    if (at < end && ((end[-1] | 0x20) == 'f' || (end[-1] | 0x20) == 'd'))
        end--;
    for (; at < end && (numeral_is_digit(*at) || (*at == '.' && !has_point)); at++) {
        if (*at == '.') {
            has_point = true;
            continue;
        }
        has_digit = true;
        if (number->digits == NULL && *at != '0')
            number->digits = at;
        if (number->digits != NULL && !has_point)
            number->point++;
        if (number->digits == NULL && has_point)
            number->point--;
    }
    number->end = at;
    return has_digit &&
           (at == end || ((*at | 0x20) == 'e' && numeral_read_exponent(at + 1, end, number)));
}

/* Right to within a few units of a double's last place. */
static double numeral_guess(const numeral *number)
{
    uint64_t leading = 0;
    int64_t tens = number->point;
    for (const char *at = number->digits; at < number->end && leading < UINT64_MAX / 20; at++) {
        if (*at != '.') {
            leading = leading * 10 + (uint64_t)(*at - '0');
            tens--;
        }
    }
    double guess = (double)leading;
    for (int64_t left = tens < 0 ? -tens : tens; left > 0;) {
        double power = 1;
        for (int i = 0; i < 22 && left > 0; i++, left--)
            power *= 10;
        guess = tens < 0 ? guess / power : guess * power;
    }
    return guess;
}

/* Compares the number with the point halfway from `value` to the next one up. */
static int numeral_compare_halfway(const numeral *number, drl_binary value)
{
    drl_expansion halfway;
    drl_expansion_start(&halfway, value.mantissa * 2 + 1, value.exponent - 1);
    if (number->point != halfway.point)
        return number->point < halfway.point ? -1 : 1;
    for (const char *at = number->digits; at < number->end; at++) {
        int difference = *at == '.' ? 0 : *at - '0' - drl_expansion_next(&halfway);
        if (difference != 0)
            return difference;
    }
    return halfway.rest.count == 0 ? 0 : -1;
}

/* Whether the number rounds to something above these bits. Ties go to the even one. */
static bool numeral_is_above(const numeral *number, uint64_t bits, int fraction_bits,
                             int exponent_bits)
{
    drl_binary value = drl_binary_of_bits(bits, fraction_bits, exponent_bits);
    if (!value.is_finite)
        return false;
    int side = numeral_compare_halfway(number, value);
    return side > 0 || (side == 0 && bits % 2 != 0);
}

static uint64_t numeral_guess_bits(const numeral *number, int fraction_bits)
{
    const double guess = numeral_guess(number);
    if (fraction_bits == DRL_DOUBLE_FRACTION_BITS) {
        uint64_t bits;
        memcpy(&bits, &guess, sizeof bits);
        return bits;
    }
    const float narrow = (float)guess;
    uint32_t bits;
    memcpy(&bits, &narrow, sizeof bits);
    return bits;
}

static bool numeral_is_word(const char *at, const char *end, const char *word)
{
    return (size_t)(end - at) == strlen(word) && memcmp(at, word, strlen(word)) == 0;
}

static bool numeral_parse(const char *at, const char *end, int fraction_bits, int exponent_bits,
                          uint64_t *bits)
{
    const int far_beyond_doubles = 400;
    const uint64_t infinity = (((uint64_t)1 << exponent_bits) - 1) << fraction_bits;
    while (at < end && (unsigned char)*at <= ' ')
        at++;
    while (at < end && (unsigned char)end[-1] <= ' ')
        end--;
    const uint64_t sign = (uint64_t)numeral_take_sign(&at, end) << (fraction_bits + exponent_bits);
    if (numeral_is_word(at, end, "NaN")) {
        *bits = infinity | (uint64_t)1 << (fraction_bits - 1);
        return true;
    }
    numeral number = {at, end, far_beyond_doubles};
    if (!numeral_is_word(at, end, "Infinity") && !numeral_read(at, end, &number))
        return false;
    if (number.digits == NULL || number.point <= -far_beyond_doubles) {
        *bits = 0;
    } else if (number.point >= far_beyond_doubles) {
        *bits = infinity;
    } else {
        *bits = numeral_guess_bits(&number, fraction_bits);
        while (numeral_is_above(&number, *bits, fraction_bits, exponent_bits))
            ++*bits;
        while (*bits > 0 && !numeral_is_above(&number, *bits - 1, fraction_bits, exponent_bits))
            --*bits;
    }
    *bits |= sign;
    return true;
}

bool drl_scan_double(const char *text, size_t length, double *value)
{
    uint64_t bits;
    if (!numeral_parse(text, text + length, DRL_DOUBLE_FRACTION_BITS, DRL_DOUBLE_EXPONENT_BITS,
                       &bits))
        return false;
    memcpy(value, &bits, sizeof bits);
    return true;
}

bool drl_scan_float(const char *text, size_t length, float *value)
{
    uint64_t bits;
    if (!numeral_parse(text, text + length, DRL_FLOAT_FRACTION_BITS, DRL_FLOAT_EXPONENT_BITS,
                       &bits))
        return false;
    const uint32_t narrow = (uint32_t)bits;
    memcpy(value, &narrow, sizeof narrow);
    return true;
}
